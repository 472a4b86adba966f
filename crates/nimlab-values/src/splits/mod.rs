//! The values of games whose rows may split.
//!
//! While rare rows keep turning up, or a game has no sparse [`space`], rows are worked out by the
//! [`direct`] method. Once they stop, one thread may [`guess`] a batch while another goes on to
//! [`verify`] the one before. Only verified rows stay in the table.

mod direct;
mod guess;
mod moves;
mod pairs;
mod space;
mod verify;

use direct::Direct;
use guess::{DISTANT, GUESSABLE, Guesser, RECENT};
use moves::Moves;
use space::{Mask, Space};
use verify::{BLOCK, Verifier};

use crate::{
    OctalCode,
    cell::Cell,
    table::{Step, largest},
};

/// Guessing starts after this many common rows in succession.
const CALM: usize = RECENT;
const LONGEST_BATCH: usize = DISTANT / 4;

#[derive(Clone, Debug, Default)]
pub(crate) struct Splits {
    moves: Moves,
    space: Space,
    direct: Direct,
    guesser: Option<Guesser>,
    verifier: Verifier,
    /// Guesses for the rows that follow the table.
    guesses: Vec<u16>,
    /// The last row at which guessing broke down.
    stumbled: usize,
    work_per_guess: usize,
}

impl Splits {
    pub(crate) fn octal(code: &OctalCode) -> Self {
        Self { moves: Moves::octal(code), ..Self::default() }
    }

    pub(crate) fn grundy() -> Self {
        Self { moves: Moves::grundy(), ..Self::default() }
    }

    /// Takes one step, and returns the work done.
    pub(crate) fn extend<C: Cell>(&mut self, values: &mut Vec<C>, step: Step) -> usize {
        let known = values.len();
        let last_rare = self.space.rare.last().map_or(0, |rare| rare.row as usize);
        let calm = known.saturating_sub(self.stumbled.max(last_rare) + 1);
        let work = match self.space.mask {
            Some(mask) if calm >= CALM && step.max < GUESSABLE => {
                // A wrong guess wastes up to two batches, so they grow only as trust does.
                let batch = (calm / 4).max(CALM).min(LONGEST_BATCH);
                self.speculate(values, mask, batch, step)
            }
            _ => {
                self.guesses.clear();
                self.direct.extend(values, &self.moves, &self.space, step)
            }
        };
        let mask = self.space.mask;
        self.space.update(values, step.max.max(largest(&values[known..])), &self.moves);
        if self.space.mask != mask {
            self.guesser = None;
            self.guesses.clear();
        }
        work
    }

    /// Verifies the last batch of guesses, and makes the next.
    fn speculate<C: Cell>(
        &mut self,
        values: &mut Vec<C>,
        mask: Mask,
        batch: usize,
        step: Step,
    ) -> usize {
        let Self { moves, verifier, guesses, .. } = self;
        let guesser = self.guesser.get_or_insert_with(|| Guesser::new(mask));
        let known = values.len();
        let mut work =
            if guesses.is_empty() { guesser.resume(values, &self.space.rare, moves) } else { 0 };
        let fitting = |value: &&u16| usize::from(**value) < 2 * C::CROWDED.min(GUESSABLE);
        let usable = guesses.iter().take(step.rows - known).take_while(fitting).count();
        values.extend(guesses[..usable].iter().map(|&value| C::new(value.into())));
        let in_step = usable == guesses.len();
        guesses.clear();

        let rows = values.len();
        let end = rows + batch.min(step.effort / (self.work_per_guess + 1)).max(16);
        let end = if end / BLOCK > rows / BLOCK { end / BLOCK * BLOCK } else { end };
        let count = if in_step { end.min(step.rows) - rows } else { 0 };
        let (mut guessing, mut verifying, mut right) = (0, 0, rows);
        step.threads.join(
            || guessing = guesser.guess(values, moves, count, guesses),
            || {
                if rows > known {
                    right = verifier.first_wrong(values, known, moves, mask, &mut verifying);
                }
            },
        );
        guesser.confirmed = right;
        work += guessing + verifying;
        self.work_per_guess = guessing / count.max(1) + verifying / (rows - known).max(BLOCK);
        if right < rows {
            reached!(WrongGuess);
            values.truncate(right);
            guesses.clear();
        }
        if right < rows || rows == known && guesses.is_empty() {
            self.stumbled = right;
        }
        work
    }
}
