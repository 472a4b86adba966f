//! Checks guesses: a guess is right if its row reaches every smaller easy value.
//!
//! With a bit set of the rows that have each value, one [witness](super::witnesses) is tried on a
//! whole block by a few vector operations. A row that no known witness serves is scanned, which
//! finds a new one.

use std::ops::Range;

use super::{
    moves::Moves,
    row_sets::{BLOCK, BLOCKS, RowSet, RowSets},
    space::Mask,
    witnesses::Witnesses,
};
use crate::cell::Cell;

/// A witness is not worth keeping for fewer open rows than this, unless it was dear to find.
const WORTH_KEEPING: u32 = 3;
const DEAR: usize = 400;

#[derive(Clone, Debug, Default)]
pub(super) struct Verifier {
    having: RowSets,
    /// The rows before this one are in `having` with their true values.
    settled: usize,
    witnesses: Vec<Witnesses>,
    /// The work done so far.
    pub work: usize,
}

impl Verifier {
    /// The first wrong guess among the rows from `from` on, or else the number of rows.
    pub(super) fn first_wrong<C: Cell>(
        &mut self,
        values: &[C],
        from: usize,
        moves: &Moves,
        mask: Mask,
    ) -> usize {
        let oldest = (self.settled / BLOCK).max((from / BLOCK).saturating_sub(BLOCKS));
        for block in oldest..values.len().div_ceil(BLOCK) {
            let rows = block * BLOCK..values.len().min((block + 1) * BLOCK);
            self.having.record(block, &values[rows.clone()]);
            self.witnesses.resize_with(self.having.values(), Witnesses::default);
            self.work += 3 * BLOCK + 40 * self.witnesses.len();
            self.settled = rows.end;
            if rows.end > from {
                self.settled = self.check(values, from.max(rows.start)..rows.end, moves, mask);
                if self.settled < rows.end {
                    break;
                }
            }
        }
        self.settled
    }

    /// The first wrong guess among `rows`, which lie in one block, or else their end.
    fn check<C: Cell>(
        &mut self,
        values: &[C],
        mut rows: Range<usize>,
        moves: &Moves,
        mask: Mask,
    ) -> usize {
        let Self { having, witnesses, work, .. } = self;
        let block = rows.start / BLOCK;
        let mut above = RowSet::default();
        for (value, witnesses) in witnesses.iter_mut().enumerate().rev() {
            let mut open =
                above.among(rows.start % BLOCK, [0, 1].map(|side| !mask.is_hard(value, side)));
            having.add_to(&mut above, block, value);
            witnesses.strike(&mut open, having, block, work);
            while let Some(row) =
                open.pop_first().map(|row| block * BLOCK + row).filter(|&row| row < rows.end)
            {
                if witnesses.serves_from_afar(values, row, value, work) {
                    continue;
                }
                let (all, before) = (|pieces| moves.smaller_parts(pieces, row), *work);
                let found = moves
                    .find_shortening(values, row, value)
                    .or_else(|| moves.find_split(values, row, value, &all, work));
                match found {
                    None => rows.end = row,
                    // From a shorter row, the move might leave two equal parts.
                    Some(witness) if 2 * witness.distance >= rows.start => {}
                    Some(_) if *work - before < DEAR && open.len() < WORTH_KEEPING => {}
                    Some(witness) => witnesses.learn(witness, value, &mut open, having, block),
                }
            }
        }
        rows.end
    }
}
