//! Works out a block of rows with no guessing, in any game.
//!
//! Marking a split's value costs several times what comparing it does. So each row marks its
//! splits with a rare part and some of the others, and then scans the rest for each value that is
//! still missing. Splits whose parts both precede the block are shared among the threads.

use std::ops::Range;

use super::{
    moves::Moves,
    pairs::{self, LANES, REACHED},
    space::Space,
};
use crate::{cell::Cell, machine::VECTOR_GAIN, table::Step};

/// The rows of one thread's job.
const RUN: usize = 2 * LANES;
/// Bounds the memory of a block's tables, in bytes.
const MOST_MARKS: usize = 1 << 24;
/// A row with less work than this is not worth sharing.
const WORTH_SHARING: usize = 1000;
/// Marking one more split saves one comparison for each missing value, so it pays until about this
/// many are left.
const SCANS: usize = VECTOR_GAIN / 2 + 1;

#[derive(Clone, Debug, Default)]
pub(super) struct Direct {
    runs: Vec<Run>,
    /// How many splits of each take a row marks before it scans.
    depth: usize,
    work_per_row: usize,
}

#[derive(Clone, Debug, Default)]
struct Run {
    searches: Vec<Search>,
    /// The marks of some numbers of pieces, each of which several rows may leave.
    shared: [Vec<u8>; LANES],
    work: usize,
}

/// One row's search for its value.
#[derive(Clone, Debug, Default)]
struct Search {
    row: usize,
    marks: Vec<u8>,
    depth: usize,
    /// Every smaller value is reached.
    value: usize,
    scans: usize,
    work: usize,
}

#[derive(Clone, Copy)]
struct Block<'a> {
    moves: &'a Moves,
    space: &'a Space,
    /// Its first row.
    known: usize,
    /// A power of two above every value before it.
    room: usize,
}

impl Direct {
    /// About how long a row takes on so many threads, as work.
    pub(super) fn time_per_row(&self, threads: usize) -> usize {
        self.work_per_row / threads + WORTH_SHARING / 2
    }

    /// Adds at least one row, and returns the work done.
    pub(super) fn extend<C: Cell>(
        &mut self,
        values: &mut Vec<C>,
        moves: &Moves,
        space: &Space,
        step: Step,
    ) -> usize {
        let (known, room) = (values.len(), (step.max + 1).next_power_of_two());
        let block = Block { moves, space, known, room };
        let sharing = step.threads.count() > 1 && self.work_per_row >= WORTH_SHARING;
        let most = if sharing { 2 * RUN * step.threads.count() } else { RUN };
        let rows =
            most.min(step.effort / (self.work_per_row + 1)).min(known / 16).min(MOST_MARKS / room);
        let end = step.rows.min(known + rows.max(1));

        let count = (end - known).div_ceil(RUN);
        if self.runs.len() < count {
            self.runs.resize_with(count, Run::default);
        }
        let runs = &mut self.runs[..count];
        for (run, first) in runs.iter_mut().zip((known..end).step_by(RUN)) {
            run.begin(first..end.min(first + RUN), self.depth);
        }
        step.threads.each(runs, &|run| {
            run.mark(values, block);
            if sharing {
                reached!(LookedAhead);
                run.searches.iter_mut().for_each(|search| search.pass_early_splits(values, block));
            }
        });

        let (mut work, mut scans) = (runs.iter().map(|run| run.work).sum(), 0);
        for search in runs.iter_mut().flat_map(|run| &mut run.searches) {
            search.finish(values, block, sharing);
            values.push(C::new(search.value));
            (work, scans) = (work + search.work + 50, scans + search.scans);
            // The marks of the later rows have no place for such a value.
            if search.value >= room {
                break;
            }
        }
        let added = values.len() - known;
        self.work_per_row = work / added;
        let change = self.depth / 16 + 1;
        let (less, more) = (self.depth.saturating_sub(change), (self.depth + change).min(known));
        self.depth = if scans > SCANS * added { more } else { less };
        work
    }
}

impl Run {
    fn begin(&mut self, rows: Range<usize>, depth: usize) {
        self.searches.resize_with(rows.len(), Search::default);
        for (search, row) in self.searches.iter_mut().zip(rows) {
            *search = Search {
                row,
                depth,
                marks: std::mem::take(&mut search.marks),
                ..Search::default()
            };
        }
        self.work = 0;
    }

    fn mark<C: Cell>(&mut self, values: &[C], block: Block) {
        let Block { moves, space, room, .. } = block;
        for search in &mut self.searches {
            search.marks.clear();
            search.marks.resize(room, 0);
        }
        let (first, depth) = (self.searches[0].row, self.searches[0].depth);
        let rows = first..first + self.searches.len();
        let users = |pieces: usize| {
            moves.splits.iter().map(move |take| pieces + take).filter(|row| rows.contains(row))
        };
        let (Some(least), Some(most)) = (moves.splits.first(), moves.splits.last()) else { return };
        for start in (first.saturating_sub(*most)..rows.end.saturating_sub(*least)).step_by(LANES) {
            for (pieces, shared) in (start..).zip(&mut self.shared) {
                shared.clear();
                shared.resize(users(pieces).next().map_or(0, |_| room), 0);
            }
            pairs::mark_rare(values, start, &space.rare, &mut self.shared);
            for (pieces, shared) in
                (start..).zip(&mut self.shared).filter(|(_, shared)| !shared.is_empty())
            {
                if moves.unequal {
                    // Equal halves may have marked 0. It is easy, so a scan finds any other way.
                    shared[0] = 0;
                }
                let parts = block.early_parts(pieces, 0..depth);
                self.work += space.rare.len() + parts.len();
                pairs::mark(values, pieces, parts, shared);
                for row in users(pieces) {
                    let marks = self.searches[row - first].marks.iter_mut();
                    marks.zip(&*shared).for_each(|(mark, shared)| *mark |= shared);
                    self.work += room / VECTOR_GAIN;
                }
            }
        }
    }
}

impl Search {
    /// Goes on to the least value that no split reaches whose parts both precede the block.
    fn pass_early_splits<C: Cell>(&mut self, values: &[C], block: Block) {
        self.pass(values, block, false);
    }

    /// Goes on to the row's value, once `values` holds all the rows before it.
    fn finish<C: Cell>(&mut self, values: &[C], block: Block, looked_ahead: bool) {
        for value in block.moves.unsplit_values(values, self.row) {
            self.marks[value] = REACHED;
        }
        self.work += 2 * block.moves.shortens.len();
        if looked_ahead {
            if self.marks.get(self.value) != Some(&REACHED) && !self.is_reached_late(values, block)
            {
                return;
            }
            reached!(LookedTooShort);
            self.value += 1;
        }
        self.pass(values, block, true);
    }

    fn pass<C: Cell>(&mut self, values: &[C], block: Block, all_splits: bool) {
        loop {
            self.value = pairs::least_unmarked(&self.marks, self.value);
            if !(all_splits && self.is_reached_late(values, block)
                || self.is_reached_early(values, block))
            {
                return;
            }
            self.value += 1;
        }
    }

    /// By a split that leaves a row of the block.
    fn is_reached_late<C: Cell>(&mut self, values: &[C], block: Block) -> bool {
        let late = |pieces| 1..block.moves.smaller_parts(pieces, block.known).start;
        self.value < block.room
            && block.moves.find_split(values, self.row, self.value, &late, &mut self.work).is_some()
    }

    /// By any other split that is not marked yet.
    fn is_reached_early<C: Cell>(&mut self, values: &[C], block: Block) -> bool {
        let (moves, row, value) = (block.moves, self.row, self.value);
        if value >= block.room || block.space.mask.is_some_and(|mask| mask.is_hard(value, row)) {
            return false;
        }
        let depth = self.depth;
        let unmarked = |pieces| block.early_parts(pieces, depth..row);
        let found = moves.find_split(values, row, value, &unmarked, &mut self.work).is_some();
        self.scans += 1;
        if found && self.scans.is_multiple_of(2 * SCANS) {
            reached!(MarkedDeeper);
            self.depth = row.min(depth + depth / 4 + 16);
            for take in moves.splits.iter().take_while(|&&take| take < row) {
                let parts = block.early_parts(row - take, depth..self.depth);
                self.work += parts.len();
                pairs::mark(values, row - take, parts, &mut self.marks);
            }
        }
        found
    }
}

impl Block<'_> {
    /// The smaller parts of the splits whose parts both precede the block, at these `places` from
    /// the most even split. Uneven ones come last, as most rare rows are short and marked already.
    fn early_parts(self, pieces: usize, places: Range<usize>) -> Range<usize> {
        let all = self.moves.smaller_parts(pieces, self.known);
        all.end.saturating_sub(places.end).max(all.start)..all.end.saturating_sub(places.start)
    }
}
