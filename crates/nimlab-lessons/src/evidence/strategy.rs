use nimlab_engine::Ending;
use nimlab_play::groups;

use super::{TakeGame, Way, outcome::Outcome, way::choices_where};

/// A way of playing that the quiz names, or one of the few more that Learn's steps tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Way(Way),
    /// Leaves a board that, without pairs, is empty or is three safe rows of at most 7.
    ThirdRows,
    /// The same, or a row beside the different sizes 1, 2, 4, 8 … that add up to it.
    StandIns,
    /// Leaves an odd number of rows of one piece.
    OddSingles,
    /// Leaves a multiple of this number, whatever the takes are.
    CountsIn(u64),
}

impl Strategy {
    /// Every strategy that a pupil may bring to `game`.
    pub fn all_in(game: &TakeGame) -> Vec<Self> {
        let more: &[Self] = match (game.has_one_row(), game.setup().ending()) {
            (true, _) => {
                &[Self::CountsIn(3), Self::CountsIn(4), Self::CountsIn(5), Self::CountsIn(10)]
            }
            (false, Ending::LastMoveWins) => &[Self::ThirdRows, Self::StandIns],
            (false, Ending::LastMoveLoses) => &[Self::OddSingles],
        };
        Way::all_in(game).iter().copied().map(Self::Way).chain(more.iter().copied()).collect()
    }

    /// For each move from one board, whether this strategy might make it.
    pub(super) fn choices(self, game: &TakeGame, all: &[Outcome]) -> Vec<bool> {
        let is_in_table = |one: &Outcome| {
            one.unpaired.len() <= 3
                && one.unpaired.largest() <= 7
                && groups::nim_sum(&one.rows) == 0
        };
        let stands_in = |one: &Outcome| match one.unpaired.split_last() {
            Some((&longest, others)) => groups::sizes(longest).eq(others.iter().rev().copied()),
            None => true,
        };
        match self {
            Self::Way(way) => way.choices(game, all),
            Self::ThirdRows => choices_where(all, true, &is_in_table),
            Self::StandIns => choices_where(all, true, &|one| is_in_table(one) || stands_in(one)),
            Self::OddSingles => {
                choices_where(all, true, &|one| one.rows.largest() == 1 && one.rows.len() % 2 == 1)
            }
            Self::CountsIn(step) => choices_where(all, true, &|one| one.rows.largest() % step == 0),
        }
    }
}
