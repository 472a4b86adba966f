//! The rules of each family of games, one to a file.

mod calculator;
mod chomp;
mod daisy;
mod fibonacci;
mod grundy;
mod keypad;
mod moore;
mod nim;
mod octal;
mod staircase;
mod wythoff;

pub use calculator::Calculator;
pub use chomp::Chomp;
pub use daisy::Daisy;
pub use fibonacci::Fibonacci;
pub use grundy::Grundy;
pub use keypad::Keypad;
pub use moore::Moore;
pub use nim::Nim;
pub use octal::Octal;
pub use staircase::Staircase;
pub use wythoff::Wythoff;
