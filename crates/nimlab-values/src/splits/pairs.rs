//! The loops over the ways to split some pieces in two.

use std::ops::Range;

use super::space::RareRow;
use crate::{cell::Cell, machine::vectorised};

/// A byte in a table of values, for a value that some move reaches.
pub(super) const REACHED: u8 = u8::MAX;
const CHUNK: usize = 64;

/// The values of the `smaller` parts, and of the parts opposite them in reverse order.
#[inline(always)]
fn sides<C>(values: &[C], pieces: usize, smaller: Range<usize>) -> (&[C], &[C]) {
    if smaller.is_empty() {
        return (&[], &[]);
    }
    (&values[smaller.clone()], &values[pieces + 1 - smaller.end..pieces + 1 - smaller.start])
}

vectorised! {
    /// The first of the `smaller` parts whose split has the value `wanted`.
    pub(super) fn find<C: Cell>(
        values: &[C],
        pieces: usize,
        smaller: Range<usize>,
        wanted: C,
    ) -> Option<usize> {
        let (left, right) = sides(values, pieces, smaller.clone());
        let mut passed = 0;
        for (left, right) in left.as_chunks::<CHUNK>().0.iter().zip(right.as_rchunks::<CHUNK>().1.iter().rev()) {
            let mut any = false;
            for index in 0..CHUNK {
                any |= left[index] ^ wanted == right[CHUNK - 1 - index];
            }
            if any {
                break;
            }
            passed += CHUNK;
        }
        let mut rest = left[passed..].iter().zip(right[..right.len() - passed].iter().rev());
        rest.position(|(&left, &right)| left ^ right == wanted).map(|index| smaller.start + passed + index)
    }
}

vectorised! {
    /// Marks the value of each split. The length of `marks` is a power of two above every value.
    pub(super) fn mark<C: Cell>(values: &[C], pieces: usize, smaller: Range<usize>, marks: &mut [u8]) {
        let Some(last) = marks.len().checked_sub(1) else { return };
        let (left, right) = sides(values, pieces, smaller);
        let ((lefts, left), (right, rights)) = (left.as_chunks::<CHUNK>(), right.as_rchunks::<CHUNK>());
        for (left, right) in lefts.iter().zip(rights.iter().rev()) {
            for index in 0..CHUNK {
                marks[(left[index] ^ right[CHUNK - 1 - index]).get() & last] = REACHED;
            }
        }
        for (&left, &right) in left.iter().zip(right.iter().rev()) {
            marks[(left ^ right).get() & last] = REACHED;
        }
    }
}

/// Like [`mark`], for the splits with a part in `rare` and both parts in `values`.
pub(super) fn mark_rare<C: Cell>(values: &[C], pieces: usize, rare: &[RareRow], marks: &mut [u8]) {
    let Some(last) = marks.len().checked_sub(1) else { return };
    let rare = &rare[..rare.partition_point(|rare| (rare.row as usize) < pieces)];
    let rare = &rare[rare.partition_point(|rare| pieces - rare.row as usize >= values.len())..];
    for rare in rare {
        marks[(values[pieces - rare.row as usize].get() ^ rare.value as usize) & last] = REACHED;
    }
}

/// The least value from `from` on that is not marked. Every value past the table is such.
pub(super) fn least_unmarked(marks: &[u8], from: usize) -> usize {
    let rest = marks.get(from..).unwrap_or_default();
    let full =
        8 * rest.as_chunks::<8>().0.iter().take_while(|&&eight| eight == [REACHED; 8]).count();
    from + full + rest[full..].iter().take_while(|&&mark| mark == REACHED).count()
}
