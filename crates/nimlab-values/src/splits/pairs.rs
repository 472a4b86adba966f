//! The loops over the ways to split some pieces in two.

use std::ops::Range;

use super::space::RareRow;
use crate::{
    cell::Cell,
    machine::{VECTOR_GAIN, vectorised},
};

/// A byte in a table of values, for a value that some move reaches.
pub(super) const REACHED: u8 = u8::MAX;
/// How many neighbouring numbers of pieces have their rare splits marked together.
pub(super) const LANES: usize = 16;
const BATCH: usize = 256;

/// The values of the `smaller` parts, and of the parts opposite them in reverse order.
#[inline(always)]
fn sides<C>(values: &[C], pieces: usize, smaller: Range<usize>) -> (&[C], &[C]) {
    if smaller.is_empty() {
        return (&[], &[]);
    }
    (&values[smaller.clone()], &values[pieces + 1 - smaller.end..pieces + 1 - smaller.start])
}

vectorised!(
    /// The first of the `smaller` parts whose split has the value `wanted`.
    pub(super) fn find<C: Cell>(
        values: &[C],
        pieces: usize,
        smaller: Range<usize>,
        wanted: C,
    ) -> Option<usize> {
        let (left, right) = sides(values, pieces, smaller.clone());
        let index = match left.len() {
            64.. if VECTOR_GAIN > 1 => find_by::<C, 64>(left, right, wanted),
            16.. if VECTOR_GAIN > 1 => find_by::<C, 16>(left, right, wanted),
            _ => left
                .iter()
                .zip(right.iter().rev())
                .position(|(&left, &right)| left ^ right == wanted),
        };
        Some(smaller.start + index?)
    }
);

/// Compares `N` pairs at a time, with no branch among them. There must be at least `N`.
#[inline(always)]
fn find_by<C: Cell, const N: usize>(left: &[C], right: &[C], wanted: C) -> Option<usize> {
    let mut passed = 0;
    for (left, right) in left.as_chunks::<N>().0.iter().zip(right.as_rchunks::<N>().1.iter().rev())
    {
        let mut any = false;
        for index in 0..N {
            any |= left[index] ^ wanted == right[N - 1 - index];
        }
        if any {
            break;
        }
        passed += N;
    }
    let passed = passed.min(left.len() - N);
    let left: &[C; N] = left[passed..].first_chunk()?;
    let right: &[C; N] = right[..right.len() - passed].last_chunk()?;
    let places: [u16; N] = const {
        let (mut places, mut index) = ([0; N], 0);
        while index < N {
            places[index] = index as u16;
            index += 1;
        }
        places
    };
    let mut first = u16::MAX;
    for index in 0..N {
        let miss = u16::from(left[index] ^ wanted != right[N - 1 - index]).wrapping_neg();
        first = first.min(places[index] | miss);
    }
    (first != u16::MAX).then(|| passed + usize::from(first))
}

vectorised!(
    /// Marks the value of each split.
    pub(super) fn mark<C: Cell>(
        values: &[C],
        pieces: usize,
        smaller: Range<usize>,
        marks: &mut [u8],
    ) {
        // Working the values out apart from storing them lets the first half use vectors.
        let (left, right) = sides(values, pieces, smaller);
        let mut sums = [C::new(0); BATCH];
        for (left, right) in left.chunks(BATCH).zip(right.rchunks(BATCH)) {
            let sums = &mut sums[..left.len()];
            for ((sum, &left), &right) in sums.iter_mut().zip(left).zip(right.iter().rev()) {
                *sum = left ^ right;
            }
            scatter(sums, |sum| *sum, marks);
        }
    }
);

vectorised!(
    /// Marks the splits of `first` pieces, and of the next few, that have a part in `rare` and both
    /// parts in `values`. Each number of pieces has its own table, and is skipped if that is empty.
    pub(super) fn mark_rare<C: Cell>(
        values: &[C],
        first: usize,
        rare: &[RareRow],
        tables: &mut [Vec<u8>; LANES],
    ) {
        let below = |row: usize| rare.partition_point(|rare| (rare.row as usize) < row);
        let end = below(first);
        let start = below((first + LANES).saturating_sub(values.len())).min(end);
        let mut sums = [[C::new(0); LANES]; BATCH];
        for rare in rare[start..end].chunks(BATCH) {
            let sums = &mut sums[..rare.len()];
            for (sums, rare) in sums.iter_mut().zip(rare) {
                let opposite = &values[first - rare.row as usize..][..LANES];
                *sums = std::array::from_fn(|lane| opposite[lane] ^ C::new(rare.value as usize));
            }
            for (lane, marks) in
                tables.iter_mut().enumerate().filter(|(_, marks)| !marks.is_empty())
            {
                scatter(sums, |sums| sums[lane % LANES], marks);
            }
        }
        // At either end of the list, only some lanes have an opposite part.
        for rare in rare[..start].iter().chain(&rare[end..below(first + LANES)]) {
            for (pieces, marks) in
                (first..).zip(&mut *tables).filter(|(_, marks)| !marks.is_empty())
            {
                let opposite = pieces.saturating_sub(rare.row as usize);
                if (1..values.len()).contains(&opposite) {
                    marks[values[opposite].get() ^ rare.value as usize] = REACHED;
                }
            }
        }
    }
);

#[inline(always)]
fn scatter<Item, C: Cell>(items: &[Item], value: impl Fn(&Item) -> C, marks: &mut [u8]) {
    let (eights, rest) = items.as_chunks::<8>();
    for eight in eights {
        for item in eight {
            marks[value(item).get()] = REACHED;
        }
    }
    for item in rest {
        marks[value(item).get()] = REACHED;
    }
}

/// The least value from `from` on that is not marked. Every value past the table is such.
pub(super) fn least_unmarked(marks: &[u8], from: usize) -> usize {
    let rest = marks.get(from..).unwrap_or_default();
    let full =
        8 * rest.as_chunks::<8>().0.iter().take_while(|&&eight| eight == [REACHED; 8]).count();
    from + full + rest[full..].iter().take_while(|&&mark| mark == REACHED).count()
}
