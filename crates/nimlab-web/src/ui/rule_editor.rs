//! Putting a rule into words, with tiles or by typing.

use dioxus::prelude::*;
use nimlab_engine::Setup;
use nimlab_lessons::claim::{RuleText, Sentence, Tile};
use nimlab_play::{Idea, games};

use crate::{
    app::use_app,
    browser,
    controls::{Choices, Confirm, TextField, icon},
    history::use_kept,
    words::say,
};

/// A sentence's tiles in words, with the digits of one number together.
pub fn tile_words(sentence: &Sentence, setup: &Setup) -> Vec<String> {
    let words = |tiles: &[Tile]| tiles.iter().map(|tile| say(&tile.phrase(setup))).collect();
    sentence.tiles().chunk_by(|one, next| one.is_digit() && next.is_digit()).map(words).collect()
}

/// The tiles of `claim`, or `None` while it is being typed.
pub fn use_sentence(claim: &str) -> Signal<Option<Sentence>> {
    let mut is_typed = use_kept("typed", || false);
    let sentence = use_signal(|| Sentence::spelling(claim).filter(|_| !*is_typed.peek()));
    use_effect(move || is_typed.set(sentence.read().is_none()));
    sentence
}

/// `sentence` is `None` while the rule is being typed. `secret` is whether a teacher has offered the
/// nim-sum; where none has a say, the pupil's own progress decides.
#[component]
pub fn RuleEditor(
    text: Signal<RuleText>,
    sentence: Signal<Option<Sentence>>,
    setup: Setup,
    secret: Option<bool>,
    #[props(default)] on_edit: EventHandler,
) -> Element {
    let (style, rows) = (games::style(setup.start()), setup.board().len());
    let app = use_app();
    let mut asked_for_secret = use_kept("secret tile", || false);
    let known = app.pupils.known();
    let knows = move |idea| secret.unwrap_or(known.has(idea) || asked_for_secret());
    let knows_secret = knows(Idea::BaseTwo);
    use_effect(move || {
        // The tile that was pressed may not be on offer any more.
        if sentence.read().as_ref().is_some_and(|sentence| !sentence.tiles().is_empty()) {
            browser::focus_if_lost(".palette .tile");
        }
    });
    let mut change = move |edit: &dyn Fn(&mut Sentence)| {
        if let Some(sentence) = &mut *sentence.write() {
            edit(sentence);
            text.write().claim = sentence.text();
        }
        on_edit(());
    };
    let as_tiles = sentence.read().is_none().then(|| Sentence::spelling(text.read().claim.trim()));
    let start_afresh = move || {
        text.write().claim.clear();
        sentence.set(Some(Sentence::default()));
        on_edit(());
    };
    let abouts: Vec<String> = [String::new()]
        .into_iter()
        .chain((1..=rows.min(4)).map(|rows| format!("rows = {rows}")))
        .collect();
    let choices = (0..abouts.len()).map(|rows| {
        if rows == 0 {
            t!("rule-about-all")
        } else {
            say(&style.naming_rows(nimlab_words::phrase!("rule-about-rows", rows = rows)))
        }
        .into()
    });
    let chosen = abouts.iter().position(|about| *about == text.read().about);
    rsx! {
        match sentence() {
            Some(built) => rsx! {
                h2 { {t!("rule-lead")} }
                div { class: "sentence",
                    span { class: "unseen", role: "status", {tile_words(&built, &setup).join(" ")} }
                    for word in tile_words(&built, &setup) {
                        span { class: "tile", aria_hidden: true, {word} }
                    }
                    button { class: "round", "data-repeats": true, aria_label: t!("rule-erase"), onclick: move |_| change(&Sentence::pop), {icon("erase")} }
                }
                div { class: "cells palette", role: "group", aria_label: t!("rule-tiles"),
                    for (tile, word) in built.next_tiles().filter(|tile| tile.suits(&setup) && tile.secret().is_none_or(knows)).map(|tile| (tile, say(&tile.phrase(&setup)))) {
                        button { key: "{word}", class: "tile", "data-repeats": tile.is_digit().then_some(true), onclick: move |_| change(&|sentence| sentence.push(tile)), "{word}" }
                    }
                }
            },
            None => rsx! {
                div {
                    TextField { label: t!("rule-lead"), value: &text.read().claim, on_input: move |claim| { text.write().claim = claim; on_edit(()) } }
                    p { class: "note", {t!("rule-words")} }
                    if knows_secret {
                        p { class: "note", {t!("rule-words-secret")} }
                    }
                }
            },
        }
        div { class: "row",
            if as_tiles == Some(None) {
                Confirm {
                    name: "tiles",
                    class: "link",
                    label: t!("rule-build"),
                    question: t!("rule-no-tiles"),
                    sure: t!("rule-no-tiles.sure"),
                    on_confirm: start_afresh,
                }
            } else {
                button { class: "link", onclick: move |_| sentence.set(as_tiles.clone().flatten()),
                    if sentence.read().is_some() { {t!("rule-type")} } else { {t!("rule-build")} }
                }
            }
            if !knows_secret && secret.is_none() && app.shows_spoilers() && games::shows_groups(&setup) {
                button { class: "link", onclick: move |_| asked_for_secret.set(true), {t!("rule-more-tiles")} }
            }
        }
        if rows > 1 || sentence.read().is_none() || chosen.is_none() {
            Choices { legend: t!("rule-about"), choices: choices.collect::<Vec<_>>(), chosen, on_choose: move |index: usize| { text.write().about = abouts[index].clone(); on_edit(()) },
                if sentence.read().is_none() || chosen.is_none() {
                    TextField { class: "lesser", label: t!("rule-about-typed"), value: &text.read().about, on_input: move |about| { text.write().about = about; on_edit(()) } }
                }
            }
        }
    }
}
