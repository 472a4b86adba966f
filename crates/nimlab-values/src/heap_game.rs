use crate::{OctalCode, TakeSet};

/// No sequence keeps more rows than this.
const MOST_ROWS: u64 = 5_000_000;
/// No sequence looks at more moves than this, which takes about a second.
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
    /// The last row that is ever computed. Longer rows need a proved period.
    pub fn row_budget(&self) -> u64 {
        let (mut fits, mut too_far) = (0, MOST_ROWS + 1);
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
    pub(crate) fn may_prove_period(&self) -> bool {
        self.rows_to_prove(0, 1).is_some()
    }

    /// How many rows, counted from row 0, must repeat from `start` to prove a period of `length`.
    pub(crate) fn rows_to_prove(&self, start: u64, length: u64) -> Option<u64> {
        match self {
            // A value depends on the last `largest` values alone, so one repeated window is enough.
            Self::Takes(takes) => Some(start + length + takes.largest()?),
            // Guy and Smith (1956).
            Self::Octal(code) => Some(2 * start.max(1) + 2 * length + code.largest_take()),
            Self::Grundy => None,
        }
    }
}
