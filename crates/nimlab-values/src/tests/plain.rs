//! Nim-values straight from their definition: a row's value is the least one that no move reaches.

use crate::{HeapGame, Period};

/// The values of the first `rows` rows.
pub(super) fn values(game: &HeapGame, rows: usize) -> Vec<u32> {
    let mut values = Vec::new();
    let mut reached = Reached { stamps: vec![0], stamp: 0 };
    let takes: Vec<usize> = match game {
        HeapGame::Takes(takes) => takes.within(rows as u64).map(|take| take as usize).collect(),
        _ => Vec::new(),
    };
    for row in 0..rows {
        reached.begin();
        match game {
            HeapGame::Takes(_) => {
                let fitting = &takes[..takes.partition_point(|&take| take <= row)];
                reached.mark(fitting.iter().map(|take| values[row - take]));
            }
            HeapGame::Octal(code) => {
                for (take, digit) in code.digits() {
                    let Some(rest) = row.checked_sub(take as usize) else { break };
                    if if rest == 0 { digit.may_empty() } else { digit.may_shorten() } {
                        reached.mark([if rest == 0 { 0 } else { values[rest] }].into_iter());
                    }
                    if digit.may_split() {
                        reached.mark(splits(&values, rest).take(rest / 2));
                    }
                }
            }
            HeapGame::Grundy => reached.mark(splits(&values, row).take(row.saturating_sub(1) / 2)),
        }
        values.push(reached.least_missing());
    }
    values
}

/// The least period that `values` prove, by trying every length.
pub(super) fn period(values: &[u32], game: &HeapGame) -> Option<Period> {
    (1..values.len()).find_map(|length| {
        let differing = (length..values.len()).rfind(|&row| values[row] != values[row - length]);
        let (start, length) = (differing.map_or(0, |row| row - length + 1) as u64, length as u64);
        let needed = match game {
            HeapGame::Takes(takes) => start + length + takes.largest()?,
            HeapGame::Octal(code) => 2 * start.max(1) + 2 * length + code.largest_take(),
            HeapGame::Grundy => return None,
        };
        (needed <= values.len() as u64).then_some(Period { start, length })
    })
}

/// The values of `pieces` split as 1 and the rest, 2 and the rest, and so on.
fn splits(values: &[u32], pieces: usize) -> impl Iterator<Item = u32> {
    let parts = values.get(1..pieces).unwrap_or_default();
    parts.iter().zip(parts.iter().rev()).map(|(left, right)| left ^ right)
}

/// The values that one row's moves reach. A new stamp for each row saves clearing the table.
struct Reached {
    /// Its length is a power of two above every value so far, and so above any xor of two.
    stamps: Vec<u32>,
    stamp: u32,
}

impl Reached {
    fn begin(&mut self) {
        self.stamp += 1;
    }

    fn mark(&mut self, values: impl Iterator<Item = u32>) {
        let (stamps, stamp) = (&mut self.stamps[..], self.stamp);
        values.for_each(|value| stamps[value as usize] = stamp);
    }

    fn least_missing(&mut self) -> u32 {
        let room = self.stamps.len();
        let missing = self.stamps.iter().position(|&stamp| stamp != self.stamp);
        if missing.is_none() {
            self.stamps.resize(2 * room, 0);
        }
        missing.unwrap_or(room) as u32
    }
}
