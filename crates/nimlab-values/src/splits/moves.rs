use std::ops::Range;

use super::pairs;
use crate::{OctalCode, cell::Cell, machine::VECTOR_GAIN};

/// The moves of a game whose rows may split, as the amounts taken by each kind of move.
#[derive(Clone, Debug, Default)]
pub(super) struct Moves {
    empties: Vec<usize>,
    pub shortens: Vec<usize>,
    pub splits: Vec<usize>,
    /// Whether the two parts must differ.
    pub unequal: bool,
}

/// A move that any long enough row has. It leaves a part with the value `fixed`, which may be no
/// part at all, beside the row `distance` shorter than the one moved from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub distance: usize,
    pub fixed: usize,
}

impl Moves {
    pub(super) fn octal(code: &OctalCode) -> Self {
        let mut moves = Self::default();
        for (take, digit) in code.digits() {
            let kinds = [
                (digit.may_empty(), &mut moves.empties),
                (digit.may_shorten(), &mut moves.shortens),
                (digit.may_split(), &mut moves.splits),
            ];
            for (_, takes) in kinds.into_iter().filter(|(allowed, _)| *allowed) {
                takes.push(take as usize);
            }
        }
        moves
    }

    pub(super) fn grundy() -> Self {
        Self { splits: vec![0], unequal: true, ..Self::default() }
    }

    /// The smaller parts of those splits of `pieces` whose parts are both below `known`.
    pub(super) fn smaller_parts(&self, pieces: usize, known: usize) -> Range<usize> {
        let end = (pieces + 2 - usize::from(self.unequal)) / 2;
        (pieces + 1).saturating_sub(known).max(1).min(end)..end
    }

    /// The values that `row` reaches without a split.
    pub(super) fn unsplit_values<C: Cell>(
        &self,
        values: &[C],
        row: usize,
    ) -> impl Iterator<Item = usize> {
        let shortened = self.shortens.iter().take_while(move |&&take| take < row);
        shortened
            .map(move |take| values[row - take].get())
            .chain(self.empties.contains(&row).then_some(0))
    }

    /// A move that takes `row` to `value` and leaves one row.
    pub(super) fn find_shortening<C: Cell>(
        &self,
        values: &[C],
        row: usize,
        value: usize,
    ) -> Option<Move> {
        let fits = |&&take: &&usize| take < row && values[row - take].get() == value;
        self.shortens.iter().find(fits).map(|&distance| Move { distance, fixed: 0 })
    }

    /// A move that takes `row` to `value` and leaves two rows, the smaller of them among
    /// `parts(pieces left)`. The takes share the search in turns, since some may never succeed.
    pub(super) fn find_split<C: Cell>(
        &self,
        values: &[C],
        row: usize,
        value: usize,
        parts: &dyn Fn(usize) -> Range<usize>,
        work: &mut usize,
    ) -> Option<Move> {
        let mut turn = 0..if self.splits.len() == 1 { row } else { 512 };
        loop {
            let mut more = false;
            for &take in self.splits.iter().take_while(|&&take| take < row) {
                let all = parts(row - take);
                let some = all.start + turn.start..all.end.min(all.start + turn.end);
                more |= some.end < all.end;
                let found = pairs::find(values, row - take, some.clone(), C::new(value));
                *work += 16 + (some.start..found.unwrap_or(some.end)).len() / VECTOR_GAIN;
                if let Some(part) = found {
                    return Some(Move { distance: take + part, fixed: values[part].get() });
                }
            }
            if !more {
                return None;
            }
            turn = turn.end..2 * turn.end;
        }
    }
}
