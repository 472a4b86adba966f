use nimlab_engine::{Board, Counted, Ending, Game, Position, Solver, TooLarge, Working};

use crate::{Phrase, phrase};

/// Why a position is safe to leave, in the plainest terms that are true of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Finished,
    ForcesLastMove,
    Pairs(Ending),
    OddSingles(usize),
    Multiples {
        distance: u64,
        step: u64,
    },
    /// No pattern that a child has met: one reply, and the answer to it.
    Answers {
        reply: Board,
        answer: Board,
    },
}

impl Reason {
    pub(crate) fn for_safe(position: &Position, solver: &mut Solver) -> Result<Self, TooLarge> {
        // The largest of the first few replies leaves a small board, which is easy to check by eye.
        let replies = || position.moves().take(40).filter_map(|reply| position.play(&reply).ok());
        let Some(reply) = replies().filter(|reply| !reply.is_over()).min_by_key(Game::size) else {
            return Ok(if position.is_over() { Self::Finished } else { Self::ForcesLastMove });
        };
        let ending = solver.ending();
        match solver.working(position)? {
            Working::Multiples { distance, step, .. } => {
                return Ok(Self::Multiples { distance, step });
            }
            Working::Columns(columns)
                if columns.group == 2 && columns.counted != Counted::OddSteps =>
            {
                let misere = ending == Ending::LastMoveLoses;
                if misere && position.board().largest() == 1 {
                    return Ok(Self::OddSingles(position.board().filled_rows().count()));
                }
                if is_paired(position.board()) && (!misere || columns.counted == Counted::Pieces) {
                    return Ok(Self::Pairs(ending));
                }
            }
            _ => {}
        }
        let answer =
            solver.winning_moves(&reply, 1)?.first().and_then(|answer| reply.play(answer).ok());
        Ok(Self::Answers {
            answer: answer.as_ref().unwrap_or(&reply).board().clone(),
            reply: reply.board().clone(),
        })
    }

    /// A question that leads toward this reason without giving the move away.
    pub(crate) fn question(&self) -> Phrase {
        Phrase::new(match self {
            Self::Finished => "ask-finish",
            Self::ForcesLastMove => "ask-force-last",
            Self::Pairs(_) => "ask-pairs",
            Self::OddSingles(_) => "ask-singles",
            Self::Multiples { .. } => "ask-multiples",
            Self::Answers { .. } => "ask-safe",
        })
    }

    pub(crate) fn phrase(&self) -> Phrase {
        match *self {
            Self::Finished => phrase!("reason-finish"),
            Self::ForcesLastMove => phrase!("reason-force-last"),
            Self::Pairs(Ending::LastMoveWins) => phrase!("reason-pairs"),
            Self::Pairs(Ending::LastMoveLoses) => phrase!("reason-pairs-misere"),
            Self::OddSingles(count) => phrase!("reason-singles", count = count),
            Self::Multiples { distance, step } => {
                phrase!("reason-multiples", distance = distance, step = step)
            }
            Self::Answers { ref reply, ref answer } => {
                phrase!("reason-answers", reply = reply, answer = answer)
            }
        }
    }
}

/// Whether every row that has pieces has an equal partner of its own.
pub(crate) fn is_paired(board: &Board) -> bool {
    matches!(board.clone().sorted().as_chunks(), (pairs, []) if pairs.iter().all(|[one, other]| one == other))
}
