//! When a pupil's moves show that they hold a step's idea.
//!
//! Each *rival* is another strategy, with a habit for boards on which it sees nothing. For each, the
//! odds that the pupil holds the idea instead are multiplied after every first try. They never fall
//! below even, so early mistakes do not count against a pupil who has since learned. That is Page's
//! cumulative-sum test. The idea is shown once the odds against every rival are high.

use nimlab_engine::{Board, Setup, boards_within};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rustc_hash::FxHashMap;

use super::{
    Strategy, TakeGame, Way,
    habit::{self, SLIP},
    outcome::Outcome,
};
use crate::claim::{Claim, Rows};

/// The odds that are needed against guessing, and against any other rival. A pupil has as many
/// tries as they like, so these are far above the 1 in 50 and 1 in 10 who may get through.
const ODDS_AGAINST_GUESSING: f32 = 3000.0;
const ODDS_AGAINST_OTHERS: f32 = 700.0;
/// No rival is taken to be right less often than this, so that it takes at least four boards.
const LEAST_CHANCE: f32 = 0.08;
/// A strategy is no rival unless it is at a loss on so many boards. Otherwise it holds the idea.
const FEWEST_TELLING_BOARDS: usize = 10;
/// A board is telling if the strategy is right on it with at most this chance.
const TELLING: f32 = 0.6;

/// What a pupil may do on a board where their strategy sees nothing: the quiz's three habits, and
/// taking any amount from the longest row, or from any row.
const HABITS: usize = 5;

/// The boards on which one idea can be shown, and how its rivals fare on each.
pub struct Standard {
    games: Vec<TakeGame>,
    boards: Vec<TestBoard>,
    places: FxHashMap<(usize, Board), usize>,
    /// Each rival, and the odds that are needed against it.
    rivals: Vec<(Strategy, f32)>,
}

struct TestBoard {
    game: usize,
    rows: Board,
    /// How hard it is to take in, from 1 up.
    effort: f32,
    /// The chance that a pupil who holds the idea is right, slips included.
    with_idea: f32,
    /// The same for each rival.
    chances: Vec<f32>,
}

impl Standard {
    /// The boards are those inside a frame for which its claim holds, and on which `idea` is sure to win.
    pub fn new(idea: Strategy, frames: &[(Setup, Option<Claim>)]) -> Self {
        let mut games: Vec<TakeGame> = Vec::new();
        let (mut boards, strategies) =
            (Vec::new(), Strategy::all_in(&TakeGame::for_a_step(&frames[0].0)));
        for (frame, about) in frames {
            let game = TakeGame::for_a_step(frame);
            let index = games.iter().position(|other| *other == game).unwrap_or(games.len());
            for position in boards_within(frame).unwrap_or_default() {
                if about
                    .as_ref()
                    .is_none_or(|about| about.holds(&Rows::of(frame, &position)) == Ok(true))
                {
                    let rows = position.board().clone().sorted();
                    boards.extend(TestBoard::new(index, &game, rows, idea, &strategies));
                }
            }
            games.extend((index == games.len()).then_some(game));
        }
        let rivals = keep_only_rivals(&strategies, &mut boards);
        let places =
            boards.iter().zip(0..).map(|(one, place)| ((one.game, one.rows.clone()), place));
        Self { places: places.collect(), games, boards, rivals }
    }

    /// The rules under which its boards are played. Most steps have one game.
    pub fn games(&self) -> &[TakeGame] {
        &self.games
    }

    /// The strategies that it tells from the idea. One may be listed for each of its habits.
    pub fn rivals(&self) -> impl Iterator<Item = Strategy> {
        self.rivals.iter().map(|(strategy, _)| *strategy)
    }

    /// The number of one of its boards, in one of its [`games`](Self::games).
    pub fn place(&self, game: usize, rows: &[u64]) -> Option<usize> {
        self.places.get(&(game, rows.iter().copied().collect::<Board>().sorted())).copied()
    }

    /// `evidence` has the place of each board that counts, and whether the first try on it was right.
    pub fn is_met(&self, evidence: &[(usize, bool)]) -> bool {
        self.doubts(evidence).iter().all(|&doubt| doubt <= 1.0)
    }

    /// For each rival, how many times higher the odds against it have to get.
    fn doubts(&self, evidence: &[(usize, bool)]) -> Vec<f32> {
        let mut odds = vec![1.0_f32; self.rivals.len()];
        for &(place, is_right) in evidence {
            let TestBoard { with_idea, chances, .. } = &self.boards[place];
            for (odds, chance) in odds.iter_mut().zip(chances) {
                let factor =
                    if is_right { with_idea / chance } else { (1.0 - with_idea) / (1.0 - chance) };
                *odds = (*odds * factor).clamp(1.0, 1e9);
            }
        }
        odds.iter().zip(&self.rivals).map(|(odds, (_, needed))| needed / odds).collect()
    }

    /// A small board on which the rivals that are still in doubt are likely to go wrong. `seen` lists
    /// places, oldest first. Only when no other board can tell does the oldest that can come again.
    pub fn next_board(&self, evidence: &[(usize, bool)], seen: &[usize], seed: u64) -> Setup {
        let board = &self.boards[self.next_place(evidence, seen, seed)];
        self.games[board.game].on(board.rows.clone())
    }

    /// About how many more boards it takes, if every first try is right.
    pub fn boards_to_go(&self, mut evidence: Vec<(usize, bool)>, mut seen: Vec<usize>) -> usize {
        const MOST: usize = 20;
        let known = evidence.len();
        while !self.is_met(&evidence) && evidence.len() < known + MOST {
            seen.push(self.next_place(&evidence, &seen, 0));
            evidence.push((seen[seen.len() - 1], true));
        }
        evidence.len() - known
    }

    fn next_place(&self, evidence: &[(usize, bool)], seen: &[usize], seed: u64) -> usize {
        let (doubts, rng) = (self.doubts(evidence), &mut Pcg64::seed_from_u64(seed));
        let total: f32 = doubts.iter().sum();
        let worst = (0..doubts.len())
            .fold(0, |worst, rival| if doubts[rival] > doubts[worst] { rival } else { worst });
        let mut last_seen = vec![0; self.boards.len()];
        seen.iter().zip(1..).for_each(|(&place, time)| last_seen[place] = time);

        let mut best = ((usize::MAX, 0.0), 0);
        for (place, (board, time)) in self.boards.iter().zip(last_seen).enumerate() {
            if board.chances[worst] <= TELLING && time <= best.0.0 {
                let fooled =
                    board.chances.iter().zip(&doubts).map(|(chance, doubt)| chance * doubt);

                let cost = (fooled.sum::<f32>() / total + 0.25)
                    * board.effort
                    * rng.random_range(100..115_u64) as f32;
                if (time, cost) < best.0 {
                    best = ((time, cost), place);
                }
            }
        }
        best.1
    }
}

impl TestBoard {
    /// With a chance for each habit of each strategy, or `None` if the board is no test of `idea`.
    fn new(
        index: usize,
        game: &TakeGame,
        rows: Board,
        idea: Strategy,
        strategies: &[Strategy],
    ) -> Option<Self> {
        let moves = Outcome::all(game, &rows);
        let wins: Vec<bool> = moves.iter().map(|one| game.is_safe(&one.rows)).collect();
        let share = |is_chosen: &dyn Fn(usize) -> bool| {
            let chosen = || (0..moves.len()).filter(|&one| is_chosen(one));
            chosen().filter(|&one| wins[one]).count() as f32 / chosen().count() as f32
        };
        let (by_luck, by_idea) = (share(&|_| true), idea.choices(game, &moves));
        if by_luck >= 1.0 || share(&|one| by_idea[one]) < 1.0 {
            return None;
        }
        let amounts = || moves.iter().map(|one| one.take.amount);
        let by_habit = |amount| share(&|one| Some(moves[one].take.amount) == amount);
        let by_row = |row| share(&|one| moves[one].take.row == row);
        let by_any_row = (0..rows.len()).map(by_row).sum::<f32>() / rows.len() as f32;
        let at_a_loss: [f32; HABITS] = [
            by_luck,
            by_habit(amounts().min()),
            by_habit(amounts().max()),
            share(&|one| moves[one].from == rows.largest()),
            by_any_row,
        ];
        let with_slips = |share: f32| ((1.0 - SLIP) * share + SLIP * by_luck).max(LEAST_CHANCE);
        let chances = strategies.iter().flat_map(|strategy| {
            let choices = strategy.choices(game, &moves);
            if choices.contains(&false) { [share(&|one| choices[one]); HABITS] } else { at_a_loss }
                .map(with_slips)
        });
        // On a phone, a row of more than six wraps. A single long row is read by its count.
        let wrapping = if game.has_one_row() { 0 } else { rows.largest().saturating_sub(6) };
        let effort = 1.0
            + 0.015 * rows.pieces() as f32
            + 0.15 * rows.len().saturating_sub(3) as f32
            + 0.2 * (wrapping as f32).sqrt();
        Some(Self {
            effort,
            game: index,
            chances: chances.collect(),
            rows,
            with_idea: with_slips(1.0),
        })
    }
}

/// Drops the chances of habits that go with no way, of strategies that hold the idea, and of those
/// that fare just like another. Returns the rest, with the odds that are needed against each.
fn keep_only_rivals(strategies: &[Strategy], boards: &mut [TestBoard]) -> Vec<(Strategy, f32)> {
    let mut kept: Vec<(usize, Strategy, f32)> = Vec::new();
    for column in 0..HABITS * strategies.len() {
        let strategy = strategies[column / HABITS];
        let has_habit = !matches!(strategy, Strategy::Way(way) if habit::shares(way).get(column % HABITS) == Some(&0.0));
        let telling = boards.iter().filter(|board| board.chances[column] <= TELLING).count();
        let needed = if strategy == Strategy::Way(Way::Random) {
            ODDS_AGAINST_GUESSING
        } else {
            ODDS_AGAINST_OTHERS
        };
        let is_covered = kept.iter().any(|&(other, other_strategy, _)| {
            other_strategy == strategy
                && boards.iter().all(|board| board.chances[other] == board.chances[column])
        });
        if has_habit && telling >= FEWEST_TELLING_BOARDS && !is_covered {
            kept.push((column, strategy, needed));
        }
    }
    for board in boards {
        board.chances = kept.iter().map(|&(column, ..)| board.chances[column]).collect();
    }
    kept.into_iter().map(|(_, strategy, needed)| (strategy, needed)).collect()
}
