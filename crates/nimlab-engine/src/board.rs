use std::{
    fmt,
    ops::{Deref, DerefMut},
    str::FromStr,
};

use smallvec::SmallVec;

use crate::{Illegal, NumberError, notation};

/// The sizes of the rows, in order. Its text form is `3-4-5`.
#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(SmallVec<[u64; 4]>);

impl Board {
    /// The most rows that are read from text.
    pub const MAX_ROWS: usize = 10_000_000;

    /// All the pieces together.
    pub fn pieces(&self) -> u128 {
        self.iter().map(|&row| u128::from(row)).sum()
    }

    /// The largest row, or 0.
    pub fn largest(&self) -> u64 {
        self.iter().copied().max().unwrap_or(0)
    }

    /// Each row that still has pieces, with its index.
    pub fn filled_rows(&self) -> impl Iterator<Item = (usize, u64)> + Clone {
        self.iter().copied().enumerate().filter(|&(_, pieces)| pieces > 0)
    }

    /// The same rows from smallest to largest, without the empty ones.
    #[must_use]
    pub fn sorted(mut self) -> Self {
        self.0.retain(|pieces| *pieces > 0);
        self.0.sort_unstable();
        self
    }

    /// The size of `row`, which must exist and have pieces.
    pub fn filled_row(&self, row: usize) -> Result<u64, Illegal> {
        match self.get(row) {
            None => Err(Illegal::NoSuchRow { rows: self.len() }),
            Some(0) => Err(Illegal::EmptyRow { row }),
            Some(&pieces) => Ok(pieces),
        }
    }

    /// Removes `amount` pieces from `row`, if that many can be had there.
    pub fn take(&mut self, row: usize, amount: u64) -> Result<(), Illegal> {
        let holds = self.filled_row(row)?;
        if amount == 0 {
            return Err(Illegal::Nothing);
        }
        self[row] = holds.checked_sub(amount).ok_or(Illegal::TooMany { row, holds })?;
        Ok(())
    }

    /// The board with two parts in the place of `row`. An empty part makes no extra row.
    #[must_use]
    pub fn with_parts(&self, row: usize, left: u64, right: u64) -> Self {
        let mut rows = SmallVec::with_capacity(self.len() + usize::from(left > 0 && right > 0));
        rows.extend_from_slice(self);
        if left > 0 && right > 0 {
            rows[row] = left;
            rows.insert(row + 1, right);
        } else {
            rows[row] = left + right;
        }
        Self(rows)
    }
}

impl Clone for Board {
    // The derived clone copies row by row, and searches spend much of their time here.
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(self))
    }
}

impl Deref for Board {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl DerefMut for Board {
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

impl FromIterator<u64> for Board {
    fn from_iter<Rows: IntoIterator<Item = u64>>(rows: Rows) -> Self {
        Self(rows.into_iter().collect())
    }
}

impl From<&[u64]> for Board {
    fn from(rows: &[u64]) -> Self {
        Self(rows.into())
    }
}

impl<const ROWS: usize> From<[u64; ROWS]> for Board {
    fn from(rows: [u64; ROWS]) -> Self {
        rows[..].into()
    }
}

/// Reads rows as people type them: `3 4 5`, `3-4-5`, `3, 4, 5`, `[3;4;5]`.
impl FromStr for Board {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        let mut rows = SmallVec::new();
        notation::scan(text, |pieces, _| {
            if rows.len() == Self::MAX_ROWS {
                return Err(NumberError::TooMany { most: Self::MAX_ROWS });
            }
            rows.push(pieces);
            Ok(())
        })?;
        Ok(Self(rows))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.split_first() else { return f.write_str("0") };
        first.fmt(f)?;
        rest.iter().try_for_each(|pieces| f.write_str("-").and_then(|()| pieces.fmt(f)))
    }
}
