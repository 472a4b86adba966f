//! Bit sets of the latest rows that have each value.

use crate::{cell::Cell, machine::vectorised, table::largest};

const WORDS: usize = 16;
pub(super) const BLOCK: usize = 64 * WORDS;
/// How many of the latest blocks are kept.
pub(super) const BLOCKS: usize = if cfg!(test) { 2 } else { 64 };
const BLOCK_BYTES: usize = BLOCK / 8;
const RING_BYTES: usize = BLOCKS * BLOCK_BYTES;
/// The bytes of one value: a ring of blocks, a copy of the first, and a word that may be read.
const STRIDE: usize = RING_BYTES + BLOCK_BYTES + 64;

/// Some of the rows of one block.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RowSet([u64; WORDS]);

impl RowSet {
    /// Its rows from `first` on: the even ones if `sides[0]`, and the odd ones if `sides[1]`.
    pub(super) fn among(&self, first: usize, sides: [bool; 2]) -> Self {
        let kept = (u64::from(sides[0]) + 2 * u64::from(sides[1])) * (u64::MAX / 3);
        let mut words = self.0.map(|word| word & kept);
        words[..first / 64].fill(0);
        words[first / 64] &= u64::MAX << (first % 64);
        Self(words)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(super) fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub(super) fn pop_first(&mut self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        let bit = self.0[index].trailing_zeros() as usize;
        self.0[index] &= self.0[index] - 1;
        Some(64 * index + bit)
    }
}

/// Asks of a row whether the row `distance` before it has `value`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Probe {
    distance: u16,
    value: u16,
}

impl Probe {
    /// `None` if, from `block`, it would look past the rows that are kept.
    pub(super) fn new(distance: usize, value: usize, block: usize) -> Option<Self> {
        (distance <= block.min(BLOCKS - 1) * BLOCK)
            .then_some(Self { distance: distance as u16, value: value as u16 })
    }

    /// How far into a byte its answer for a block begins: 0 to 7.
    pub(super) fn shift(self) -> usize {
        usize::from(self.distance.wrapping_neg() % 8)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct RowSets(Vec<u8>);

impl RowSets {
    /// One more than the largest value recorded.
    pub(super) fn values(&self) -> usize {
        self.0.len() / STRIDE
    }

    /// Puts `values` in the place of whatever `block` held.
    pub(super) fn record<C: Cell>(&mut self, block: usize, values: &[C]) {
        self.0.resize(self.values().max(largest(values) + 1) * STRIDE, 0);
        let first = block % BLOCKS * BLOCK_BYTES;
        for ring in self.0.chunks_exact_mut(STRIDE) {
            ring[first..first + BLOCK_BYTES].fill(0);
        }
        let bytes = &mut self.0[first..];
        let (eights, rest) = values.as_chunks::<8>();
        let mut set = |byte: usize, values: &[C]| {
            for (bit, value) in values.iter().enumerate() {
                bytes[value.get() * STRIDE + byte] |= 1 << bit;
            }
        };
        eights.iter().enumerate().for_each(|(byte, eight)| set(byte, eight));
        set(eights.len(), rest);
        if first == 0 {
            for ring in self.0.chunks_exact_mut(STRIDE) {
                ring.copy_within(..BLOCK_BYTES, RING_BYTES);
            }
        }
    }

    /// Adds the rows of `block` that have `value` to `rows`.
    pub(super) fn add_to(&self, rows: &mut RowSet, block: usize, value: usize) {
        for (word, bytes) in rows.0.iter_mut().zip(self.words(block * BLOCK, value)) {
            *word |= u64::from_le_bytes(*bytes);
        }
    }

    /// Removes the rows of `block` that any of `probes` is true of. They all have one shift.
    pub(super) fn strike(&self, rows: &mut RowSet, block: usize, probes: &[Probe]) {
        let mut answers = [0; WORDS + 1];
        ask(self, block, probes, &mut answers);
        subtract(rows, &answers, probes.first().map_or(0, |probe| probe.shift()));
    }

    /// The words of a block of rows and one more, from the byte that holds `row`.
    #[inline(always)]
    fn words(&self, row: usize, value: usize) -> &[[u8; 8]] {
        let start = value * STRIDE + row / 8 % RING_BYTES;
        self.0[start..start + BLOCK_BYTES + 8].as_chunks().0
    }
}

vectorised!(
    /// The rows that any of `probes` is true of, before their shift.
    fn ask(sets: &RowSets, block: usize, probes: &[Probe], answers: &mut [u64; WORDS + 1]) {
        let mut any = [0; WORDS + 1];
        for probe in probes {
            let words = sets.words(block * BLOCK - usize::from(probe.distance), probe.value.into());
            for word in 0..any.len() {
                any[word] |= u64::from_le_bytes(words[word]);
            }
        }
        *answers = any;
    }
);

vectorised!(
    fn subtract(rows: &mut RowSet, answers: &[u64; WORDS + 1], shift: usize) {
        for word in 0..WORDS {
            rows.0[word] &= !(answers[word] >> shift | answers[word + 1] << 1 << (63 - shift));
        }
    }
);
