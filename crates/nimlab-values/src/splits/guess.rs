//! Guesses that each row is common, so that its value is the least hard one that it does not reach.
//!
//! The hard values are numbered in order, and a set of them is a bit set in *planes* of 64. Each
//! common row is kept as the set of its one value. For a rare part, the opposite parts of many
//! neighbouring splits then lie side by side, and are gathered with a few vector ORs.

use super::{
    moves::Moves,
    pairs,
    space::{Mask, RareRow},
};
use crate::{
    OctalCode,
    cell::Cell,
    machine::{VECTOR_GAIN, vectorised},
};

const PLANES: usize = 8;
/// Only values below this are guessed. Past it, marking bytes is faster than gathering bits.
pub(super) const GUESSABLE: usize = 2 * 64 * PLANES;
/// How many neighbouring numbers of pieces are gathered at once.
const LANES: usize = 32;
/// A ring of this many rows spans the largest take, and `LANES` to either side.
pub(super) const RECENT: usize = (OctalCode::MAX_DIGITS + 2 * LANES).next_power_of_two();
/// Rare rows from here on are marked as bytes instead, which bounds the memory of the planes.
pub(super) const DISTANT: usize = if cfg!(test) { 1 << 11 } else { 1 << 18 };

#[derive(Clone, Debug)]
pub(super) struct Guesser {
    pub mask: Mask,
    /// The hard values in order, for even rows and for odd rows.
    hard: Vec<[u16; 2]>,
    /// The rare rows too short to be gathered, since the opposite part may not be known yet.
    near: Vec<Part>,
    groups: Vec<Group>,
    distant: Vec<RareRow>,
    marks: [Vec<u8>; pairs::LANES],
    /// How many rare rows are among those three, and the last that is gathered.
    rare: (usize, usize),
    rows: Planes,
    /// The hard values that the splits of each recent number of pieces reach.
    splits: Box<[[u64; PLANES]; RECENT]>,
    /// For each plane of `splits`, the first number of pieces that is not gathered yet.
    gathered: [usize; PLANES],
    recent: [u16; RECENT],
    next: usize,
    /// The rows before this one are recorded with their true values.
    pub confirmed: usize,
}

/// A rare row, with the number of its value.
#[derive(Clone, Copy, Debug)]
struct Part {
    row: u32,
    number: u32,
}

/// The rare rows whose numbers have one place within a plane.
#[derive(Clone, Debug)]
struct Group {
    place: usize,
    parts: Vec<Part>,
}

/// A ring of the latest rows for each plane, followed by a copy of its first `LANES`.
#[derive(Clone, Debug, Default)]
struct Planes {
    words: Vec<u64>,
    /// A power of two.
    length: usize,
    count: usize,
}

impl Guesser {
    pub(super) fn new(mask: Mask) -> Self {
        let mut hard = vec![[0; 2]; GUESSABLE / 2];
        for value in 0..GUESSABLE {
            for side in (0..2).filter(|&side| mask.is_hard(value, side)) {
                hard[number(mask, value)][side] = value as u16;
            }
        }
        Self {
            mask,
            hard,
            near: Vec::new(),
            groups: Vec::new(),
            distant: Vec::new(),
            marks: Default::default(),
            rare: (0, 0),
            rows: Planes::default(),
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
        let reach_before = self.rare.1;
        for &row in &rare[self.rare.0..] {
            self.add_rare(row, moves.splits[0]);
        }
        let reach = self.rare.1 + RECENT;
        let mut from = self.confirmed.min(values.len() - RECENT);
        if self.rows.length < reach {
            self.rows =
                Planes { length: (reach + reach / 4).next_power_of_two(), ..Planes::default() };
            from = 0;
        } else if self.rare.1 > reach_before && self.next > self.rows.length
            || self.next + reach > values.len() + self.rows.length
        {
            from = 0;
        }
        self.next = from.max(values.len().saturating_sub(self.rows.length));
        let work = 20 * (values.len() - self.next);
        for value in &values[self.next..] {
            let is_part = self.next > 0 && self.mask.is_hard(value.get(), self.next);
            self.push(value.get(), is_part.then(|| number(self.mask, value.get())));
        }
        self.gathered = [0; PLANES];
        work
    }

    fn add_rare(&mut self, rare: RareRow, smallest_take: usize) {
        let part = Part { row: rare.row, number: number(self.mask, rare.value as usize) as u32 };
        self.rare.0 += 1;
        if rare.row as usize + smallest_take < LANES {
            self.near.push(part);
        } else if (rare.row as usize) < DISTANT {
            // In the order of the Gray code, neighbouring groups differ in few bits.
            let rank = |place: usize| (0..6).fold(0, |rank, shift| rank ^ place >> shift);
            let place = part.number as usize % 64;
            let index = self.groups.partition_point(|group| rank(group.place) < rank(place));
            if self.groups.get(index).is_none_or(|group| group.place != place) {
                self.groups.insert(index, Group { place, parts: Vec::new() });
            }
            self.groups[index].parts.push(part);
            self.rare.1 = rare.row as usize;
        } else {
            reached!(DistantRareRow);
            self.distant.push(rare);
        }
    }

    /// Appends up to `count` guesses, and returns the work done. `values` may lack the last
    /// `DISTANT - RECENT` rows.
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
        for (first, lanes) in (first..).step_by(pairs::LANES).zip(lanes.chunks_mut(pairs::LANES)) {
            for marks in &mut self.marks {
                marks.clear();
                marks.resize(GUESSABLE, 0);
            }
            pairs::mark_rare(values, first, &self.distant, &mut self.marks);
            for ((row, word), marks) in (first + take..).zip(lanes).zip(&self.marks) {
                for (place, hard) in self.hard[64 * plane..][..64].iter().enumerate() {
                    *word |= u64::from(marks[usize::from(hard[row % 2])] & 1) << place;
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
            let mut lanes = gather(&self.rows, &self.groups, plane, first);
            if !self.distant.is_empty() {
                self.add_distant(&mut lanes, values, plane, first, moves.splits[0]);
            }
            for (lane, word) in lanes.into_iter().enumerate() {
                self.splits[(first + lane) % RECENT][plane] |= word;
            }
            self.gathered[plane] = first + LANES;
            *work += LANES
                * (3 * (self.rare.0 + 3 * self.groups.len()) / VECTOR_GAIN + self.distant.len());
        }
        let mut word = 0;
        for take in &moves.splits {
            word |= self.splits[(row - take) % RECENT][plane];
        }
        for take in &moves.shortens {
            word |= bit(self.mask, self.recent[(row - take) % RECENT].into(), row, plane);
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
                    let value = guesser.hard[number][guesser.next % 2];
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

vectorised!(
    /// One plane of the hard values that `groups` reach from `first` pieces, and from the next few.
    fn gather(rows: &Planes, groups: &[Group], plane: usize, first: usize) -> [u64; LANES] {
        // The lanes hold their sets xored with `place`, so a group is added as it stands.
        let (mut lanes, mut place) = ([0; LANES], 0);
        for group in groups {
            xor_members(&mut lanes, place ^ group.place);
            place = group.place;
            for part in &group.parts {
                if let Some(words) =
                    rows.lanes(plane ^ (part.number as usize / 64), first - part.row as usize)
                {
                    for lane in 0..LANES {
                        lanes[lane] |= words[lane];
                    }
                }
            }
        }
        xor_members(&mut lanes, place);
        lanes
    }
);

/// Xors each member of each set with `by`, which is below 64.
#[inline(always)]
fn xor_members(sets: &mut [u64; LANES], mut by: usize) {
    const LOWER: [u64; 6] = [
        u64::MAX / 3,
        u64::MAX / 5,
        u64::MAX / 0x11,
        u64::MAX / 0x101,
        u64::MAX / 0x1_0001,
        u64::MAX >> 32,
    ];
    while by != 0 {
        let bit = by.trailing_zeros();
        let (lower, width) = (LOWER[bit as usize], 1 << bit);
        for set in &mut *sets {
            *set = (*set & lower) << width | (*set >> width) & lower;
        }
        by &= by - 1;
    }
}

/// Drops the mask's lowest bit, which the other bits of a hard value decide. That keeps the order
/// of the hard values, and the number of an xor is the xor of the numbers.
#[inline(always)]
fn number(mask: Mask, value: usize) -> usize {
    let below = !mask.bits & (mask.bits - 1);
    value & below | value >> 1 & !below
}

/// One plane of the set that holds `value` if that is hard in `row`.
#[inline(always)]
fn bit(mask: Mask, value: usize, row: usize, plane: usize) -> u64 {
    let number = number(mask, value);
    u64::from(mask.is_hard(value, row) & (number / 64 == plane)) << (number % 64)
}

impl Planes {
    #[inline(always)]
    fn set(&mut self, row: usize, number: Option<usize>) {
        let stride = self.length + LANES;
        let (plane, word) = number.map_or((0, 0), |number| (number / 64, 1 << (number % 64)));
        if plane >= self.count {
            self.count = plane + 1;
            self.words.resize(self.count * stride, 0);
        }
        let slot = row & (self.length - 1);
        for other in 0..self.count {
            let word = if other == plane { word } else { 0 };
            self.words[other * stride + slot] = word;
            if slot < LANES {
                self.words[other * stride + self.length + slot] = word;
            }
        }
    }

    /// `None` for a plane that no row has used.
    #[inline(always)]
    fn lanes(&self, plane: usize, first: usize) -> Option<&[u64; LANES]> {
        self.words.get(plane * (self.length + LANES) + (first & (self.length - 1))..)?.first_chunk()
    }
}
