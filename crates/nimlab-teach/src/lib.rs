//! What nimlab's page and terminal share: turns and undo, scenes, hints, links and all wording.
//!
//! Nothing here does I/O, or reads a clock or a random source.

pub mod demo;
mod draft;
mod hand;
mod hint;
pub mod limits;
mod link;
mod players;
mod reason;
pub mod scene;
mod table;
pub mod wording;
mod words;

pub use draft::Draft;
pub use hand::Piece;
pub use hint::Hint;
pub use link::{Link, Match, Page, Visit};
pub use players::{Against, Players, Side};
pub use table::{Table, Ticket};
pub use words::{Arg, Phrase, Words};
