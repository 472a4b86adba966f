use std::fmt;

use crate::Sequence;

/// Which values occur where, on a grid small enough to draw.
///
/// Each column stands for a run of neighbouring rows, and each level for a run of values. Level 0
/// is the value 0 alone, so that safe rows can be told from all others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plot {
    /// The last row shown.
    pub last: u64,
    /// The largest value up to that row.
    pub max: u64,
    /// The width of the grid.
    pub columns: usize,
    /// The height of the grid.
    pub levels: usize,
    /// Column by column, lowest level first.
    filled: Vec<bool>,
}

impl Plot {
    /// The known rows up to `last`, on at most `columns` by `levels` cells. A column of more than
    /// `samples` rows shows that many of them, so the work is at most `columns * samples` look-ups.
    ///
    /// # Panics
    /// If `levels` is below 2.
    pub fn new(
        sequence: &Sequence,
        last: u64,
        columns: usize,
        levels: usize,
        samples: u64,
    ) -> Self {
        assert!(levels >= 2);
        let rows = sequence.rows().min(last.saturating_add(1));
        let last = rows.saturating_sub(1);
        let max = sequence.max_to(last);
        let columns = rows.min(columns as u64) as usize;
        let levels = (max + 1).min(levels as u64) as usize;
        let share = |of: u64, part: u64, whole: u64| {
            (u128::from(of) * u128::from(part) / u128::from(whole)) as u64
        };
        let mut filled = vec![false; columns * levels];
        for (column, cells) in (0..).zip(filled.chunks_mut(levels)) {
            let first = share(rows, column, columns as u64);
            let width = share(rows, column + 1, columns as u64) - first;
            for sample in 0..width.min(samples) {
                // Evenly spaced samples could keep step with the period, and miss most values.
                let scattered = || (sample.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 1) % width;
                let value =
                    sequence.value(first + if width <= samples { sample } else { scattered() });
                let level = value
                    .checked_sub(1)
                    .map_or(0, |below| 1 + share(levels as u64 - 1, below, max));
                cells[level as usize] = true;
            }
        }
        Self { last, max, columns, levels, filled }
    }

    /// SVG path data that fills the cells of the safe rows. A cell is a unit square, and the
    /// highest level lies along `y = 0`.
    pub fn safe_path(&self) -> impl fmt::Display {
        fmt::from_fn(|f| self.write_path(f, 0, 1))
    }

    /// The same for all other rows.
    pub fn value_path(&self) -> impl fmt::Display {
        fmt::from_fn(|f| self.write_path(f, 1, self.levels))
    }

    /// Level by level, as most patterns run along the rows.
    fn write_path(&self, f: &mut fmt::Formatter<'_>, low: usize, high: usize) -> fmt::Result {
        for level in low..high {
            let mut run = 0;
            for column in 0..=self.columns {
                if self.filled.get(column * self.levels + level) == Some(&true) {
                    run += 1;
                } else if run > 0 {
                    write!(f, "M{column} {}h-{run}v1h{run}z", self.levels - 1 - level)?;
                    run = 0;
                }
            }
        }
        Ok(())
    }
}
