//! What the game has to say: on screen, to a screen reader, and aloud.

use dioxus::prelude::*;
use nimlab_teach::{Hint, Phrase, Table, phrase, wording};

use crate::{
    app::use_app,
    browser::voice,
    controls::icon,
    words::{say, say_all},
};

#[derive(Clone, PartialEq)]
struct Message {
    /// A class and an icon, for anything but plain news.
    tone: Option<(&'static str, &'static str)>,
    shown: String,
    /// All that someone who cannot see the board needs.
    spoken: String,
}

impl Message {
    fn about(table: &Table) -> Self {
        let urgent =
            |tone, text: String| Self { tone: Some(tone), shown: text.clone(), spoken: text };
        if let Some(refusal) = table.refusal() {
            return urgent(("refused", "stop"), say(refusal));
        }
        if let Some(hint) = table.hint() {
            let more = (hint.steps_given() < Hint::STEPS).then(|| phrase!("hint-more"));
            return urgent(("hinted", "hint"), say_all(hint.sentences().iter().chain(&more)));
        }
        let (setup, remark) = (table.record().setup(), table.remark());
        let last_move = table.history().next_back().map(|(_, told, _)| told);
        let (news, ending): (Vec<Phrase>, _) = match last_move {
            None => (wording::how_to_move(setup), Some(wording::ending(setup))),
            Some(told) => (vec![told], None),
        };
        let shown = match table.winner() {
            Some(_) => say_all(remark.iter().chain([&wording::ending(setup)])),
            None => say_all(news.iter().chain(&remark)),
        };
        let board = table.winner().is_none().then(|| wording::board_now(table.record().position()));
        let spoken = say_all(
            news.iter().chain(&ending).chain(&board).chain(&remark).chain([&table.status()]),
        );
        Self { tone: None, shown, spoken }
    }
}

#[component]
pub fn Talk(table: Signal<Table>) -> Element {
    let mut app = use_app();
    let message = use_memo(move || Message::about(&table.read()));
    use_effect(move || {
        if (app.reads_aloud)() {
            // The computer's move waits for the child's to be read out; anything else breaks in.
            if message.read().tone.is_some() || !table.peek().computer_moved_last() {
                voice::hush();
            }
            voice::speak(&message.read().spoken);
        }
    });
    use_drop(voice::hush);
    let toggle = move |_| {
        voice::hush();
        app.reads_aloud.toggle();
    };
    let Message { tone, shown, spoken } = message();
    rsx! {
        div { class: "talk", class: if let Some((class, _)) = tone { "{class}" },
            {tone.map(|(_, picture)| icon(picture))}
            p { {shown} }
            if (app.has_voice)() {
                button { class: "round", aria_label: t!("read-aloud"), aria_pressed: (app.reads_aloud)(), onclick: toggle, {icon("voice")} }
            }
            div { class: "unseen", role: "status", {spoken} }
        }
    }
}
