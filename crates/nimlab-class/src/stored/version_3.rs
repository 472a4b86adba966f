//! The entries of version 3 of the database, which include all those of versions 1 and 2. Frozen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::version_1::{
    Activity, Answer, Player, Progress, Screen, Secret, Sender, Switch, TriedBoard,
};

/// All that followed from one command, or from time passing. It is stored whole or not at all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LogEntry {
    pub(crate) at: u64,
    /// The command's sender and id.
    pub(crate) by: Option<(Sender, u64)>,
    pub(crate) events: Vec<Event>,
}

impl LogEntry {
    /// When it was made, in milliseconds since 1970.
    pub fn at(&self) -> u64 {
        self.at
    }
}

/// A `u8` is a seat's number. Seats, games and questions are numbered from 0 as they first appear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    // The class and its seats.
    Opened {
        code: String,
        secret: Secret,
        name: String,
    },
    /// The teacher's secret is now this one.
    SecretReplaced(Secret),
    /// The next seat is taken, by the device with this token.
    Seated(Secret),
    /// The device with this token asks for an old seat.
    #[serde(rename = "asked")]
    AskedForSeat(u8, Secret),
    /// The device that has asked gets the seat, or is refused.
    Admitted(u8, bool),
    /// The seat's token no longer opens it.
    Released(u8),
    /// The seat is removed from the class, or let back in.
    Removed(u8, bool),
    #[serde(rename = "spoke")]
    ChoseLanguage(u8, String),
    Switched(Switch, bool),
    Projected(Screen),
    /// A new activity, which ends the games in progress.
    Started(Activity),
    /// The same activity with other settings, which ends nothing.
    Adjusted(Activity),

    // Games.
    /// The next game begins, on the activity's set-up. The first player starts.
    Began([Player; 2]),
    /// The other player is to start this game.
    Swapped(usize),
    Moved(usize, String),
    /// A game is given up unfinished.
    Left(usize),
    /// A seat gets up from its game.
    #[serde(rename = "rose")]
    GotUp(u8),

    // Vote.
    Voted(u8, String),

    // Question.
    /// The question with this number is asked again, with the answers that it has.
    AskedAgain(usize),
    /// The newest question is asked again. Only version 1 wrote this.
    Resumed,
    AnsweredQuestion {
        seat: u8,
        question: usize,
        answer: Answer,
    },
    /// An answer to the newest question. Only version 1 wrote this.
    Answered(u8, Answer),
    /// A new exhibit, whose id is the entry's number.
    Shown(Answer),
    Hidden(u64),
    /// An exhibit that was hidden comes back, with the boards that were tried on it.
    ShownAgain(u64),
    /// A seat tries a board on this exhibit.
    Tried(u8, u64, TriedBoard),

    // Learn.
    /// A seat is at this step, and has got so far in it. Only pages from before version 3 cause this.
    Learned {
        seat: u8,
        step: String,
        progress: Progress,
        words: String,
    },
    /// A seat is at this step, and this is merged into its progress there. New in version 3.
    Progressed {
        seat: u8,
        step: String,
        news: News,
        /// The whole written answer, if it has changed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        words: Option<String>,
    },
}

/// What has changed in one step of Learn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct News {
    pub status: Status,
    /// By their ids.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub stages: BTreeMap<String, Stage>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub attempts: Vec<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    NotBegun,
    Begun,
    Finished,
    ShownAlone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// A count of the step's changes. Of two states of a stage, the later holds.
    pub time: u32,
    pub status: Status,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub work: Option<Work>,
}

/// Where a pupil stands within a stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Work {
    pub seed: u32,
    pub task: u8,
    pub phase: Phase,
    pub game: String,
    pub picks: Vec<u8>,
    pub tried: Vec<u8>,
    pub misses: u8,
    pub hints: u8,
    pub setbacks: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Asking,
    Starter,
    Refuted,
    Solved,
}

/// A first try on one board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub time: u32,
    pub stage: String,
    pub rules: String,
    pub board: Vec<u64>,
    pub left: Vec<u64>,
    pub right: bool,
    pub evidence: bool,
}
