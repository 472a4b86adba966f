//! Where each slot of each tray goes, for looks whose rows are lines.

use nimlab_play::scene::Tray;

use super::geometry::{CELL, FINGER_CELL, Point, Rect, SMALLEST_CELL, Size};

pub const MARGIN: i32 = 24;
/// The thickness of the board, seen along its front.
pub const EDGE: i32 = 12;
/// The room that a count takes beside its tray.
const LABEL: i32 = 84;
const BETWEEN_FIVES: i32 = 24;
/// In pixels.
const AMPLE_CELL: i32 = 72;

#[derive(PartialEq)]
pub struct Layout {
    pub size: Size,
    pub trays: Vec<TrayLayout>,
}

#[derive(PartialEq)]
pub struct TrayLayout {
    pub frame: Rect,
    /// The middle of the count.
    pub label: Point,
    /// Each slot's middle, and the degrees that its piece is turned.
    pub slots: Vec<(Point, i32)>,
}

/// What a layout has to fit.
#[derive(Clone, Copy)]
pub struct Fit<'a> {
    pub trays: &'a [Tray],
    pub room: Size,
    pub labelled: bool,
}

/// The measures of trays that lie one under another.
pub struct Lines {
    /// Around a tray's slots.
    pub padding: i32,
    /// Between trays.
    pub gap: i32,
    pub height: i32,
    /// Whether a little space follows every fifth piece.
    pub in_fives: bool,
    /// The room under each line for labels. With `None`, a tray's label stands beside it.
    pub caption: Option<i32>,
    /// The line and column of each slot, when lines wrap after so many.
    pub cells: fn(&Tray, usize) -> Vec<(usize, usize)>,
}

impl Fit<'_> {
    pub fn most_slots(&self) -> usize {
        self.trays.iter().map(|tray| tray.slots).max().unwrap_or(0).max(1)
    }

    /// The lengths at which a row may wrap: in fives or, with bundles, at a power of two. Bundles lie
    /// largest first, so each then fills whole lines or lies within one, and is always a rectangle.
    pub fn wraps(&self, longest: usize) -> Vec<usize> {
        let is_wrap = |&length: &usize| {
            if self.is_bundled() { length.is_power_of_two() } else { length % 5 == 0 }
        };
        (4..longest).filter(is_wrap).chain([longest]).collect()
    }

    fn is_bundled(&self) -> bool {
        self.trays.iter().any(|tray| tray.bundled)
    }

    /// The wrap whose drawing, of `size_at` it, has the largest pieces, unless all are too small.
    /// An unbroken row is easier to read, above all where it matters which pieces are `neighbours`.
    pub fn best_wrap(
        &self,
        longest: usize,
        neighbours: bool,
        size_at: &dyn Fn(usize) -> Size,
    ) -> Option<usize> {
        let appeal = |wrap: usize| match size_at(wrap).cell_within(self.room) {
            cell if cell < SMALLEST_CELL && self.labelled => 0,
            cell if cell < FINGER_CELL && self.labelled && !neighbours => {
                cell * if wrap < longest { 4 } else { 6 }
            }
            // Pieces that are large enough gain nothing from being larger, so their row stays whole.
            cell if wrap < longest && self.labelled && !neighbours => cell.min(AMPLE_CELL) * 7,
            cell if wrap < longest => cell * if neighbours { 5 } else { 7 },
            cell => cell * 10,
        };
        let appealing = self
            .wraps(longest)
            .into_iter()
            .map(|wrap| (appeal(wrap), wrap))
            .filter(|&(appeal, _)| appeal > 0);
        appealing.max().map(|(_, wrap)| wrap)
    }
}

impl Lines {
    pub const PLAIN: Self = Self {
        padding: 8,
        gap: 16,
        height: CELL,
        in_fives: false,
        caption: None,
        cells: |tray, wrap| (0..tray.slots.max(1)).map(|slot| (slot / wrap, slot % wrap)).collect(),
    };

    /// The layout with the largest pieces, for rows of up to `longest`. If none fits, it will scroll.
    pub fn best(&self, fit: Fit, longest: usize) -> Layout {
        let size_at = |wrap| self.wrapped(fit, wrap).size;
        let wraps = fit.wraps(longest);
        let scrolling = || {
            wraps.iter().copied().rfind(|&wrap| size_at(wrap).cell_across(fit.room) >= FINGER_CELL)
        };
        let wrap = fit.best_wrap(longest, self.caption.is_some(), &size_at).or_else(scrolling);
        self.wrapped(fit, wrap.unwrap_or(wraps[0]))
    }

    pub fn wrapped(&self, fit: Fit, wrap: usize) -> Layout {
        let Self { padding, gap, .. } = *self;
        let line = self.height + self.caption.filter(|_| fit.labelled).unwrap_or(0);
        let left = MARGIN + if fit.labelled && self.caption.is_none() { LABEL } else { 0 };
        let between_fives = if self.in_fives && !fit.is_bundled() { BETWEEN_FIVES } else { 0 };
        let start_of = |column: usize| column as i32 * CELL + column as i32 / 5 * between_fives;

        let (mut top, mut right) = (MARGIN, left);
        let trays = fit.trays.iter().map(|tray| {
            let cells = (self.cells)(tray, wrap);
            let columns = cells.iter().map(|&(_, column)| column + 1).max().unwrap_or(1);
            let lines = cells.last().map_or(1, |&(line, _)| line as i32 + 1);
            let (width, height) =
                (start_of(columns - 1) + CELL + 2 * padding, lines * line + 2 * padding);
            let frame = Rect { x: left, y: top, width, height };
            (top, right) = (top + height + gap, right.max(left + width));
            let middle = |(index, column): (usize, usize)| Point {
                x: frame.x + padding + start_of(column) + CELL / 2,
                y: frame.y + padding + index as i32 * line + self.height / 2,
            };
            let label = Point { x: left - (LABEL + MARGIN) / 2, y: middle((0, 0)).y };
            TrayLayout {
                frame,
                label,
                slots: cells.into_iter().map(|cell| (middle(cell), 0)).collect(),
            }
        });
        let trays = trays.collect();
        Layout { size: Size { width: right + MARGIN, height: top - gap + MARGIN + EDGE }, trays }
    }
}

impl Layout {
    pub fn whole(&self) -> Rect {
        Rect { x: 0, y: 0, width: self.size.width, height: self.size.height }
    }

    pub fn frames(&self) -> impl Iterator<Item = Rect> {
        self.trays.iter().map(|tray| tray.frame)
    }
}
