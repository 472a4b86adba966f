//! A page of the notebook, in words.

use dioxus::prelude::*;
use nimlab_engine::Setup;
use nimlab_lessons::{
    claim::Sentence,
    guide::question_in,
    link::{Link, Page},
    pupil::Pupil,
};
use nimlab_play::wording;

use super::rule_editor::tile_words;
use crate::{
    app::use_app,
    words::{say, say_all},
};

/// A rule as a sentence, and one for the boards that it is about, unless that is all of them.
pub fn claim_in_words(setup: &Setup, claim: &str, about: &str) -> (String, Option<String>) {
    let in_words = |text: &str| {
        Sentence::spelling(text)
            .map_or(text.to_owned(), |sentence| tile_words(&sentence, setup).join(" "))
    };
    let about = (!about.is_empty()).then(|| t!("notebook-about", about = in_words(about)));
    (t!("notebook-rule", rule = in_words(claim)), about)
}

/// A heading for the note on `link`, and lines that say what it is about.
pub fn describe_note(link: &str) -> (String, Vec<String>) {
    match &Link::read(link).page.ok() {
        Some(Page::TestRule(setup, rule)) => {
            let (claim, about) = claim_in_words(setup, &rule.claim, &rule.about);
            (claim, about.into_iter().chain([say_all(&wording::rules(setup))]).collect())
        }
        Some(Page::Step(step)) => (say(&step.title()), question_in(step).iter().map(say).collect()),
        _ => (link.to_owned(), Vec::new()),
    }
}

/// The pupil's words on the notebook page for `link`, saved as they are typed.
#[component]
pub fn OwnWords(link: String, label: String) -> Element {
    let mut app = use_app();
    let words =
        app.pupils.current.read().note(&link).map(|note| note.words.clone()).unwrap_or_default();
    words_field(label, &words, move |words| {
        let saved = app.pupils.edit(|pupil| pupil.note_mut(&link).map(|note| note.words = words));
        if let Err(cause) = saved {
            app.notice.set(Some(cause));
        }
    })
}

/// A field for a pupil's own words.
pub fn words_field(label: String, words: &str, mut write: impl FnMut(String) + 'static) -> Element {
    rsx! {
        label { class: "field",
            span { {label} }
            textarea { class: "words", rows: 4, maxlength: Pupil::LONGEST_WORDS, value: words, oninput: move |event| write(event.value()) }
        }
    }
}
