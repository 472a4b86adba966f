//! Nim-values straight from their definition: a row's value is the least one that no move reaches.

use crate::HeapGame;

/// Appends values until `values` has `rows` of them.
pub(crate) fn extend(values: &mut Vec<u32>, game: &HeapGame, rows: usize) {
    let largest = values.iter().copied().max().unwrap_or(0);
    let mut reached = Reached::above(largest);
    let takes: Vec<usize> = match game {
        HeapGame::Takes(takes) => takes.within(rows as u64).map(|take| take as usize).collect(),
        _ => Vec::new(),
    };
    for row in values.len()..rows {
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
                        reached.mark(splits(values, rest).take(rest / 2));
                    }
                }
            }
            HeapGame::Grundy => reached.mark(splits(values, row).take(row.saturating_sub(1) / 2)),
        }
        values.push(reached.least_missing());
    }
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
    fn above(largest: u32) -> Self {
        Self { stamps: vec![0; (largest as usize + 1).next_power_of_two()], stamp: 0 }
    }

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
