//! Numbers and take sets as people type them.

mod numbers;
mod takes;

pub(crate) use numbers::scan;
pub use numbers::{NumberError, excerpt, read_number};
pub use takes::read_takes;
