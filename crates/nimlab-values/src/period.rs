/// Every row from `start` on has the same value as the row `length` further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The first row that repeats.
    pub start: u64,
    /// The distance between repeats.
    pub length: u64,
}

impl Period {
    /// The shortest row that the period gives the same value as `row`.
    pub fn fold(self, row: u64) -> u64 {
        match row.checked_sub(self.start) {
            Some(past) if past >= self.length => self.start + past % self.length,
            _ => row,
        }
    }
}
