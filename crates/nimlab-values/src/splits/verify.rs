//! Checks guesses: a guess is right if its row reaches every smaller easy value.
//!
//! A move that takes one row to a value is a *witness*, and is likely to do the same for others.
//! With a bit set of the rows that have each value, one witness is tried on a whole block by a few
//! vector operations. A row that no known witness serves is scanned, which finds a new one.

use std::ops::Range;

use super::{
    moves::{Move, Moves},
    space::Mask,
};
use crate::{
    cell::Cell,
    machine::{VECTOR_GAIN, vectorised},
    table::largest,
};

const WORDS: usize = 16;
pub(super) const BLOCK: usize = 64 * WORDS;
/// How many of the latest blocks have bit sets.
const BLOCKS: usize = if cfg!(test) { 2 } else { 64 };
/// The words of one value: a ring of blocks, and a copy of the first.
const STRIDE: usize = (BLOCKS + 1) * WORDS;
/// A longer list of witnesses loses its worse half.
const MOST_WITNESSES: usize = if cfg!(test) { 64 } else { 1024 };

/// A set of the rows in one block.
type Rows = [u64; WORDS];

#[derive(Clone, Debug, Default)]
pub(super) struct Verifier {
    /// For each value, the latest rows that have it.
    having: Vec<u64>,
    /// The rows before this one are in `having` with their true values.
    settled: usize,
    witnesses: Vec<Witnesses>,
}

/// The witnesses of one value, roughly the best first.
#[derive(Clone, Debug, Default)]
struct Witnesses {
    near: Vec<Move>,
    /// These look further back than the bit sets do.
    far: Vec<Move>,
}

impl Verifier {
    /// The first wrong guess among the rows from `from` on, or else the number of rows.
    pub(super) fn first_wrong<C: Cell>(
        &mut self,
        values: &[C],
        from: usize,
        moves: &Moves,
        mask: Mask,
        work: &mut usize,
    ) -> usize {
        let last = (values.len() - 1) / BLOCK;
        for block in (self.settled / BLOCK).max((from / BLOCK).saturating_sub(BLOCKS))..=last {
            let rows = block * BLOCK..values.len().min((block + 1) * BLOCK);
            self.record(block, &values[rows.clone()]);
            *work += 4 * BLOCK + WORDS * self.witnesses.len();
            self.settled = rows.end;
            if rows.end > from {
                self.settled =
                    self.check(values, from.max(rows.start)..rows.end, moves, mask, work);
                if self.settled < rows.end {
                    break;
                }
            }
        }
        self.settled
    }

    fn record<C: Cell>(&mut self, block: usize, values: &[C]) {
        let count = self.witnesses.len().max(largest(values) + 1);
        self.witnesses.resize_with(count, Witnesses::default);
        self.having.resize(count * STRIDE, 0);
        let first = block % BLOCKS * WORDS;
        for words in self.having.chunks_exact_mut(STRIDE) {
            words[first..first + WORDS].fill(0);
        }
        for (word, values) in values.chunks(64).enumerate() {
            for (bit, value) in values.iter().enumerate() {
                self.having[value.get() * STRIDE + first + word] |= 1 << bit;
            }
        }
        if first == 0 {
            for words in self.having.chunks_exact_mut(STRIDE) {
                words.copy_within(..WORDS, BLOCKS * WORDS);
            }
        }
    }

    /// The first wrong guess among `rows`, which lie in one block, or else their end.
    fn check<C: Cell>(
        &mut self,
        values: &[C],
        mut rows: Range<usize>,
        moves: &Moves,
        mask: Mask,
        work: &mut usize,
    ) -> usize {
        let first = rows.start / BLOCK * BLOCK;
        let mut above = [0; WORDS];
        for (value, witnesses) in self.witnesses.iter_mut().enumerate().rev() {
            let easy =
                |side: usize| u64::from(!mask.is_hard(value, side)) * ((u64::MAX / 3) << side);
            let easy = easy(0) | easy(1);
            let mut open = above.map(|word| word & easy);
            for (above, word) in above
                .iter_mut()
                .zip(&self.having[value * STRIDE + first / BLOCK % BLOCKS * WORDS..])
            {
                *above |= word;
            }
            if easy == 0 {
                continue;
            }
            keep_from(&mut open, rows.start - first);
            let tried = strike(&mut open, &self.having, first, value, &witnesses.near);
            *work += (4 + tried) * 4 * WORDS / VECTOR_GAIN;
            promote(&mut witnesses.near[..tried]);
            while let Some(row) =
                take_first(&mut open).map(|row| first + row).filter(|&row| row < rows.end)
            {
                if witnesses.try_far(values, row, value, work) {
                    continue;
                }
                let all = |pieces| moves.smaller_parts(pieces, row);
                let found = moves
                    .find_shortening(values, row, value)
                    .or_else(|| moves.find_split(values, row, value, &all, work));
                match found {
                    None => rows.end = row,
                    // In a shorter row, such a move might leave two equal parts or an empty one.
                    Some(witness) if 2 * witness.distance >= rows.start => {}
                    Some(witness) if witness.distance <= first.min((BLOCKS - 1) * BLOCK) => {
                        strike(&mut open, &self.having, first, value, &[witness]);
                        learn(&mut witnesses.near, witness);
                    }
                    Some(witness) => learn(&mut witnesses.far, witness),
                }
            }
        }
        rows.end
    }
}

impl Witnesses {
    fn try_far<C: Cell>(
        &mut self,
        values: &[C],
        row: usize,
        value: usize,
        work: &mut usize,
    ) -> bool {
        let serves = |witness: &Move| values[row - witness.distance].get() ^ witness.fixed == value;
        let found = self.far.iter().position(serves);
        *work += 2 * found.unwrap_or(self.far.len()) + 20;
        let Some(index) = found else { return false };
        reached!(FarWitness);
        promote(&mut self.far[..=index]);
        true
    }
}

fn learn(witnesses: &mut Vec<Move>, witness: Move) {
    if witnesses.len() == MOST_WITNESSES {
        reached!(WitnessesDropped);
        witnesses.truncate(MOST_WITNESSES / 2);
    }
    witnesses.push(witness);
}

/// The last witness tried has just been of use, so it moves up.
fn promote(tried: &mut [Move]) {
    if let Some(last) = tried.len().checked_sub(1) {
        tried.swap(last, last / 2);
    }
}

fn keep_from(rows: &mut Rows, from: usize) {
    rows[..from / 64].fill(0);
    rows[from / 64] &= u64::MAX << (from % 64);
}

fn take_first(rows: &mut Rows) -> Option<usize> {
    let index = rows.iter().position(|&word| word != 0)?;
    let bit = rows[index].trailing_zeros() as usize;
    rows[index] &= rows[index] - 1;
    Some(64 * index + bit)
}

vectorised! {
    /// Removes the rows that `witnesses` take to `value` from the block at `first`, until none is
    /// left. Returns how many were tried.
    fn strike(open: &mut Rows, having: &[u64], first: usize, value: usize, witnesses: &[Move]) -> usize {
        let (mut left, mut tried) = (*open, 0);
        for witness in witnesses {
            if left.iter().fold(0, |any, word| any | word) == 0 {
                break;
            }
            let row = (first - witness.distance) % (BLOCKS * BLOCK);
            let words = &having[(value ^ witness.fixed) * STRIDE + row / 64..][..=WORDS];
            let shift = row % 64;
            for word in 0..WORDS {
                left[word] &= !(words[word] >> shift | words[word + 1] << 1 << (63 - shift));
            }
            tried += 1;
        }
        *open = left;
        tried
    }
}
