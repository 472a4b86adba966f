//! The values of games whose rows may split.
//!
//! While rare rows keep turning up, or a game has no sparse [`space`], rows are worked out by the
//! [`direct`] method. Once they stop, one thread may [`guess`] a batch while another goes on to
//! [`verify`] the one before. Only verified rows stay in the table.

mod direct;
mod guess;
mod moves;
mod numbering;
mod pairs;
mod planes;
mod row_sets;
mod space;
mod verify;
mod witnesses;

use direct::Direct;
use guess::{DISTANT, Guesser, RECENT};
use moves::Moves;
use numbering::GUESSABLE;
use row_sets::BLOCK;
use space::{Mask, Rows, Space};
use verify::Verifier;

use crate::{OctalCode, cell::Cell, table::Step};

/// Guessing starts after this many common rows in succession.
const CALM: usize = RECENT;
const SHORTEST_BATCH: usize = 64;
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
    work_per_check: usize,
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
        // Guessing uses one thread, so with very many rare rows the direct method may win.
        let pays = self.work_per_guess <= self.direct.time_per_row(step.threads.count());
        let mask = self.space.mask;
        let work = match mask {
            Some(mask) if calm >= CALM && step.max < GUESSABLE && pays => {
                // A wrong guess wastes up to two batches, so they grow only as trust does.
                let affordable = step.effort / (self.work_per_guess + self.work_per_check + 1);
                self.speculate(values, mask, (calm / 4).max(CALM).min(affordable), step)
            }
            _ => {
                self.guesses.clear();
                let work = self.direct.extend(values, &self.moves, &self.space, step);
                self.space.update(values, Rows::Any, &self.moves);
                work
            }
        };
        if self.space.mask != mask {
            self.guesser = None;
            self.guesses.clear();
        }
        work
    }

    /// Verifies the last batch of guesses, and makes about `batch` more.
    fn speculate<C: Cell>(
        &mut self,
        values: &mut Vec<C>,
        mask: Mask,
        batch: usize,
        step: Step,
    ) -> usize {
        let Self { moves, space, verifier, guesses, .. } = self;
        let guesser = self.guesser.get_or_insert_with(|| Guesser::new(mask));
        let known = values.len();
        let resuming =
            if guesses.is_empty() { guesser.resume(values, &space.rare, moves) } else { 0 };
        // Guesses that do not fit, in the table or in its cells, are made again later.
        let fits = |guess: &&u16| usize::from(**guess) / 2 < C::CROWDED;
        let usable = guesses.iter().take(step.rows - known).take_while(fits).count();
        values.extend(guesses[..usable].iter().map(|&guess| C::new(guess.into())));
        let rows = values.len();
        let count =
            if usable == guesses.len() { batch_end(rows, batch).min(step.rows) - rows } else { 0 };
        guesses.clear();

        let (mut guessing, mut right) = (0, rows);
        step.threads.join(
            || guessing = guesser.guess(values, moves, count, guesses),
            || {
                if rows > known {
                    right = verifier.first_wrong(values, known, moves, mask);
                    space.update(&values[..right], Rows::Common, moves);
                }
            },
        );
        guesser.confirmed = right;
        let checking = std::mem::take(&mut verifier.work);
        if count >= SHORTEST_BATCH {
            self.work_per_guess = guessing / count;
        }
        self.work_per_check = checking / (rows - known).max(BLOCK);
        if right < rows {
            reached!(WrongGuess);
            values.truncate(right);
            guesses.clear();
        }
        if right < rows || (rows == known && guesses.is_empty()) {
            self.stumbled = right;
        }
        resuming + guessing + checking
    }
}

/// A batch ends with a block of the verifier where it can, since part of one costs as much.
fn batch_end(start: usize, batch: usize) -> usize {
    let end = start + batch.clamp(SHORTEST_BATCH, LONGEST_BATCH);
    if end / BLOCK > start / BLOCK { end / BLOCK * BLOCK } else { end }
}
