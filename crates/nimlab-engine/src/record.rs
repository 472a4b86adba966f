use std::{fmt, str::FromStr};

use itertools::Itertools;

use crate::{
    Ending, Game, Illegal, Move, MoveError, Options, Position, Setup, SetupError, excerpt,
};

/// One of the two players, by who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Makes the first move.
    First,
    /// Makes the second move.
    Second,
}

impl Player {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Who makes the move with this index, counted from 0.
    pub fn making(index: usize) -> Self {
        if index.is_multiple_of(2) { Self::First } else { Self::Second }
    }
}

/// A set-up and the legal moves made from it. Its text form is `board=3-4-5&moves=1+2,3+1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    setup: Setup,
    /// Each move, with the position after it.
    turns: Vec<(Move, Position)>,
}

/// Why text is not a [`Record`]. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum RecordError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("move {number}, `{text}`: {cause}")]
    Unreadable { number: usize, text: String, cause: MoveError },
    #[error("move {number}: {cause}")]
    Illegal { number: usize, cause: Illegal },
}

impl Record {
    /// A game that has not begun.
    pub fn new(setup: Setup) -> Self {
        Self { setup, turns: Vec::new() }
    }

    /// A game with `moves`, which are separated by commas, played from `setup`.
    pub fn replay(setup: Setup, moves: &str) -> Result<Self, RecordError> {
        let mut record = Self::new(setup);
        for (number, text) in (1..).zip(moves.split_terminator(',')) {
            let unreadable = |cause| RecordError::Unreadable { number, text: excerpt(text), cause };
            let chosen = record.position().read_move(text).map_err(unreadable)?;
            record.play(chosen).map_err(|cause| RecordError::Illegal { number, cause })?;
        }
        Ok(record)
    }

    /// The rules and the first board.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.position_after(self.turns.len())
    }

    /// The position after the first `moves` moves, or the last one if there are fewer.
    pub fn position_after(&self, moves: usize) -> &Position {
        let last = self.turns[..moves.min(self.turns.len())].last();
        last.map_or(self.setup.start(), |(_, position)| position)
    }

    /// Each move, between the position before it and the one after.
    pub fn turns(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&Position, &Move, &Position)> + ExactSizeIterator {
        self.turns
            .iter()
            .enumerate()
            .map(|(index, (chosen, after))| (self.position_after(index), chosen, after))
    }

    /// The moves as a link writes them: `1+2,3+1`.
    pub fn moves_text(&self) -> String {
        self.turns()
            .map(|(before, chosen, _)| before.write_move(chosen).to_string())
            .join(",")
            .replace(' ', "+")
    }

    /// How many moves have been made.
    pub fn moves_made(&self) -> usize {
        self.turns.len()
    }

    /// Whose turn it is, or would be.
    pub fn to_move(&self) -> Player {
        Player::making(self.turns.len())
    }

    /// The winner, once no move is left.
    pub fn winner(&self) -> Option<Player> {
        self.position().is_over().then(|| match self.setup.ending() {
            Ending::LastMoveWins => self.to_move().other(),
            Ending::LastMoveLoses => self.to_move(),
        })
    }

    /// Makes a move. An illegal one changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<(), Illegal> {
        if self.position().is_over() {
            return Err(Illegal::GameOver);
        }
        let after = self.position().play(&chosen)?;
        self.turns.push((chosen, after));
        Ok(())
    }

    /// The game as it stood after its first `moves` moves.
    #[must_use]
    pub fn up_to(&self, moves: usize) -> Self {
        Self { setup: self.setup.clone(), turns: self.turns.iter().take(moves).cloned().collect() }
    }

    /// Keeps only the first `moves` moves.
    pub fn rewind_to(&mut self, moves: usize) {
        self.turns.truncate(moves);
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let mut options = Options::default();
        let mut moves = "".into();
        for (name, value) in form_urlencoded::parse(text.as_bytes()) {
            match &*name {
                "moves" => moves = value,
                _ => options.set_named(&name, &value).map_err(SetupError::from)?,
            }
        }
        Self::replay(Setup::new(options)?, &moves)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup.fmt(f)?;
        if self.turns.is_empty() { Ok(()) } else { write!(f, "&moves={}", self.moves_text()) }
    }
}
