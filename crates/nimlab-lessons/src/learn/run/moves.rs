//! The moves that Owl, help and films make. They are chosen to be easy to follow.

use nimlab_engine::{Board, Game, Move, Position, Record, Setup, Solver};
use nimlab_play::{Match, Side, reason::is_paired};
use rand::{Rng, seq::IndexedRandom};

use crate::{judge, lab::against_owl};

/// The paths' games all have shortcuts or are small, so the solver always answers.
pub fn is_safe(record: &Record) -> bool {
    judge::is_safe(record) == Ok(true)
}

/// The game in which the pupil has left the board of `setup` to Owl.
pub fn left_to_owl(setup: Setup) -> Match {
    against_owl(Record::new(setup), Side::Far)
}

/// The game that shows a wrong belief about a board to be wrong. Owl wins it.
pub fn lost_on(setup: Setup) -> Match {
    let record = Record::new(setup);
    let to_move = if is_safe(&record) { Side::Near } else { Side::Far };
    against_owl(record, to_move)
}

/// The rules of `setup` on other rows.
pub fn on_rows(setup: &Setup, rows: impl IntoIterator<Item = u64>) -> Setup {
    setup.with_board(rows.into_iter().collect::<Board>()).unwrap_or_else(|_| setup.clone())
}

fn with_results(position: &Position, moves: Vec<Move>) -> Vec<(Move, Position)> {
    moves.into_iter().filter_map(|one| Some((one.clone(), position.play(&one).ok()?))).collect()
}

/// A winning move. It leaves pairs if it can, and else the smallest board, which is likeliest to be known.
pub fn best(record: &Record) -> Option<Move> {
    let wins = Solver::new(record.setup().ending()).winning_moves(record.position(), 30).ok()?;
    let plainest = with_results(record.position(), wins)
        .into_iter()
        .min_by_key(|(_, left)| (!is_paired(left.board()), left.size()));
    plainest.map(|(chosen, _)| chosen)
}

/// Owl's move where it cannot win: any that takes at most a little over half of the longest row.
pub fn hopeful(record: &Record, rng: &mut dyn Rng) -> Option<Move> {
    let position = record.position();
    let most = (position.board().largest() / 2 + 1).into();
    let mut all = with_results(position, position.moves().collect());
    all.retain(|(_, left)| position.size() - left.size() <= most);
    all.choose(rng).map(|(chosen, _)| chosen.clone())
}

/// Plays `record` to its end. Whoever can win does, and the other side makes it short.
pub fn play_out(record: &mut Record) {
    let first = record.moves_made();
    while let Some(chosen) =
        best(record).or_else(|| resigned(record, (record.moves_made() - first) / 2))
    {
        if record.play(chosen).is_err() {
            break;
        }
    }
}

/// The loser's move in this `round` of a film: half a row at first, and then whole rows.
fn resigned(record: &Record, round: usize) -> Option<Move> {
    let position = record.position();
    let all = with_results(position, position.moves().collect());
    let wanted = match position.board().largest() {
        _ if position.board().len() == 1 => (all.len() - 5 * round % all.len().max(1)) as u64,
        longest if round < 2 => longest.div_ceil(2),
        longest => longest,
    };
    let distance =
        |left: &Position| (left.is_over(), (position.size() - left.size()).abs_diff(wanted.into()));
    all.into_iter().min_by_key(|(_, left)| distance(left)).map(|(chosen, _)| chosen)
}

/// Makes the move that leaves `rows`, if there is one.
pub fn play_to(record: &mut Record, rows: &[u64]) {
    let position = record.position();
    let found =
        position.moves().find(|one| position.play(one).is_ok_and(|left| left.board()[..] == *rows));
    found.into_iter().for_each(|chosen| _ = record.play(chosen));
}
