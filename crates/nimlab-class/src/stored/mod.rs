//! What a server stores of a class: a log of entries, each with its events.
//!
//! Events are facts, never requests. The computer's move and the choice of partner are in them, so
//! a later version reads an old class the same way.
//!
//! The `version_N` files are frozen, and use no type from outside this folder. A later version
//! gets a file of its own, which takes over the list of events and must still read all the old ones.
//! Only `convert` and the activities know how stored values match those of the running program.

mod convert;
mod version_1;
mod version_3;

pub(crate) use convert::same_variants;
pub use version_1::Secret;
pub(crate) use version_1::{
    Activity, Answer, Finding, Player, Progress, Prompt, Screen, Sender, Switch, TriedBoard,
};
pub use version_3::LogEntry;
pub(crate) use version_3::{Attempt, Event, News, Phase, Stage, Status, Work};
