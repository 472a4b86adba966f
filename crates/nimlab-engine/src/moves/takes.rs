use std::{fmt, ops::Deref};

use super::{MoveError, Notation, Take, numbers, row_index};
use crate::{Board, Illegal, read_number};

/// Pieces from several rows at once: `1 2 and 3 1`. On two rows, `both 3` takes three from each.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Takes(Vec<Take>);

impl Takes {
    /// The same amount from the first two rows.
    pub fn both(amount: u64) -> Self {
        Self(vec![Take { row: 0, amount }, Take { row: 1, amount }])
    }

    /// The amount, if this takes the same from the first two rows and no more.
    pub fn as_both(&self) -> Option<u64> {
        match self[..] {
            [Take { row: 0, amount }, Take { row: 1, amount: other }] if amount == other => {
                Some(amount)
            }
            _ => None,
        }
    }

    /// `board` without these pieces.
    pub fn removed_from(&self, board: &Board) -> Result<Board, Illegal> {
        if self.is_empty() {
            return Err(Illegal::Nothing);
        }
        if let Some([take, _]) = self.array_windows().find(|[one, other]| one.row == other.row) {
            return Err(Illegal::RowTwice { row: take.row });
        }
        let mut board = board.clone();
        self.iter().try_for_each(|take| board.take(take.row, take.amount))?;
        Ok(board)
    }
}

/// The takes, in row order.
impl Deref for Takes {
    type Target = [Take];

    fn deref(&self) -> &[Take] {
        &self.0
    }
}

impl FromIterator<Take> for Takes {
    fn from_iter<All: IntoIterator<Item = Take>>(takes: All) -> Self {
        let mut takes: Vec<Take> = takes.into_iter().collect();
        takes.sort_unstable();
        Self(takes)
    }
}

impl From<Take> for Takes {
    fn from(take: Take) -> Self {
        Self(vec![take])
    }
}

impl Notation for Takes {
    fn read(text: &str, rows: usize) -> Result<Self, MoveError> {
        let text = text.to_lowercase();
        if let Some(amount) = text.trim().strip_prefix("both").filter(|_| rows == 2) {
            return Ok(Self::both(read_number(amount)?));
        }
        let numbers = numbers(&text.replace("and", " ").replace(['+', '&'], " "))?;
        match numbers.as_chunks() {
            ([], &[amount]) if rows == 1 => Ok(Take { row: 0, amount }.into()),
            (pairs, []) => pairs
                .iter()
                .map(|&[row, amount]| Ok(Take { row: row_index(row)?, amount }))
                .collect(),
            _ => Err(MoveError::Form),
        }
    }

    fn write(&self, rows: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(amount) = self.as_both().filter(|_| rows == 2) {
            return write!(f, "both {amount}");
        }
        for (index, take) in self.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { " and " })?;
            take.write(rows, f)?;
        }
        Ok(())
    }
}
