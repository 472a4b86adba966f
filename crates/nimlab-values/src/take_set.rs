use std::{fmt, ops::RangeInclusive, sync::Arc};

use crate::MAX_ROW;

/// The amounts that a player may take from a row. It is never empty and never holds 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TakeSet(Amounts);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Amounts {
    Range(RangeInclusive<u64>),
    /// Two or more, ascending, with a gap between neighbours.
    Ranges(Arc<[RangeInclusive<u64>]>),
    Squares,
}

impl TakeSet {
    /// Any amount: the rule of Nim itself.
    pub const ANY: Self = Self::up_to(MAX_ROW);
    /// 1, 4, 9, 16 and so on.
    pub const SQUARES: Self = Self(Amounts::Squares);

    /// The amounts from 1 to `most`.
    ///
    /// # Panics
    /// If `most` is 0 or above [`MAX_ROW`].
    pub const fn up_to(most: u64) -> Self {
        assert!(1 <= most && most <= MAX_ROW);
        Self(Amounts::Range(1..=most))
    }

    /// The amounts from 1 to [`MAX_ROW`] in any of `ranges`, or `None` if there are none.
    pub fn from_ranges(ranges: impl IntoIterator<Item = RangeInclusive<u64>>) -> Option<Self> {
        let mut sorted: Vec<(u64, u64)> = ranges
            .into_iter()
            .map(|range| (1.max(*range.start()), MAX_ROW.min(*range.end())))
            .filter(|(low, high)| low <= high)
            .collect();
        sorted.sort_unstable();
        let mut merged: Vec<RangeInclusive<u64>> = Vec::new();
        for (low, high) in sorted {
            match merged.last_mut() {
                Some(last) if low <= last.end() + 1 => {
                    *last = *last.start()..=high.max(*last.end());
                }
                _ => merged.push(low..=high),
            }
        }
        match &merged[..] {
            [] => None,
            [only] => Some(Self(Amounts::Range(only.clone()))),
            _ => Some(Self(Amounts::Ranges(merged.into()))),
        }
    }

    /// The given amounts, or `None` if none of them can be taken.
    pub fn from_amounts(amounts: impl IntoIterator<Item = u64>) -> Option<Self> {
        Self::from_ranges(amounts.into_iter().map(|amount| amount..=amount))
    }

    /// The set as ascending ranges with gaps between them. The squares have none.
    pub fn ranges(&self) -> &[RangeInclusive<u64>] {
        match &self.0 {
            Amounts::Range(range) => std::slice::from_ref(range),
            Amounts::Ranges(ranges) => ranges,
            Amounts::Squares => &[],
        }
    }

    /// Whether `amount` may be taken.
    pub fn contains(&self, amount: u64) -> bool {
        match self.0 {
            Amounts::Squares => amount > 0 && amount.isqrt().pow(2) == amount,
            _ => self.ranges().iter().any(|range| range.contains(&amount)),
        }
    }

    /// The smallest amount.
    pub fn smallest(&self) -> u64 {
        self.ranges().first().map_or(1, |range| *range.start())
    }

    /// The largest amount, or `None` for the squares.
    pub fn largest(&self) -> Option<u64> {
        self.ranges().last().map(|range| *range.end())
    }

    /// The amounts that a row of `row` allows, ascending.
    pub fn within(&self, row: u64) -> impl Iterator<Item = u64> {
        let roots = if self.0 == Amounts::Squares { row.isqrt() } else { 0 };
        let squares = (1..=roots).map(|root| root * root);
        squares.chain(self.clipped(row).flatten())
    }

    /// How many amounts a row of `row` allows.
    pub fn count_within(&self, row: u64) -> u64 {
        match self.0 {
            Amounts::Squares => row.isqrt(),
            _ => self.clipped(row).map(|range| range.end() - range.start() + 1).sum(),
        }
    }

    /// The amount that has `index` smaller ones.
    pub fn nth(&self, mut index: u64) -> Option<u64> {
        if self.0 == Amounts::Squares {
            return index.checked_add(1)?.checked_pow(2);
        }
        for range in self.ranges() {
            match index.checked_sub(range.end() - range.start() + 1) {
                Some(beyond) => index = beyond,
                None => return Some(range.start() + index),
            }
        }
        None
    }

    fn clipped(&self, row: u64) -> impl Iterator<Item = RangeInclusive<u64>> {
        let fitting = self.ranges().iter().take_while(move |range| *range.start() <= row);
        fitting.map(move |range| *range.start()..=row.min(*range.end()))
    }
}

/// Writes `any`, `squares`, `1-3` or `1,3,4`.
impl fmt::Display for TakeSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::ANY {
            return f.write_str("any");
        }
        if *self == Self::SQUARES {
            return f.write_str("squares");
        }
        for (index, range) in self.ranges().iter().enumerate() {
            let (low, high) = (*range.start(), *range.end());
            // `1,500` could be read as one number; `1;500` cannot.
            let separator = if (100..1000).contains(&low) { ";" } else { "," };
            write!(f, "{}{low}", if index == 0 { "" } else { separator })?;
            if high > low {
                write!(f, "-{high}")?;
            }
        }
        Ok(())
    }
}
