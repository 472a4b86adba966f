//! Looks for a proved period in linear time and constant memory, a little at a time.
//!
//! A period is proved when the last stretch of the rows, the *window*, also occurs that many rows
//! earlier. A rolling hash slides the window back (Karp and Rabin), and each match is then
//! compared row by row, so a collision costs time and nothing else.

use std::ops::Range;

use crate::{HeapGame, Period, cell::Cell};

const BASE: u64 = 0x9E37_79B9_7F4A_7C15;
/// The work of one row's turn in any stage.
pub(crate) const WORK_PER_ROW: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct PeriodSearch {
    window: Range<usize>,
    longest: usize,
    stage: Stage,
    /// The hash of the window.
    wanted: u64,
    /// The hash of the rows that lie `shift` before the window.
    hash: u64,
    shift: usize,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// The window's rows from this one on are hashed.
    Hashing(usize),
    Sliding,
    /// Every row from this one on equals the row `shift` further.
    Comparing(usize),
    Done(Option<Period>),
}

impl PeriodSearch {
    /// A search among the first `rows` rows.
    pub(crate) fn new(game: &HeapGame, rows: usize) -> Self {
        let (first, longest) = game.proof_window(rows as u64).unwrap_or((0, 0));
        let stage = if longest == 0 { Stage::Done(None) } else { Stage::Hashing(rows) };
        let (window, longest) = (first as usize..rows, longest as usize);
        Self { window, longest, stage, wanted: 0, hash: 0, shift: 0 }
    }

    pub(crate) fn rows(&self) -> usize {
        self.window.end
    }

    pub(crate) fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done(_))
    }

    /// The least period that the rows prove, with its least start.
    pub(crate) fn found(&self) -> Option<Period> {
        if let Stage::Done(period) = self.stage { period } else { None }
    }

    /// Takes one step, and returns the work done.
    pub(crate) fn advance<C: Cell>(&mut self, values: &[C], effort: usize) -> usize {
        let most = 1 + effort / WORK_PER_ROW;
        let turns = match self.stage {
            Stage::Hashing(from) => self.hash_window(values, from, most),
            Stage::Sliding => self.slide(values, most),
            Stage::Comparing(from) => self.compare(values, from, most),
            Stage::Done(_) => 0,
        };
        (1 + turns) * WORK_PER_ROW
    }

    fn hash_window<C: Cell>(&mut self, values: &[C], from: usize, most: usize) -> usize {
        let next = from.saturating_sub(most).max(self.window.start);
        self.hash = values[next..from].iter().rfold(self.hash, |hash, value| {
            hash.wrapping_mul(BASE).wrapping_add(value.get() as u64)
        });
        self.wanted = self.hash;
        self.stage = if next == self.window.start { Stage::Sliding } else { Stage::Hashing(next) };
        from - next
    }

    fn slide<C: Cell>(&mut self, values: &[C], most: usize) -> usize {
        let turns = most.min(self.longest - self.shift);
        let before = |row: usize| values[row - self.shift - turns..row - self.shift].iter().rev();
        let weight = BASE.wrapping_pow(self.window.len() as u32);
        let mut hash = self.hash;
        let matched =
            before(self.window.start).zip(before(self.window.end)).position(|(new, old)| {
                let change = (new.get() as u64).wrapping_sub(weight.wrapping_mul(old.get() as u64));
                hash = hash.wrapping_mul(BASE).wrapping_add(change);
                hash == self.wanted
            });
        let turns = matched.map_or(turns, |index| index + 1);
        (self.hash, self.shift) = (hash, self.shift + turns);
        if matched.is_some() {
            self.stage = Stage::Comparing(self.window.end - self.shift);
        } else if self.shift == self.longest {
            self.stage = Stage::Done(None);
        }
        turns
    }

    fn compare<C: Cell>(&mut self, values: &[C], from: usize, most: usize) -> usize {
        let next = from.saturating_sub(most);
        let differing = (next..from).rfind(|&row| values[row] != values[row + self.shift]);
        let start = differing.map_or(next, |row| row + 1);
        self.stage = if differing.is_none() && start > 0 {
            Stage::Comparing(start)
        } else if start + self.shift <= self.window.start {
            Stage::Done(Some(Period { start: start as u64, length: self.shift as u64 }))
        } else {
            Stage::Sliding
        };
        from - start
    }
}
