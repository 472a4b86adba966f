use crate::{OctalCode, TakeSet};

/// The most moves that the rows within [`HeapGame::assured_row`] may have in all.
const MOST_MOVES: u64 = 1_000_000_000;

/// A game in which each move changes one row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum HeapGame {
    /// Take one of these amounts.
    Takes(TakeSet),
    /// Take and break as this code says.
    Octal(OctalCode),
    /// Split a row into two unequal rows.
    Grundy,
}

impl HeapGame {
    /// The last row, up to `most`, that is quick to reach even if every move must be looked at.
    pub(crate) fn assured_row(&self, most: u64) -> u64 {
        let (mut fits, mut too_far) = (0, most + 1);
        while too_far - fits > 1 {
            let rows = u64::midpoint(fits, too_far);
            if rows * self.moves_from(rows) <= MOST_MOVES {
                fits = rows;
            } else {
                too_far = rows;
            }
        }
        fits
    }

    /// About how many moves a row has, on average over the rows up to `rows`.
    fn moves_from(&self, rows: u64) -> u64 {
        match self {
            Self::Takes(takes) => takes.count_within(rows),
            Self::Octal(code) => code
                .digits()
                .map(|(_, digit)| if digit.may_split() { 1 + rows / 4 } else { 1 })
                .sum(),
            Self::Grundy => rows / 4,
        }
    }

    /// Whether any theorem could prove this game periodic.
    pub fn may_prove_period(&self) -> bool {
        match self {
            Self::Takes(takes) => takes.largest().is_some(),
            Self::Octal(_) => true,
            Self::Grundy => false,
        }
    }

    /// What the first `rows` rows can prove: a period of at most the second number holds for ever,
    /// if every row from the first number on equals the row one period before it.
    pub(crate) fn proof_window(&self, rows: u64) -> Option<(u64, u64)> {
        match self {
            // A value depends on the last `largest` values alone, so one repeated window is enough.
            Self::Takes(takes) => rows.checked_sub(takes.largest()?).map(|first| (first, first)),
            // Guy and Smith (1956): 2 start + 2 length + largest take rows, for a start above 0.
            Self::Octal(code) => {
                let first = rows.checked_sub(code.largest_take())? / 2;
                Some((first, first.checked_sub(1)?))
            }
            Self::Grundy => None,
        }
    }
}
