use std::{borrow::Cow, collections::BTreeMap};

use dioxus::prelude::*;
use nimlab_words::{Files, Language, Phrase, Words};

use crate::browser;

/// Whatever has said anything is drawn again when this changes, and keeps its state.
static LANGUAGE: GlobalSignal<Language> = Signal::global(Language::default);
/// Changes when a language has been fetched.
static FETCHED: GlobalSignal<()> = Signal::global(|| ());

thread_local! {
    static WORDS: BTreeMap<Language, Words> =
        Language::ALL.map(|language| (language, Words::loaded_by(language, unpack))).into();
}

fn unpack(language: Language) -> Files {
    Box::new(browser::packed_language(language.tag()).map(Cow::from))
}

pub fn language() -> Language {
    LANGUAGE()
}

/// Whether the page holds `language`. A served copy starts with only English.
pub fn has(language: Language) -> bool {
    FETCHED.read();
    browser::has_language(language.tag())
}

/// Asks the page's host for `language`, and says whether it has come.
pub async fn fetch(language: Language) -> bool {
    browser::fetch_language(language.tag()).await;
    let has_come = has(language);
    if has_come {
        FETCHED.write();
    }
    has_come
}

/// Changes to `language`, if the page [`has`] it.
pub fn speak(language: Language) {
    if !has(language) {
        return;
    }
    if let Some(page) = browser::document().document_element() {
        let _ = page.set_attribute("lang", language.tag());
    }
    if language != *LANGUAGE.peek() {
        *LANGUAGE.write() = language;
    }
}

/// The tag by which dates are written: the browser's own, if it is a form of our language.
pub fn locale() -> String {
    let mut tags = browser::languages().into_iter();
    tags.find(|tag| Language::of_tag(tag) == Some(language())).unwrap_or(language().tag().into())
}

/// A long number with the separators of our language.
pub fn grouped(number: u64) -> String {
    js_sys::Number::from(number as f64).to_locale_string(&locale()).into()
}

pub fn say(phrase: &Phrase) -> String {
    say_all([phrase])
}

pub fn say_all<'a>(sentences: impl IntoIterator<Item = &'a Phrase>) -> String {
    say_in(language(), &mut sentences.into_iter())
}

/// The page must hold `language`.
pub fn say_in(language: Language, sentences: &mut dyn Iterator<Item = &Phrase>) -> String {
    WORDS.with(|words| words[&language].say_all(sentences))
}

/// The text of a message: `t!("form-row", row = 2)`.
macro_rules! t {
    ($($phrase:tt)*) => {
        $crate::words::say(&nimlab_words::phrase!($($phrase)*))
    };
}
