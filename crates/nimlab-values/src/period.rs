use crate::HeapGame;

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

    /// The least period, with its least start, that `values` prove for `game`.
    pub(crate) fn proved_by(values: &[u32], game: &HeapGame) -> Option<Self> {
        let rows = values.len();
        let back = |distance: usize| values[rows - 1 - distance];
        // The Z-algorithm, from the end: `agree[shift]` is how many of the last values equal
        // those `shift` rows before them. `window` is the match that reaches back furthest.
        let mut agree = vec![0; rows];
        let mut window = 0..0;
        for shift in 1..rows {
            let mut run = 0;
            if window.contains(&shift) {
                run = (window.end - shift).min(agree[shift - window.start] as usize);
            }
            while shift + run < rows && back(run) == back(shift + run) {
                run += 1;
            }
            agree[shift] = run as u32;
            if shift + run > window.end {
                window = shift..shift + run;
            }
            let (start, length) = ((rows - shift - run) as u64, shift as u64);
            if game.rows_to_prove(start, length)? <= rows as u64 {
                return Some(Self { start, length });
            }
        }
        None
    }
}
