use std::fmt;

use nimlab_engine::{Player, Position, Record, Setup};

use crate::{Phrase, Players, Side, wording::move_in_words};

/// A game and who plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub record: Record,
    pub players: Players,
}

impl Match {
    pub fn new(setup: Setup, players: Players) -> Self {
        Self { record: Record::new(setup), players }
    }

    pub fn winner(&self) -> Option<Side> {
        self.record.winner().map(|player| self.players.side_of(player))
    }

    /// Each move so far: who made it, what it was, and the position that it left.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = (Side, Phrase, &Position)> {
        self.record.turns().enumerate().map(|(index, (before, chosen, after))| {
            let side = self.players.side_of(Player::making(index));
            (
                side,
                self.players
                    .about(side, move_in_words(self.record.setup(), before, chosen).form("done")),
                after,
            )
        })
    }
}

impl Default for Match {
    fn default() -> Self {
        Self::new(Setup::default(), Players::default())
    }
}

/// Writes a link's options.
impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.record.fmt(f)?;
        let Players { against, first } = self.players;
        if against != Players::default().against {
            write!(f, "&against={}", against.name())?;
        }
        if first == Side::Near { Ok(()) } else { write!(f, "&first={}", self.players.first_name()) }
    }
}
