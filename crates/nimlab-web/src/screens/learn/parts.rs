//! What a stage shows in the place of a game.

use dioxus::prelude::*;
use nimlab_lessons::learn::{Button, Part, Sign, StageInput, Step};
use nimlab_play::{Narration, Side, Tone};
use nimlab_words::Phrase;

use super::{digits, items, tables};
use crate::{
    board::{BoardView, Gesture},
    controls::{drawing, icon},
    learner::Learner,
    table::{Message, Talk, players},
    ui::words_field,
    words::say,
};

pub fn body(
    parts: Vec<Part>,
    narration: Narration,
    buttons: Vec<Button>,
    step: &'static Step,
    learner: Learner,
    send: Callback<StageInput>,
) -> Element {
    let captions = if narration.tone == Tone::Plain {
        parts.iter().flat_map(captions).collect()
    } else {
        Vec::new()
    };
    let giving = parts.iter().find_map(|part| match part {
        Part::Giving(sign) => Some(giving(*sign)),
        Part::Puzzled => Some(rsx! { div { class: "players giving", aria_hidden: true, span { class: "wondering", {drawing("face", "owl")} b { "?" } } } }),
        _ => None,
    });
    let count = buttons.len();
    let draw = |part| match part {
        Part::Giving(_) | Part::Puzzled => VNode::empty(),
        Part::Board(scene) => rsx! { BoardView { scene } },
        Part::Won(scene, winner) => rsx! {
            BoardView { scene, {players::crowned(if winner == Side::Near { "sun" } else { "owl" })} }
        },
        Part::Bundling(scene) => rsx! {
            BoardView { scene, on_gesture: move |gesture| as_input(gesture).into_iter().for_each(&*send) }
        },
        Part::Items(kind, name, all) => items::list(kind, name, &all, send),
        Part::ThirdRows(cells, asked) => tables::third_rows(&cells, asked),
        Part::Strip { chart, asked, items } => tables::strip(&chart, asked, &items, send),
        Part::Sentence(tiles, is_open) => sentence(&tiles, is_open, send),
        Part::Digits(sizes, lines) => digits::table(&sizes, lines, send),
        Part::OwnWords(question) => {
            let write = move |words: String| {
                learner.edit(&mut |progress| progress.write_words(step, words.clone()))
            };
            words_field(say(&question), learner.progress().words(step), write)
        }
    };
    rsx! {
        {giving}
        div { class: "parts", {parts.into_iter().map(draw)} }
        Talk { message: Message::from(narration).also_saying(&captions) }
        div { class: "act", hidden: count == 0, class: if count > 1 { "pair" }, {buttons.into_iter().map(|one| button(one, send))} }
    }
}

/// The choices of a question, for a pupil who listens.
fn captions(part: &Part) -> Vec<String> {
    let Part::Items(kind, _, all) = part else { return Vec::new() };
    let choices = all.iter().filter(|item| item.pick.is_some() && kind.is_read_aloud());
    choices.map(|item| format!("{}.", say(&item.caption))).collect()
}

/// The picture of "safe to leave": a board goes from the pupil to Owl, and a shield earns the crown.
fn giving(sign: Option<Sign>) -> Element {
    let crown = |wins: Sign| (sign == Some(wins)).then(|| drawing("crown", "crown"));
    rsx! {
        div { class: "players giving", aria_hidden: true,
            div { class: "player", {drawing("face", "sun")} {crown(Sign::Safe)} }
            {icon("next")}
            match sign {
                Some(sign) => items::badge(sign),
                None => rsx! { strong { class: "who-first", "?" } },
            }
            {icon("next")}
            div { class: "player", {drawing("face", "owl")} {crown(Sign::NotSafe)} }
        }
    }
}

fn sentence(tiles: &[Phrase], is_open: bool, send: Callback<StageInput>) -> Element {
    let words: Vec<String> = tiles.iter().map(say).collect();
    rsx! {
        div { class: "sentence",
            strong { {t!("rule-lead")} }
            span { class: "unseen", role: "status", {words.join(" ")} }
            for word in words {
                span { class: "tile", aria_hidden: true, {word} }
            }
            if is_open && !tiles.is_empty() {
                button { class: "round", "data-repeats": true, aria_label: t!("rule-erase"), onclick: move |_| send(StageInput::Erase), {icon("erase")} }
            }
        }
    }
}

fn as_input(gesture: Gesture) -> Option<StageInput> {
    Some(match gesture {
        Gesture::Tap(piece) => StageInput::Tap(piece),
        Gesture::Sweep(row, places) => StageInput::Sweep(row, places),
        Gesture::Enter(piece) => StageInput::Enter(piece),
        Gesture::PutBack => StageInput::Erase,
        // Pieces in rows are never carried from place to place.
        Gesture::Carry(..) => return None,
    })
}

pub fn button(
    Button { icon: picture, label, input, is_advised }: Button,
    send: Callback<StageInput>,
) -> Element {
    rsx! {
        button {
            class: if input == Some(StageInput::Erase) { "plain" } else { "big" },
            class: if is_advised { "advised" },
            aria_disabled: input.is_none(),
            onclick: move |_| input.iter().for_each(|input| send(input.clone())),
            {icon(picture)}
            {say(&label)}
        }
    }
}
