//! The boards that belong to a set-up, from small to large.

use rustc_hash::FxHashSet;

use crate::{Board, Game, Position, Setup, Span};

/// The most boards that [`boards_within`] lists.
pub const MOST_BOARDS: usize = 1_000_000;
/// A listing may hold this many rows, or look at this many moves, for each board allowed.
const EFFORT_PER_BOARD: usize = 20;

/// Why boards are not listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListingError {
    /// A board alone is no position of this game.
    #[error("the game remembers the last move")]
    Remembers,
    /// The listing would be too long, or take too long.
    #[error("more than {most} boards")]
    TooMany {
        /// The limit.
        most: usize,
    },
}

/// The boards of the game's [`Span`], without the empty one, by pieces and then as lists.
///
/// Each is in its simplest form; [`Setup::listed_rows`] gives the rows to show.
pub fn boards_within(setup: &Setup) -> Result<Vec<Position>, ListingError> {
    let mut boards = match setup.rules().profile().span {
        Span::Inside => boards_inside(setup)?,
        Span::Reached => boards_reached(setup, MOST_BOARDS + 1).map_err(|error| match error {
            ListingError::TooMany { .. } => ListingError::TooMany { most: MOST_BOARDS },
            other => other,
        })?,
    };
    boards.retain(|position| position.board().largest() > 0);
    boards.sort_unstable_by(|one, other| {
        let key = |position| (Position::board(position).pieces(), setup.listed_rows(position));
        key(one).cmp(&key(other))
    });
    Ok(boards)
}

/// The start and every position that play can reach, in their simplest forms and in no order.
pub fn boards_reached(setup: &Setup, most: usize) -> Result<Vec<Position>, ListingError> {
    if setup.start().remembers() {
        return Err(ListingError::Remembers);
    }
    let start = setup.start().clone().simplest();
    let mut seen = FxHashSet::from_iter([start.clone()]);
    let mut unexplored = vec![start];
    let mut effort = 0;
    while let Some(position) = unexplored.pop() {
        for option in position.options() {
            effort += 1 + option.board().len() / 8;
            if !seen.contains(&option) {
                seen.insert(option.clone());
                unexplored.push(option);
            }
            if seen.len() > most || effort > MOST_BOARDS * EFFORT_PER_BOARD {
                return Err(ListingError::TooMany { most });
            }
        }
    }
    Ok(seen.into_iter().collect())
}

fn boards_inside(setup: &Setup) -> Result<Vec<Position>, ListingError> {
    let mut frame = setup.board().clone();
    frame.sort_unstable_by(|a, b| b.cmp(a));
    let most = MOST_BOARDS.min(MOST_BOARDS * EFFORT_PER_BOARD / frame.len().max(1));
    // Counting first refuses a long listing before it fills memory.
    let mut rows: Board = frame.iter().map(|_| 0).collect();
    let count =
        std::iter::from_fn(|| advance(&mut rows, &frame).then_some(())).take(most + 1).count();
    if count > most {
        return Err(ListingError::TooMany { most });
    }
    rows.fill(0);
    let mut boards = Vec::with_capacity(count);
    while advance(&mut rows, &frame) {
        boards.extend(setup.rules().start(rows.clone()).map(Game::simplest));
    }
    Ok(boards)
}

/// Steps to the next board that is longest first and fits in `frame`, like an odometer.
fn advance(rows: &mut [u64], frame: &[u64]) -> bool {
    let has_room = |&row: &usize| rows[row] < frame[row] && (row == 0 || rows[row] < rows[row - 1]);
    let Some(row) = (0..rows.len()).rev().find(has_room) else { return false };
    rows[row] += 1;
    rows[row + 1..].fill(0);
    true
}

impl Setup {
    /// The rows by which a listed position is known: where order does not matter, no empty ones.
    pub fn listed_rows<'a>(&self, position: &'a Position) -> &'a [u64] {
        let board = position.board();
        if self.rules().profile().order_matters {
            return board;
        }
        &board[board.iter().take_while(|&&pieces| pieces == 0).count()..]
    }
}
