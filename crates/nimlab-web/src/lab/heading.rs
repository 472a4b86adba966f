//! What every tool has at its top, and the game that a tool sets up to make a point.

use dioxus::prelude::*;
use nimlab_engine::{Setup, catalogue};
use nimlab_teach::{Draft, Link, Match, Phrase, wording};

use crate::{
    browser::{self, address},
    controls::{ClosedByBack, Dialog, close_dialog, icon, problem},
    pupils::PupilButton,
    rules_form::RulesForm,
    share::Share,
    shell::{Place, TopBar},
    table::{self, Challenge},
    words::{say, say_all},
};

pub fn bar(title: String) -> Element {
    rsx! {
        TopBar { place: Place::Lab, title, PupilButton {} }
    }
}

/// A tool's name and question, and the button that changes its game.
#[component]
pub fn Heading(title: &'static str, setup: Setup, on_change: EventHandler<Setup>) -> Element {
    let mut open = use_signal(|| false);
    let mut shared = use_signal(|| None);
    use_effect(|| browser::focus_if_lost("h1"));
    rsx! {
        div { class: "tool-heading",
            div {
                h1 { tabindex: -1, {t!(title)} }
                p { {say(&Phrase::new(title).form("question"))} }
            }
            div { class: "row",
                {game_button(&setup, open)}
                button { class: "round", aria_label: t!("tool-share"), onclick: move |_| shared.set(Link::read(&address::fragment()).page.ok()), {icon("share")} }
            }
        }
        p { class: "quiet", {say_all(&wording::rules(&setup))} }
        if let Some(page) = shared() {
            Share { page, on_close: move || shared.set(None) }
        }
        if open() {
            GameChooser { setup, on_change, on_close: move || open.set(false) }
        }
    }
}

/// Names the game, and opens its [`GameChooser`].
pub fn game_button(setup: &Setup, mut choosing: Signal<bool>) -> Element {
    rsx! {
        button { class: "plain", title: t!("lab-change-label"), onclick: move |_| choosing.set(true),
            {icon("settings")}
            {t!("lab-change", game = wording::title(setup.rules().profile().name), board = setup.board())}
        }
    }
}

#[component]
pub fn GameChooser(
    setup: Setup,
    on_change: EventHandler<Setup>,
    on_close: EventHandler,
) -> Element {
    let mut draft = use_signal(|| Draft::editing(&setup));
    let made = use_memo(move || draft.read().setup());
    let apply = move |event: FormEvent| {
        event.prevent_default();
        if let Ok(setup) = made() {
            close_dialog();
            on_change(setup);
        }
    };
    let present = setup.name();
    rsx! {
        Dialog { title: t!("lab-change-label"), on_close,
            form { class: "form", onsubmit: apply,
                label { class: "field",
                    span { {t!("lab-which-game")} }
                    select { onchange: move |event| Setup::named(&event.value()).into_iter().for_each(|setup| draft.set(Draft::of(&setup))),
                        for (name, _) in catalogue::by_age() {
                            option { value: name, selected: name == present, {say(&wording::title(name))} }
                        }
                    }
                }
                RulesForm { draft }
                div { class: "finish",
                    {made.read().as_ref().err().map(problem)}
                    button { class: "big", aria_disabled: made.read().is_err(), {t!("lab-use")} }
                }
            }
        }
    }
}

/// A game, with its introduction, that takes a tool's place until it is over or left.
pub type Trial = Signal<Option<(Match, Phrase)>>;

pub fn trial(title: &'static str, mut trial: Trial) -> Option<Element> {
    let (game, intro) = trial()?;
    Some(rsx! {
        ClosedByBack { on_close: move || trial.set(None) }
        Challenge {
            game,
            title: table::heading(t!(title)),
            intro: say(&intro),
            tools: table::tool("back", t!("back"), true, address::back),
            on_end: |_| address::back(),
        }
    })
}
