use nimlab_engine::{Board, Game, Listing, Setup, Solver, Span};

use crate::lab::setup_at;

/// Boards to print under a set-up's rules, smallest game first, each with whether it is safe.
///
/// Printed puzzles are drawn from this list, so its order must never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SmallBoards {
    pub boards: Vec<(Setup, bool)>,
    /// The board that they come from, where the set-up's own had too many.
    pub cut_down_to: Option<Board>,
}

impl SmallBoards {
    /// The unfinished boards of a game from `setup` or, if those are more than `most`, from a smaller board.
    pub fn of(setup: &Setup, most: usize) -> Self {
        let mut frame = setup.clone();
        let boards = loop {
            match (listed(&frame, most), smaller(&frame)) {
                (None, Some(next)) => frame = next,
                (boards, _) => break boards.unwrap_or_default(),
            }
        };
        let mut solver = Solver::new(setup.ending());
        let unfinished = boards.into_iter().filter(|board| !board.start().is_over());
        let mut boards: Vec<_> = unfinished
            .filter_map(|board| Some((solver.is_safe(board.start()).ok()?, board)))
            .map(|(safe, board)| (board, safe))
            .collect();
        boards.sort_by_key(|(board, _)| board.start().size());
        Self { boards, cut_down_to: (frame != *setup).then(|| frame.board().clone()) }
    }
}

fn listed(frame: &Setup, most: usize) -> Option<Vec<Setup>> {
    if frame.start().remembers() {
        // A board is a position only at the start of a game, so these are all starts.
        let starts: Vec<Setup> =
            std::iter::successors(Some(frame.clone()), |setup| shrunk(setup, 1))
                .take(most + 1)
                .collect();
        return (starts.len() <= most).then_some(starts);
    }
    let boards = Listing::new(frame, Span::Reached, most).ok()?.advance(usize::MAX).ok()??;
    Some(boards.iter().map(|board| setup_at(frame, board)).collect())
}

fn smaller(frame: &Setup) -> Option<Setup> {
    // A few rows of some length make better puzzles than many rows of one or two.
    const ROWS: usize = 4;
    let board = frame.board();
    if board.len() > ROWS {
        return frame.with_board(board[..board.len() - 1].into()).ok();
    }
    let length =
        frame.rules().options().target.map_or(board.largest(), |target| target.abs_diff(board[0]));
    shrunk(frame, length.div_ceil(16))
}

/// `setup` with `by` fewer in its last longest row, or that much nearer its target.
fn shrunk(setup: &Setup, by: u64) -> Option<Setup> {
    let mut board = setup.board().clone();
    let (row, goal) = (
        board.iter().rposition(|&row| row == board.largest())?,
        setup.rules().options().target.unwrap_or(0),
    );
    board[row] = if board[row] < goal {
        board[row] + by
    } else {
        board[row].checked_sub(by).filter(|&left| left >= goal)?
    };
    setup.with_board(board).ok().filter(|smaller| smaller.start().size() < setup.start().size())
}
