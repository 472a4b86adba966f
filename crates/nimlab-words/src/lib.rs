//! All of nimlab's wording. Code builds a [`Phrase`], and [`Words`] says it in a [`Language`] from
//! the Fluent files in `locales`.

mod games;
mod language;
mod phrase;
mod refusals;
mod words;

pub use games::{game_title, takes_in_words};
pub use language::Language;
pub use phrase::{Arg, Phrase};
pub use refusals::Explained;
pub use words::{Files, Loader, Words};
