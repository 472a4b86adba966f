use crate::{HeapGame, MAX_ROW, Period, TakeSet, plain};

/// The nim-values of one game, computed as far as they have been asked for.
#[derive(Clone, Debug)]
pub struct Sequence {
    game: HeapGame,
    values: Vec<u32>,
    period: Option<Period>,
}

/// A row lies past the budget of computed rows, and no period is proved within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no period is proved within the {longest} rows that can be computed")]
pub struct OutOfReach {
    /// The longest row that can be answered.
    pub longest: u64,
}

impl Sequence {
    /// A sequence with nothing computed yet.
    pub fn new(game: HeapGame) -> Self {
        Self { game, values: Vec::new(), period: None }
    }

    /// The game whose values these are.
    pub fn game(&self) -> &HeapGame {
        &self.game
    }

    /// The least period and its least start, once that is proved.
    pub fn period(&self) -> Option<Period> {
        match self.take_range() {
            Some((_, MAX_ROW)) => None,
            Some((low, high)) => Some(Period { start: 0, length: low + high }),
            None => self.period,
        }
    }

    /// Computes until the value of every row up to `row` is known.
    pub fn reach(&mut self, row: u64) -> Result<(), OutOfReach> {
        if self.knows(row) {
            return Ok(());
        }
        let longest = self.game.row_budget();
        if row > longest && !self.game.may_prove_period() {
            return Err(OutOfReach { longest });
        }
        while !self.knows(row) {
            let known = self.values.len();
            if known as u64 > longest {
                return Err(OutOfReach { longest });
            }
            // Growing by a share keeps all the searches for a period linear in the rows.
            let rows = (known + known / 2 + 64).min(longest as usize + 1);
            plain::extend(&mut self.values, &self.game, rows);
            self.period = Period::proved_by(&self.values, &self.game);
        }
        Ok(())
    }

    /// The nim-value of a row.
    ///
    /// # Panics
    /// If [`reach`](Self::reach) has not got that far.
    #[inline]
    pub fn value(&self, row: u64) -> u64 {
        match self.take_range() {
            Some((1, high)) if row <= high => row,
            // Taking `low` to `high` gives `low` zeros, `low` ones and so on, every `low + high` rows.
            Some((low, high)) => row % (low + high) / low,
            None => self.values[self.period.map_or(row, |period| period.fold(row)) as usize].into(),
        }
    }

    /// The amounts in `takes`, ascending, that leave `row` with the value `wanted`.
    /// `takes` must be this game's.
    pub fn takes_leaving(
        &self,
        takes: &TakeSet,
        row: u64,
        wanted: u64,
    ) -> impl Iterator<Item = u64> {
        let by_formula = self.take_range().map(|(low, high)| {
            // The rows within reach span less than one period, so they meet at most two blocks.
            let length = low + high;
            let first = wanted.saturating_mul(low);
            let width = low.min(length.saturating_sub(first));
            let laps = [Some(row / length), (row / length).checked_sub(1)];
            laps.into_iter().flatten().filter(move |_| width > 0).flat_map(move |lap| {
                let block = lap * length + first;
                let least = row.saturating_sub(block + width - 1).max(low);
                least..=row.saturating_sub(block).min(high)
            })
        });
        let by_looking = by_formula
            .is_none()
            .then(|| takes.within(row).filter(move |take| self.value(row - take) == wanted));
        by_formula.into_iter().flatten().chain(by_looking.into_iter().flatten())
    }

    /// The sizes of a left part, ascending, that split `pieces` into two rows whose values have
    /// the xor `wanted`.
    pub fn splits_leaving(&self, pieces: u64, wanted: u64) -> impl Iterator<Item = u64> {
        let fits = move |&left: &u64| self.value(left) ^ self.value(pieces - left) == wanted;
        // Where both parts are periodic, a lap without a fit means that no lap has one.
        let barren = self.period().and_then(|Period { start, length }| {
            let middle = start.max(1)..pieces.saturating_sub(start);
            let barren =
                !middle.is_empty() && !middle.clone().take(length as usize).any(|left| fits(&left));
            barren.then_some(middle)
        });
        let skipped = barren.unwrap_or(pieces..pieces);
        (1..skipped.start).chain(skipped.end..pieces).filter(fits)
    }

    fn knows(&self, row: u64) -> bool {
        self.take_range().is_some() || self.period.is_some() || row < self.values.len() as u64
    }

    /// The smallest and largest take, where every amount between them is allowed too.
    #[inline]
    fn take_range(&self) -> Option<(u64, u64)> {
        match &self.game {
            HeapGame::Takes(takes) => match takes.ranges() {
                [only] => Some((*only.start(), *only.end())),
                _ => None,
            },
            _ => None,
        }
    }
}
