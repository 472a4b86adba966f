//! Gathers the hard values that splits with a rare part reach.
//!
//! Each common row is kept as the bit set of its one value's [number](super::numbering). For a
//! rare part, the opposite parts of many neighbouring splits then lie side by side, and are
//! gathered with a few vector ORs.

use crate::machine::vectorised;

/// How many neighbouring numbers of pieces are gathered at once.
pub(super) const LANES: usize = 32;

/// A rare row, with the number of its value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub row: u32,
    pub number: u32,
}

/// Rare rows, sorted for gathering.
#[derive(Clone, Debug, Default)]
pub(super) struct Groups(Vec<Group>);

/// The rare rows whose numbers have one place within a plane.
#[derive(Clone, Debug)]
struct Group {
    place: usize,
    parts: Vec<Part>,
}

/// A ring of the latest rows for each plane, followed by a copy of its first `LANES`.
#[derive(Clone, Debug, Default)]
pub(super) struct Planes {
    words: Vec<u64>,
    /// A power of two.
    length: usize,
    count: usize,
}

impl Groups {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn add(&mut self, part: Part) {
        // In the order of the Gray code, neighbouring groups differ in few bits.
        let rank = |place: usize| (0..6).fold(0, |rank, shift| rank ^ place >> shift);
        let place = part.number as usize % 64;
        let index = self.0.partition_point(|group| rank(group.place) < rank(place));
        if self.0.get(index).is_none_or(|group| group.place != place) {
            self.0.insert(index, Group { place, parts: Vec::new() });
        }
        self.0[index].parts.push(part);
    }
}

impl Planes {
    /// Room for at least the latest `rows`.
    pub(super) fn new(rows: usize) -> Self {
        Self { length: rows.next_power_of_two(), ..Self::default() }
    }

    pub(super) fn length(&self) -> usize {
        self.length
    }

    /// One plane of the hard values that `groups` reach from `first` pieces, and from the next few.
    pub(super) fn gather(&self, groups: &Groups, plane: usize, first: usize) -> [u64; LANES] {
        gather(self, groups, plane, first)
    }

    /// Records a row, with the number of its value if it is common.
    #[inline(always)]
    pub(super) fn set(&mut self, row: usize, number: Option<usize>) {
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

vectorised!(
    fn gather(rows: &Planes, groups: &Groups, plane: usize, first: usize) -> [u64; LANES] {
        // The lanes hold their sets xored with `place`, so a group is added as it stands.
        let (mut lanes, mut place) = ([0; LANES], 0);
        for group in &groups.0 {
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
