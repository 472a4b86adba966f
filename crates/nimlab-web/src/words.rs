use nimlab_teach::{Phrase, Words};

thread_local! {
    static WORDS: Words = Words::english();
}

/// The tag by which dates are written.
pub fn locale() -> String {
    crate::browser::window().navigator().language().unwrap_or_else(|| "en".into())
}

pub fn say(phrase: &Phrase) -> String {
    WORDS.with(|words| words.say(phrase))
}

pub fn say_all<'a>(sentences: impl IntoIterator<Item = &'a Phrase>) -> String {
    WORDS.with(|words| words.say_all(sentences))
}

/// The text of a message: `t!("form-row", row = 2)`.
macro_rules! t {
    ($($phrase:tt)*) => {
        $crate::words::say(&nimlab_teach::phrase!($($phrase)*))
    };
}
