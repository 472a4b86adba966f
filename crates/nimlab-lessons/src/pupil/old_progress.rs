//! Progress in a step as versions 1 and 2 kept it, in pupils' files and in classes.

use serde::{Deserialize, Serialize};

use crate::learn::{StageProgress, Status, StepProgress};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OldProgress {
    /// The index of the present stage. Finishing a step set it back to 0.
    pub stage: u8,
    pub wins: u8,
    pub losses: u8,
    pub done: bool,
}

/// The stage that has taken the place of each step's closing games against Owl.
const LAST_STAGE: &str = "show";

impl OldProgress {
    /// How many stages the step with this id had.
    pub fn stages_in(step: &str) -> u8 {
        match step {
            "groups" | "why" => 7,
            "base-two" => 5,
            _ => 4,
        }
    }

    /// Nothing here tells help from work done alone, so it never gives the crown.
    pub fn upgraded(self, step: &str) -> StepProgress {
        let status = match self {
            Self { done: true, .. } => Status::Finished,
            Self { stage: 0, wins: 0, losses: 0, .. } => Status::NotBegun,
            _ => Status::Begun,
        };
        let mut progress = StepProgress { status, ..StepProgress::default() };
        // Reaching the last stage made the step's ideas known. With a time of 0 it stays reached,
        // and the step still opens at its first stage.
        if !self.done && self.stage >= Self::stages_in(step) - 1 {
            progress.stages.insert(LAST_STAGE.to_owned(), StageProgress::default());
        }
        progress
    }
}
