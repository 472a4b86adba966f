use nimlab_engine::{Board, Ending, Setup, Solver, TakeSet, boards_within};
use nimlab_play::limits::SINGLE_ROW;
use nimlab_words::{Phrase, phrase};

/// With larger takes, a row long enough to show the pattern is too long to count.
const LARGEST_TAKE: u64 = 10;
const LONGEST_ROW: u64 = 40;

/// A game whose ways of playing are known: plain Nim, or one row with a take set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TakeGame {
    /// The rules, on the largest board that the quiz asks.
    frame: Setup,
    takes: TakeSet,
    /// In a game of one row, the safe rows up to the longest that the app draws.
    safe_rows: Vec<u64>,
}

impl TakeGame {
    /// Plain Nim, on up to four rows of seven.
    pub fn nim() -> Self {
        let frame = Setup::default().with_board([7; 4].into()).expect("Nim has any rows");
        Self { frame, takes: TakeSet::ANY, safe_rows: Vec::new() }
    }

    /// Like [`of`](Self::of), but it also takes Nim in which the last piece loses. That has no quiz.
    pub(super) fn for_a_step(setup: &Setup) -> Self {
        Self::of(setup).unwrap_or_else(|_| {
            let frame = setup.with_board([7; 4].into()).expect("Nim has any rows");
            Self { frame, ..Self::nim() }
        })
    }

    /// The game with the rules of `setup`, whatever its board.
    pub fn of(setup: &Setup) -> Result<Self, Phrase> {
        let game = match &setup.rules().options().take {
            _ if setup.rules() == Self::nim().frame.rules() => Some(Self::nim()),
            Some(takes) if !setup.start().remembers() => Self::one_row(setup, takes.clone()),
            _ => None,
        };
        game.ok_or_else(|| phrase!("quiz-other-game", most = LARGEST_TAKE))
    }

    fn one_row(setup: &Setup, takes: TakeSet) -> Option<Self> {
        let largest = takes.largest().filter(|&largest| largest <= LARGEST_TAKE)?;
        let longest = LONGEST_ROW.min(5 * (takes.smallest() + largest));
        let (mut solver, mut safe_rows) = (Solver::new(setup.ending()), Vec::new());
        for row in 0..=SINGLE_ROW {
            // A calculator with a target shows another number than the row that is left.
            let start =
                setup.rules().start([row].into()).ok().filter(|it| *it.lengths() == [row])?;
            if solver.is_safe(&start).ok()? {
                safe_rows.push(row);
            }
        }
        let game = Self { frame: setup.with_board([longest].into()).ok()?, takes, safe_rows };
        // Where no move is better than another, as with only odd takes, moves show nothing.
        let matters = |pieces: u64| {
            let wins = |amount| game.is_safe(&[pieces - amount]);
            game.takes.within(pieces).any(wins) && !game.takes.within(pieces).all(wins)
        };
        (1..=longest).any(matters).then_some(game)
    }

    /// The rules, on the largest of the [`boards`](Self::boards).
    pub fn setup(&self) -> &Setup {
        &self.frame
    }

    pub fn has_one_row(&self) -> bool {
        self.frame.board().len() == 1
    }

    fn is_misere(&self) -> bool {
        self.frame.ending() == Ending::LastMoveLoses
    }

    pub(super) fn takes(&self) -> &TakeSet {
        &self.takes
    }

    /// The smallest and the largest take together, which a player can often make up each round.
    pub(super) fn round(&self) -> u64 {
        self.takes.smallest() + self.takes.largest().unwrap_or(0)
    }

    /// Whether the safe rows are just the multiples of a [`round`](Self::round).
    pub(super) fn multiples_are_safe(&self) -> bool {
        !self.is_misere() && matches!(self.takes.ranges(), [only] if *only.start() == 1)
    }

    /// The boards that the quiz chooses from, those with fewest pieces first.
    pub fn boards(&self) -> Vec<Board> {
        let positions = boards_within(&self.frame).expect("the frame is small");
        positions.iter().map(|position| position.board().clone()).collect()
    }

    pub(super) fn on(&self, board: Board) -> Setup {
        self.frame.with_board(board).expect("these games are played on any rows")
    }

    pub(super) fn is_safe(&self, rows: &[u64]) -> bool {
        match self.has_one_row() {
            true => self.safe_rows.contains(rows.first().unwrap_or(&0)),
            // Bouton's theorem. A quiz looks at thousands of boards, too many to ask the solver.
            false => {
                let has_only_singles = rows.iter().all(|&row| row <= 1);
                rows.iter().fold(0, |sum, row| sum ^ row)
                    == u64::from(self.is_misere() && has_only_singles)
            }
        }
    }

    /// For a safe board of one row or none, how many rounds are left to play. With takes of 1 to 3,
    /// that is 0 for no pieces, 1 for four and 2 for eight. Safe neighbours count as one.
    pub(super) fn rounds_left(&self, rows: &[u64]) -> Option<usize> {
        if !self.has_one_row() {
            let last_safe: &[u64] = if self.is_misere() { &[1] } else { &[] };
            return (rows == last_safe).then_some(0);
        }
        let place = self.safe_rows.iter().position(|row| row == rows.first().unwrap_or(&0))?;
        Some(self.safe_rows[..=place].windows(2).filter(|pair| pair[0] + 1 < pair[1]).count())
    }
}
