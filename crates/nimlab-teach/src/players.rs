use nimlab_engine::{Level, Player};

use crate::{Phrase, phrase};

/// Who sits across the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Against {
    Computer(Level),
    Friend,
    /// The whole class, against the teacher.
    Class,
}

impl Against {
    /// The values of `against` in a link or on the command line.
    pub const NAMES: [&str; 5] = ["1", "2", "3", "4", "friend"];

    pub fn named(name: &str) -> Option<Self> {
        match name {
            "friend" => Some(Self::Friend),
            "class" => Some(Self::Class),
            number => Level::numbered(number.parse().ok()?).map(Self::Computer),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Computer(level) => Self::NAMES[level as usize - 1],
            Self::Friend => "friend",
            Self::Class => "class",
        }
    }
}

/// A seat at the table. The computer, if there is one, sits at the far side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Near,
    Far,
}

impl Side {
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Near { Self::Far } else { Self::Near }
    }

    /// The side that a value of `first` names.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "you" => Some(Self::Near),
            "computer" | "friend" | "class" => Some(Self::Far),
            _ => None,
        }
    }
}

/// Who plays, and who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Players {
    pub against: Against,
    pub first: Side,
}

/// A new player starts, against the easiest opponent.
impl Default for Players {
    fn default() -> Self {
        Self { against: Against::Computer(Level::One), first: Side::Near }
    }
}

impl Players {
    pub fn side_of(self, player: Player) -> Side {
        if (player == Player::First) == (self.first == Side::Near) { Side::Near } else { Side::Far }
    }

    /// The value of `first` in a link.
    pub(crate) fn first_name(self) -> &'static str {
        match (self.first, self.against) {
            (Side::Near, _) => "you",
            (Side::Far, Against::Computer(_)) => "computer",
            (Side::Far, other) => other.name(),
        }
    }

    /// The computer's level, if it sits at `side`.
    pub fn computer_at(self, side: Side) -> Option<Level> {
        match (side, self.against) {
            (Side::Far, Against::Computer(level)) => Some(level),
            _ => None,
        }
    }

    /// Whether the player at `side` is spoken to as "you".
    pub fn is_you(self, side: Side) -> bool {
        side == Side::Near && matches!(self.against, Against::Computer(_))
    }

    /// What the player at `side` is called. A computer's name has the form `knows`.
    pub fn name(self, side: Side) -> Phrase {
        match (side, self.against) {
            (Side::Near, Against::Class) => phrase!("player-teacher"),
            (Side::Far, Against::Class) => phrase!("player-class"),
            (Side::Near, Against::Friend) => phrase!("player-one"),
            (Side::Near, Against::Computer(_)) => phrase!("player-you"),
            (Side::Far, Against::Friend) => phrase!("player-two"),
            (Side::Far, Against::Computer(level)) => Phrase::new(format!("level-{}", level as u8)),
        }
    }

    /// `phrase`, said of the player at `side`.
    pub fn about(self, side: Side, phrase: Phrase) -> Phrase {
        phrase.with("who", self.name(side)).with("you", self.is_you(side))
    }
}
