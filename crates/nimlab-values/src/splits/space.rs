//! Sparse space (Berlekamp, Conway and Guy).
//!
//! A mask sorts each row's possible values into *easy* and *hard* ones, by the parity of their
//! masked bits. A row is *common* if its own value is hard, and *rare* if not. A split into two
//! common rows always has an easy value, so the few rare rows alone decide which hard values a row
//! reaches.

use super::moves::Moves;
use crate::{cell::Cell, table::largest};

/// A mask is worth using if no more than one row in this many is rare.
const SPARSE: usize = 4;
/// Bounds the memory of the list.
const MOST_RARE: usize = 1 << 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mask {
    /// Never 0.
    pub bits: usize,
    /// The parity of the easy values in even rows, and in odd rows. The two differ only in a game
    /// whose splitting takes are all even or all odd.
    easy: [bool; 2],
}

impl Mask {
    #[inline(always)]
    pub(super) fn is_hard(self, value: usize, row: usize) -> bool {
        ((value & self.bits).count_ones() % 2 == 1) != self.easy[row % 2]
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct RareRow {
    pub row: u32,
    pub value: u32,
}

/// What is known of some new rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rows {
    Any,
    Common,
}

/// The best mask for the rows so far, if any is good, and its rare rows.
#[derive(Clone, Debug, Default)]
pub(super) struct Space {
    pub mask: Option<Mask>,
    /// Ascending, and without row 0, which is never a part.
    pub rare: Vec<RareRow>,
    /// How many even rows, and how many odd rows, have each value.
    counts: Vec<[u32; 2]>,
    counted: usize,
    next_choice: usize,
}

impl Space {
    /// Takes in the new rows of `values`.
    pub(super) fn update<C: Cell>(&mut self, values: &[C], new: Rows, moves: &Moves) {
        let mut from = self.counted.max(1);
        let room = (largest(&values[from..]) + 1).next_power_of_two();
        self.counts.resize(room.max(self.counts.len()), [0; 2]);
        let counts = &mut self.counts[..];
        for (row, value) in (from..).zip(&values[from..]) {
            counts[value.get()][row % 2] += 1;
        }
        self.counted = values.len();
        if new == Rows::Common {
            from = values.len();
        }
        if values.len() >= self.next_choice {
            self.next_choice = values.len() + values.len() / 8 + 32;
            let best = self.best_mask(moves);
            if best != self.mask {
                (self.mask, from) = (best, 1);
                self.rare.clear();
            }
        }
        let Some(mask) = self.mask else { return };
        for (row, value) in (from..).zip(&values[from..]) {
            if !mask.is_hard(value.get(), row) {
                self.rare.push(RareRow { row: row as u32, value: value.get() as u32 });
            }
        }
    }

    fn best_mask(&self, moves: &Moves) -> Option<Mask> {
        let first = moves.splits.first()? % 2;
        let may_alternate = moves.splits.iter().all(|take| take % 2 == first);
        // The Walsh–Hadamard transform counts, for every mask at once, how many more rows have
        // even parity than odd.
        let mut excess: Vec<[i64; 2]> =
            self.counts.iter().map(|count| count.map(i64::from)).collect();
        for bit in (0..excess.len().ilog2()).map(|bit| 1 << bit) {
            for low in (0..excess.len()).filter(|low| low & bit == 0) {
                let (a, b) = (excess[low], excess[low | bit]);
                excess[low] = [a[0] + b[0], a[1] + b[1]];
                excess[low | bit] = [a[0] - b[0], a[1] - b[1]];
            }
        }
        let rows = excess[0][0] + excess[0][1];
        let mut best = None;
        let mut fewest = (self.counted / SPARSE).min(MOST_RARE) as i64;
        for (bits, excess) in excess.iter().enumerate().skip(1) {
            for easy in [[false; 2], [first == 1, first == 0]]
                .into_iter()
                .take(1 + usize::from(may_alternate))
            {
                let lead = |side: usize| if easy[side] { -excess[side] } else { excess[side] };
                let (mask, rare) = (Some(Mask { bits, easy }), (rows + lead(0) + lead(1)) / 2);
                if rare < fewest || (rare == fewest && mask == self.mask) {
                    (best, fewest) = (mask, rare);
                }
            }
        }
        best
    }
}
