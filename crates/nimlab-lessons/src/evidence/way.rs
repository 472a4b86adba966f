use nimlab_engine::Setup;
use nimlab_play::groups;
use nimlab_words::Phrase;

use super::{TakeGame, outcome::Outcome};

/// A way of playing: the boards that a pupil tries to leave. The pupil makes any move that leaves
/// one, and otherwise any move. "Without pairs" means after crossing out equal rows two at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Nothing in particular, but the last row is taken.
    OneRow,
    /// Exactly two rows, equal.
    EqualRows,
    /// A board that is empty without pairs.
    Pairs,
    /// One that is empty or 1-2-3 without pairs.
    OneTwoThree,
    /// One that is empty, 1-2-3 or 1-4-5 without pairs.
    OneFourFive,
    /// A nim-sum of 0.
    Groups,
    /// An even number of pieces.
    EvenTotal,
    /// An even number of rows.
    EvenRows,
    /// A longest row equal to all the others together.
    Sum,
    /// Any board with two equal rows.
    AnyTwin,
    /// What `Pairs` does, or exactly three rows in sequence.
    Sequence,
    /// Always takes as few as the rules allow.
    TakesOne,
    /// Always takes a whole row.
    TakesARow,
    /// Any move.
    Random,
    /// On one row: always takes as many as the rules allow.
    TakesMost,
    /// On one row: nothing in particular, but a win at once is taken.
    LastMove,
    /// On one row: the safe number nearest the end.
    FirstSafe,
    /// On one row: a multiple of the smallest and the largest take together.
    Multiples,
    /// On one row: every safe number, where those are not the multiples.
    SafeNumbers,
}

use Way::*;

impl Way {
    /// The ways of plain Nim.
    pub const OF_NIM: [Self; 14] = [
        OneRow,
        EqualRows,
        Pairs,
        OneTwoThree,
        OneFourFive,
        Groups,
        EvenTotal,
        EvenRows,
        Sum,
        AnyTwin,
        Sequence,
        TakesOne,
        TakesARow,
        Random,
    ];
    /// The ways of one row with a take set.
    pub const OF_ONE_ROW: [Self; 8] =
        [Random, TakesOne, TakesMost, LastMove, EvenTotal, FirstSafe, Multiples, SafeNumbers];

    /// The ways that `game` has.
    pub fn all_in(game: &TakeGame) -> &'static [Self] {
        match (game.has_one_row(), &Self::OF_ONE_ROW) {
            (false, _) => &Self::OF_NIM,
            (true, [others @ .., _safe_numbers]) if game.multiples_are_safe() => others,
            (true, all) => all,
        }
    }

    /// Its name in the command's output, so it never changes.
    pub fn id(self) -> &'static str {
        match self {
            OneRow => "one-row",
            EqualRows => "equal-rows",
            Pairs => "pairs",
            OneTwoThree => "1-2-3",
            OneFourFive => "1-4-5",
            Groups => "groups",
            EvenTotal => "even-total",
            EvenRows => "even-rows",
            Sum => "sum",
            AnyTwin => "any-twin",
            Sequence => "sequence",
            TakesOne => "takes-one",
            TakesARow => "takes-a-row",
            Random => "random",
            TakesMost => "takes-most",
            LastMove => "last-move",
            FirstSafe => "first-safe",
            Multiples => "multiples",
            SafeNumbers => "safe-numbers",
        }
    }

    /// "You play as if …", in words that give nothing away to a pupil who is not told their way's name.
    pub fn in_words(self) -> Phrase {
        Phrase::new(format!("way-{}", self.id()))
    }

    /// The smallest board that the first player can win, and on which this way may lose at its
    /// first move. A perfect way has none.
    pub fn smallest_loss(self, game: &TakeGame) -> Option<Setup> {
        let loses = game.boards().into_iter().find(|board| {
            let all = Outcome::all(game, board);
            let mut moves = all.iter().zip(self.choices(game, &all));
            all.iter().any(|one| game.is_safe(&one.rows))
                && moves.any(|(one, is_chosen)| is_chosen && !game.is_safe(&one.rows))
        });
        loses.map(|board| game.on(board))
    }

    /// For each move from one board, whether this way might make it.
    pub(super) fn choices(self, game: &TakeGame, all: &[Outcome]) -> Vec<bool> {
        let sees_the_end = !matches!(self, TakesOne | TakesARow | TakesMost | Random);
        choices_where(all, sees_the_end, &|one| self.wants(game, one))
    }

    fn wants(self, game: &TakeGame, outcome: &Outcome) -> bool {
        let (rows, unpaired, taken) =
            (&outcome.rows[..], &outcome.unpaired[..], outcome.take.amount);
        let total = || rows.iter().sum::<u64>();
        match self {
            OneRow | LastMove | Random => false,
            EqualRows => rows.len() == 2 && unpaired.is_empty(),
            Pairs => unpaired.is_empty(),
            OneTwoThree => matches!(unpaired, [] | [1, 2, 3]),
            OneFourFive => matches!(unpaired, [] | [1, 2, 3] | [1, 4, 5]),
            Groups => groups::nim_sum(&outcome.rows) == 0,
            SafeNumbers => game.is_safe(rows),
            EvenTotal => total().is_multiple_of(2),
            EvenRows => rows.len().is_multiple_of(2),
            Sum => rows.last().is_some_and(|longest| 2 * longest == total()),
            AnyTwin => unpaired.len() < rows.len(),
            Sequence => {
                unpaired.is_empty() || matches!(*rows, [a, b, c] if a + 1 == b && b + 1 == c)
            }
            TakesOne => taken == game.takes().smallest(),
            TakesARow => taken == outcome.from,
            TakesMost => {
                game.takes().count_within(taken) == game.takes().count_within(outcome.from)
            }
            FirstSafe => outcome.rounds_left == Some(1),
            Multiples => total().is_multiple_of(game.round()),
        }
    }
}

/// For each move from one board, whether a pupil who `wants` some of them might make it. One who
/// `sees_the_end` wins at once if they can, and one who wants none makes any.
pub(super) fn choices_where(
    all: &[Outcome],
    sees_the_end: bool,
    wants: &dyn Fn(&Outcome) -> bool,
) -> Vec<bool> {
    let can_end = sees_the_end && all.iter().any(|one| one.rounds_left == Some(0));
    let is_chosen = |one: &Outcome| if can_end { one.rounds_left == Some(0) } else { wants(one) };
    let mut choices: Vec<bool> = all.iter().map(is_chosen).collect();
    if !choices.contains(&true) {
        choices.fill(true);
    }
    choices
}
