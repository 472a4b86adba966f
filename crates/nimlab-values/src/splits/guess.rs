//! Guesses that each row is common, so that its value is the least hard one that it does not reach.

use super::{
    moves::Moves,
    numbering::{GUESSABLE, Numbering, PLANES},
    pairs,
    planes::{Groups, LANES, Part, Planes},
    space::{Mask, RareRow},
};
use crate::{
    OctalCode,
    cell::Cell,
    machine::{VECTOR_GAIN, vectorised},
};

/// A ring of this many rows spans the largest take, and `LANES` to either side.
pub(super) const RECENT: usize = (OctalCode::MAX_DIGITS + 2 * LANES).next_power_of_two();
/// Rare rows from here on are not gathered, which bounds the memory of the planes.
pub(super) const DISTANT: usize = if cfg!(test) { 1 << 11 } else { 1 << 18 };
/// So many distant rare rows repay the cost of turning marked bytes into bits.
const WORTH_MARKING: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Guesser {
    numbering: Numbering,
    /// The rare rows too short to be gathered, since the opposite part may not be known yet.
    near: Vec<Part>,
    groups: Groups,
    distant: Vec<RareRow>,
    /// Room for marking the splits of `distant`.
    marks: [Vec<u8>; pairs::LANES],
    /// How many rare rows are in `near`, `groups` and `distant`.
    rare: usize,
    /// The longest rare row in `groups`.
    reach: usize,
    rows: Planes,
    /// No earlier row is left in `rows`.
    oldest: usize,
    /// The hard values that the splits of each recent number of pieces reach.
    splits: Box<[[u64; PLANES]; RECENT]>,
    /// For each plane of `splits`, the first number of pieces that is not gathered yet.
    gathered: [usize; PLANES],
    /// The values of the latest rows.
    recent: [u16; RECENT],
    /// The row to guess.
    next: usize,
    /// The rows before this one are recorded with their true values.
    pub confirmed: usize,
}

impl Guesser {
    pub(super) fn new(mask: Mask) -> Self {
        Self {
            numbering: Numbering::new(mask),
            near: Vec::new(),
            groups: Groups::default(),
            distant: Vec::new(),
            marks: Default::default(),
            rare: 0,
            reach: 0,
            rows: Planes::default(),
            oldest: 0,
            splits: Box::new([[0; PLANES]; RECENT]),
            gathered: [0; PLANES],
            recent: [0; RECENT],
            next: 0,
            confirmed: 0,
        }
    }

    /// Forgets any guesses, and gets ready to go on from `values`, whose last `RECENT` rows are
    /// common. Returns the work done.
    pub(super) fn resume<C: Cell>(
        &mut self,
        values: &[C],
        rare: &[RareRow],
        moves: &Moves,
    ) -> usize {
        for &row in &rare[self.rare..] {
            self.add_rare(row, moves.splits[0]);
        }
        let needed = self.reach + RECENT;
        // Later rows, wrong guesses among them, have taken the place of the oldest.
        self.oldest = self.oldest.max(self.next.saturating_sub(self.rows.length()));
        if self.rows.length() < needed || self.oldest > values.len().saturating_sub(needed) {
            self.rows = Planes::new(needed + needed / 4);
            (self.oldest, self.confirmed) = (0, 0);
        }
        self.next = self
            .confirmed
            .min(values.len() - RECENT)
            .max(values.len().saturating_sub(self.rows.length()));
        let work = 20 * (values.len() - self.next);
        for value in &values[self.next..] {
            let number = self.numbering.of_hard(value.get(), self.next);
            self.push(value.get(), number.filter(|_| self.next > 0));
        }
        self.gathered = [0; PLANES];
        work
    }

    fn add_rare(&mut self, rare: RareRow, smallest_take: usize) {
        let part = Part { row: rare.row, number: self.numbering.of(rare.value as usize) as u32 };
        self.rare += 1;
        if rare.row as usize + smallest_take < LANES {
            self.near.push(part);
        } else if (rare.row as usize) < DISTANT {
            self.groups.add(part);
            self.reach = rare.row as usize;
        } else {
            reached!(DistantRareRow);
            self.distant.push(rare);
        }
    }

    /// Appends up to `count` guesses, which is well below `DISTANT`, and returns the work done.
    /// It stops early at a row that reaches every numbered value.
    pub(super) fn guess<C: Cell>(
        &mut self,
        values: &[C],
        moves: &Moves,
        count: usize,
        guesses: &mut Vec<u16>,
    ) -> usize {
        guess(self, values, moves, count, guesses)
    }

    /// Records the next row, with the number of its value if it is common.
    #[inline(always)]
    fn push(&mut self, value: usize, number: Option<usize>) {
        let row = self.next;
        self.next += 1;
        self.recent[row % RECENT] = value as u16;
        self.splits[(row + LANES) % RECENT] = [0; PLANES];
        self.rows.set(row, number);
        let Some(number) = number else { return };
        for part in &self.near {
            let sum = number ^ part.number as usize;
            self.splits[(row + part.row as usize) % RECENT][sum / 64 % PLANES] |= 1 << (sum % 64);
        }
    }

    /// Adds one plane of the hard values that the distant rare rows reach.
    fn add_distant<C: Cell>(
        &mut self,
        lanes: &mut [u64; LANES],
        values: &[C],
        plane: usize,
        first: usize,
        take: usize,
    ) {
        if self.distant.len() < WORTH_MARKING {
            for rare in &self.distant {
                let opposite = &values[first - rare.row as usize..];
                for ((row, word), value) in (first + take..).zip(&mut *lanes).zip(opposite) {
                    *word |= self.numbering.bit(value.get() ^ rare.value as usize, row, plane);
                }
            }
            return;
        }
        reached!(ManyDistantRows);
        for (first, lanes) in (first..).step_by(pairs::LANES).zip(lanes.chunks_mut(pairs::LANES)) {
            for marks in &mut self.marks {
                marks.clear();
                marks.resize(GUESSABLE, 0);
            }
            pairs::mark_rare(values, first, &self.distant, &mut self.marks);
            for ((row, word), marks) in (first + take..).zip(lanes).zip(&self.marks) {
                for place in 0..64 {
                    let mark =
                        marks[usize::from(self.numbering.hard_value(64 * plane + place, row))];
                    *word |= u64::from(mark & 1) << place;
                }
            }
        }
    }

    /// One plane of the hard values that the next row reaches.
    #[inline(always)]
    fn reached<C: Cell>(
        &mut self,
        values: &[C],
        moves: &Moves,
        plane: usize,
        work: &mut usize,
    ) -> u64 {
        let row = self.next;
        while self.gathered[plane] + moves.splits[0] <= row {
            let first = self.gathered[plane].max(row - moves.splits[moves.splits.len() - 1]);
            let mut lanes = self.rows.gather(&self.groups, plane, first);
            if !self.distant.is_empty() {
                self.add_distant(&mut lanes, values, plane, first, moves.splits[0]);
            }
            for (lane, word) in lanes.into_iter().enumerate() {
                self.splits[(first + lane) % RECENT][plane] |= word;
            }
            self.gathered[plane] = first + LANES;
            *work += LANES
                * (3 * (self.rare + 3 * self.groups.len()) / VECTOR_GAIN + self.distant.len());
        }
        let mut word = 0;
        for take in &moves.splits {
            word |= self.splits[(row - take) % RECENT][plane];
        }
        for take in &moves.shortens {
            word |= self.numbering.bit(self.recent[(row - take) % RECENT].into(), row, plane);
        }
        word
    }
}

vectorised!(
    fn guess<C: Cell>(
        guesser: &mut Guesser,
        values: &[C],
        moves: &Moves,
        count: usize,
        guesses: &mut Vec<u16>,
    ) -> usize {
        let mut work =
            count * (20 + 2 * (guesser.near.len() + moves.splits.len() + moves.shortens.len()));
        'rows: for _ in 0..count {
            for plane in 0..PLANES {
                let reached = guesser.reached(values, moves, plane, &mut work);
                if reached != u64::MAX {
                    let number = 64 * plane + reached.trailing_ones() as usize;
                    let value = guesser.numbering.hard_value(number, guesser.next);
                    guesses.push(value);
                    guesser.push(value.into(), Some(number));
                    continue 'rows;
                }
            }
            break;
        }
        work
    }
);
