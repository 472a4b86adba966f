use std::fmt;

use super::{MoveError, Notation, numbers};

/// A calculator key, written as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub u64);

impl Notation for Key {
    fn read(text: &str, _rows: usize) -> Result<Self, MoveError> {
        match numbers(text.trim().trim_start_matches('+'))?[..] {
            [key] => Ok(Self(key)),
            _ => Err(MoveError::Form),
        }
    }

    fn write(&self, _rows: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}
