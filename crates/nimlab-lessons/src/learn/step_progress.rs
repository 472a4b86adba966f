//! All that is kept of one pupil's work on one step. Any two copies of it can be merged, in any order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Status, Work};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StepProgress {
    pub status: Status,
    /// The stages that have been opened, by their ids.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub stages: BTreeMap<String, StageProgress>,
    /// The pupil's latest first tries, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attempts: Vec<Attempt>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StageProgress {
    /// A count of the step's changes, when this stage last changed. The highest is the open stage.
    pub time: u32,
    /// `ShownAlone` only in a stage that the crown depends on.
    pub status: Status,
    /// `None` once the stage is done, unless the pupil has built something there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub work: Option<Work>,
}

/// A pupil's first try on one board.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attempt {
    /// As in [`StageProgress::time`].
    pub time: u32,
    /// The id of its stage.
    pub stage: String,
    /// A link's options without the board. Plain Nim has none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub rules: String,
    pub board: Vec<u64>,
    /// The rows after the pupil's move. Where the pupil judged a board and did not move, that board.
    pub left: Vec<u64>,
    pub right: bool,
    /// Whether it counts toward the crown: the board was new to the pupil, and they had no help.
    pub evidence: bool,
}

impl StepProgress {
    /// Older attempts are forgotten.
    pub const MOST_ATTEMPTS: usize = 200;

    /// The id of the stage that was open last, and what is kept of it.
    pub fn open_stage(&self) -> Option<(&str, &StageProgress)> {
        let latest = self.stages.iter().max_by_key(|(_, stage)| stage.time);
        latest.map(|(id, stage)| (id.as_str(), stage))
    }

    /// How many wrong answers the pupil has given to the question that is open.
    pub fn misses(&self) -> u8 {
        self.open_stage().and_then(|(_, stage)| stage.work.as_ref()).map_or(0, |work| work.misses)
    }

    /// The time for the next change.
    pub(super) fn next_time(&self) -> u32 {
        self.open_stage().map_or(0, |(_, stage)| stage.time).saturating_add(1)
    }

    /// Adds all that `other` has. Of two states of one stage the later wins, and `other`'s in a tie.
    pub fn merge(&mut self, other: Self) {
        self.status = self.status.max(other.status);
        for (id, theirs) in other.stages {
            let ours = self.stages.entry(id).or_default();
            ours.status = ours.status.max(theirs.status);
            if theirs.time >= ours.time {
                (ours.time, ours.work) = (theirs.time, theirs.work);
            }
        }
        other.attempts.into_iter().for_each(|attempt| self.add(attempt));
    }

    pub(super) fn add(&mut self, attempt: Attempt) {
        if let Err(place) = self.attempts.binary_search(&attempt) {
            self.attempts.insert(place, attempt);
        }
        self.attempts.drain(..self.attempts.len().saturating_sub(Self::MOST_ATTEMPTS));
    }

    /// The least that makes this of `earlier`, when it is merged into that.
    #[must_use]
    pub fn news_since(&self, earlier: &Self) -> Self {
        let mut news = self.clone();
        news.stages.retain(|id, stage| earlier.stages.get(id) != Some(stage));
        news.attempts.retain(|attempt| !earlier.attempts.contains(attempt));
        news
    }
}
