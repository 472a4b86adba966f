use std::fmt;

use rand::{Rng, RngExt, seq::IteratorRandom};

use super::{MoveError, Notation, read_row_and_number, write_row_and_number};
use crate::Board;

/// Some pieces from one row: `2 3` takes three from row 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Take {
    /// The row.
    pub row: usize,
    /// How many pieces.
    pub amount: u64,
}

impl Take {
    /// Every take of any amount from any row.
    pub fn all(board: &Board) -> impl Iterator<Item = Self> {
        board
            .filled_rows()
            .flat_map(|(row, pieces)| (1..=pieces).map(move |amount| Self { row, amount }))
    }

    /// One of [`all`](Self::all), without listing them.
    pub fn random(board: &Board, rng: &mut dyn Rng) -> Option<Self> {
        let (row, pieces) = board.filled_rows().choose(rng)?;
        Some(Self { row, amount: rng.random_range(1..=pieces) })
    }
}

impl Notation for Take {
    fn read(text: &str, rows: usize) -> Result<Self, MoveError> {
        read_row_and_number(text, rows).map(|(row, amount)| Self { row, amount })
    }

    fn write(&self, rows: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_row_and_number(self.row, self.amount, rows, f)
    }
}
