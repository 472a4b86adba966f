use std::fmt;

use super::{MoveError, Notation, piece_index, read_row_and_number, write_row_and_number};

/// A square with all that is right of and below it: `2 4` bites at square 4 of row 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bite {
    /// The square's row.
    pub row: usize,
    /// Its place in the row.
    pub column: u64,
}

impl Notation for Bite {
    fn read(text: &str, rows: usize) -> Result<Self, MoveError> {
        let (row, square) = read_row_and_number(text, rows)?;
        Ok(Self { row, column: piece_index(square)? })
    }

    fn write(&self, rows: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_row_and_number(self.row, self.column + 1, rows, f)
    }
}
