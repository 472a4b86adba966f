//! Nim-values of single rows in take-away games.
//!
//! A row's nim-value is the size of the Nim row that it plays like. The values of many games
//! repeat, and once a [`Sequence`] has proved that, any row is a look-up.
//!
//! ```
//! use nimlab_values::{HeapGame, Period, Sequence};
//!
//! let mut kayles = Sequence::new(HeapGame::Octal("0.77".parse()?));
//! kayles.reach(1_000_000_000_000_000_000)?;
//! assert_eq!(kayles.period(), Some(Period { start: 71, length: 12 }));
//! assert_eq!(kayles.value(1000), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

/// Notes a branch that the tests must be seen to reach.
macro_rules! reached {
    ($branch:ident) => {
        #[cfg(test)]
        crate::tests::Branch::$branch.note();
    };
}

mod cell;
mod heap_game;
mod machine;
mod octal;
mod period;
mod period_search;
mod plot;
mod sequence;
mod splits;
mod table;
mod take_set;
mod takes;
#[cfg(test)]
mod tests;

pub use heap_game::HeapGame;
pub use octal::{Digit, OctalCode, OctalError};
pub use period::Period;
pub use plot::Plot;
pub use sequence::{OutOfReach, Sequence};
pub use take_set::TakeSet;

/// The longest row, and the largest take: 10^18.
pub const MAX_ROW: u64 = 1_000_000_000_000_000_000;
