/// The side of one piece's cell, in a drawing's units.
pub const CELL: i32 = 100;
/// In pixels: with smaller cells than this, a board scrolls instead.
pub const SMALLEST_CELL: i32 = 27;
/// In pixels: the cell that a fingertip needs.
pub const FINGER_CELL: i32 = 44;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Size {
    /// The pixels to a cell when a drawing of this size is as wide as `room`.
    pub fn cell_across(self, room: Self) -> i32 {
        room.width * CELL / self.width.max(1)
    }

    /// The pixels to a cell when a drawing of this size just fits in `room`.
    pub fn cell_within(self, room: Self) -> i32 {
        self.cell_across(room).min(room.height * CELL / self.height.max(1))
    }
}

impl Rect {
    pub fn grown(self, by: i32) -> Self {
        Self {
            x: self.x - by,
            y: self.y - by,
            width: self.width + 2 * by,
            height: self.height + 2 * by,
        }
    }
}
