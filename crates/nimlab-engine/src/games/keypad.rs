//! The calculator's keypad rules.

use nimlab_values::{Period, TakeSet};
use rustc_hash::FxHashMap;

use crate::Ending;

/// How the last key limits the next, on a keypad of 1 to 9 in three rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Keypad {
    /// Another key in the same row or column.
    Line,
    /// A key that touches it, corners included.
    Touching,
}

impl Keypad {
    /// Its name after `--keypad`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Touching => "touching",
        }
    }

    /// The rule with this name.
    pub fn named(name: &str) -> Option<Self> {
        [Self::Line, Self::Touching].into_iter().find(|keypad| keypad.name() == name)
    }

    /// Whether `key` may follow `last`. Both are from 1 to 9.
    pub(super) fn reaches(self, last: u64, key: u64) -> bool {
        let rows_apart = ((last - 1) / 3).abs_diff((key - 1) / 3);
        let columns_apart = ((last - 1) % 3).abs_diff((key - 1) % 3);
        match self {
            Self::Line => (rows_apart == 0) != (columns_apart == 0),
            Self::Touching => rows_apart.max(columns_apart) == 1,
        }
    }
}

/// For every distance from the target, the keys that win if the last key allows them.
pub(super) struct WinningKeys {
    pub(super) rules: (Keypad, TakeSet, Ending),
    /// One bit for each key.
    by_distance: Vec<u16>,
    period: Period,
}

impl WinningKeys {
    pub(super) fn new(rules: (Keypad, TakeSet, Ending)) -> Self {
        let (keypad, keys, ending) = &rules;
        let mut by_distance: Vec<u16> = Vec::new();
        let mut windows = FxHashMap::default();
        loop {
            let distance = by_distance.len() as u64;
            // From 18 on the target blocks no key and no reply, so each entry depends on the nine
            // before it alone, and a window that comes again proves a period.
            if let Some(&window) = by_distance.last_chunk::<9>().filter(|_| distance >= 18)
                && let Some(start) = windows.insert(window, distance)
            {
                return Self {
                    by_distance,
                    period: Period { start, length: distance - start },
                    rules,
                };
            }
            let wins = |&key: &u64| {
                let left = distance - key;
                let mut replies =
                    keys.within(left).filter(|&reply| keypad.reaches(key, reply)).peekable();
                match replies.peek() {
                    None => *ending == Ending::LastMoveWins,
                    Some(_) => replies.all(|reply| by_distance[left as usize] >> reply & 1 == 0),
                }
            };
            by_distance.push(keys.within(distance).filter(wins).map(|key| 1 << key).sum());
        }
    }

    pub(super) fn wins(&self, distance: u64, key: u64) -> bool {
        self.by_distance[self.period.fold(distance) as usize] >> key & 1 == 1
    }
}
