use std::fmt;

use super::{MoveError, Notation, read_row_and_number, write_row_and_number};

/// One row broken in two: `2 3` splits row 2 after its third piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Split {
    /// The row.
    pub row: usize,
    /// How many pieces the left part gets.
    pub left: u64,
}

impl Notation for Split {
    fn read(text: &str, rows: usize) -> Result<Self, MoveError> {
        read_row_and_number(text, rows).map(|(row, left)| Self { row, left })
    }

    fn write(&self, rows: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_row_and_number(self.row, self.left, rows, f)
    }
}
