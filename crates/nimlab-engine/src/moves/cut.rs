use std::fmt;

use super::{
    MoveError, Notation, numbers, piece_index, read_row_and_number, row_index, write_row_and_number,
};
use crate::read_number;

/// Neighbouring pieces from inside a row: `1 2 at 4` takes pieces 4 and 5 of row 1.
///
/// Without `at`, they are the first pieces. An amount of 0 splits the row before that piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cut {
    /// The row.
    pub row: usize,
    /// How many pieces.
    pub amount: u64,
    /// The first of them, which is also how many stay to their left.
    pub first: u64,
}

impl Notation for Cut {
    fn read(text: &str, rows: usize) -> Result<Self, MoveError> {
        let text = text.to_lowercase().replace('@', "at");
        let ((row, amount), first) = match text.split_once("at") {
            Some((take, piece)) => (read_row_and_number(take, rows)?, read_number(piece)?),
            None => match numbers(&text)?[..] {
                [row, amount, first] => ((row_index(row)?, amount), first),
                _ => (read_row_and_number(&text, rows)?, 1),
            },
        };
        Ok(Self { row, amount, first: piece_index(first)? })
    }

    fn write(&self, rows: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_row_and_number(self.row, self.amount, rows, f)?;
        if self.first > 0 { write!(f, " at {}", self.first + 1) } else { Ok(()) }
    }
}
