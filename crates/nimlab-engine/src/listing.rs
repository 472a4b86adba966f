//! The boards that belong to a set-up, from small to large.

use rustc_hash::FxHashSet;

use crate::{Board, Game, Position, Setup, Span};

/// The most boards that [`boards_within`] lists.
pub const MOST_BOARDS: usize = 1_000_000;
/// The most rows that a listing holds, and the most moves that it looks at.
const MOST_EFFORT: usize = 12_000_000;
/// A listing of few boards is meant to be quick, so it gets less.
const EFFORT_PER_BOARD: usize = 200;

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

/// All the boards of the game's own [`Span`], in one go. See [`Listing`].
pub fn boards_within(setup: &Setup) -> Result<Vec<Position>, ListingError> {
    let mut listing = Listing::new(setup, setup.rules().profile().span, MOST_BOARDS)?;
    listing.advance(usize::MAX).map(Option::unwrap_or_default)
}

/// Lists boards in steps. They come in their simplest forms, without the one that has no pieces,
/// by pieces and then as lists. [`Setup::listed_rows`] gives the rows to show for each.
pub struct Listing {
    setup: Setup,
    most: usize,
    found: Vec<Position>,
    walk: Walk,
}

enum Walk {
    Inside { frame: Board, rows: Board },
    Reached { seen: FxHashSet<Position>, unexplored: Vec<usize>, effort: usize },
}

impl Listing {
    /// A listing of up to `most` boards.
    pub fn new(setup: &Setup, span: Span, most: usize) -> Result<Self, ListingError> {
        if setup.start().remembers() {
            return Err(ListingError::Remembers);
        }
        let (found, walk) = match span {
            Span::Inside => {
                let mut frame = setup.board().clone();
                frame.sort_unstable_by(|a, b| b.cmp(a));
                let rows: Board = frame.iter().map(|_| 0).collect();
                // Counting first refuses a long listing before it fills memory.
                let most = most.min(MOST_EFFORT / frame.len().max(1));
                let mut counter = rows.clone();
                if (0..=most).all(|_| next_inside(&mut counter, &frame)) {
                    return Err(ListingError::TooMany { most });
                }
                (Vec::new(), Walk::Inside { frame, rows })
            }
            Span::Reached => {
                let start = setup.start().clone().simplest();
                (
                    vec![start.clone()],
                    Walk::Reached {
                        seen: FxHashSet::from_iter([start]),
                        unexplored: vec![0],
                        effort: 0,
                    },
                )
            }
        };
        Ok(Self { setup: setup.clone(), most, found, walk })
    }

    /// Looks at about `budget` more boards, and gives the list once it is whole.
    pub fn advance(&mut self, budget: usize) -> Result<Option<Vec<Position>>, ListingError> {
        let too_many = Err(ListingError::TooMany { most: self.most });
        // A calculator may start from 0, which is explored but not listed.
        let uncounted = usize::from(self.setup.board().largest() == 0);
        let mut spent = 0;
        while spent < budget {
            match &mut self.walk {
                Walk::Inside { frame, rows } => {
                    if !next_inside(rows, frame) {
                        return Ok(Some(self.sorted()));
                    }
                    self.found.extend(self.setup.rules().start(rows.clone()).map(Game::simplest));
                    spent += 1;
                }
                Walk::Reached { seen, unexplored, effort } => {
                    let Some(position) = unexplored.pop().map(|index| self.found[index].clone())
                    else {
                        return Ok(Some(self.sorted()));
                    };
                    for option in position.options() {
                        spent += 1;
                        *effort += 1 + option.board().len() / 8;
                        if option.board().largest() > 0 && !seen.contains(&option) {
                            seen.insert(option.clone());
                            unexplored.push(self.found.len());
                            self.found.push(option);
                        }
                        if self.found.len() > self.most + uncounted
                            || *effort > MOST_EFFORT.min(self.most * EFFORT_PER_BOARD)
                        {
                            return too_many;
                        }
                    }
                }
            }
        }
        Ok(None)
    }

    fn sorted(&mut self) -> Vec<Position> {
        let mut boards = std::mem::take(&mut self.found);
        boards.retain(|position| position.board().largest() > 0);
        boards.sort_unstable_by(|one, other| {
            let key =
                |position| (Position::board(position).pieces(), self.setup.listed_rows(position));
            key(one).cmp(&key(other))
        });
        boards
    }
}

/// Steps to the next board that is longest first and fits in `frame`, like an odometer.
fn next_inside(rows: &mut [u64], frame: &[u64]) -> bool {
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
