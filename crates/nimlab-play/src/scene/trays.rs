use crate::{groups, hand::Piece};

/// A line of slots. It starts with one row of the board, and keeps the parts if that row splits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tray {
    pub slots: usize,
    pub groups: Vec<Group>,
    /// The slots that the last move emptied.
    pub outlines: Vec<usize>,
    /// The slots that a lifted piece may be carried to.
    pub destinations: Vec<usize>,
    /// Whether it is counted in bundles, and so not in fives.
    pub bundled: bool,
    /// Whether a mirror stands between it and the tray above.
    pub mirrored: bool,
}

/// One row of the board as it is now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub row: usize,
    pub hinted: bool,
    pub spots: Vec<Spot>,
    /// Empty unless groups are shown.
    pub bundles: Vec<Bundle>,
}

/// Pieces of a row that are tied together as a group of 1, 2, 4, 8 …
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bundle {
    pub first: u64,
    pub size: u64,
    /// Whether it is shown as having no partner.
    pub lonely: bool,
}

impl Bundle {
    /// The bundles that the first `pieces` of a row make, largest first.
    pub fn all(pieces: u64) -> impl Iterator<Item = Self> {
        groups::sizes(pieces).map(move |size| Self {
            first: pieces - pieces % (2 * size),
            size,
            lonely: false,
        })
    }
}

/// A piece in its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub piece: Piece,
    pub slot: usize,
    pub lifted: bool,
    /// Whether it is drawn and named unlike the others.
    pub special: bool,
    /// Its tray and slot before the last move, if that move shifted it.
    pub came_from: Option<(usize, usize)>,
}
