//! The one record of how far a pupil has got in Learn. A pupil's file and a class's seat both fill it.

use std::collections::BTreeMap;

use nimlab_play::Known;
use serde::{Deserialize, Serialize};

use super::{PATHS, Stage, Status, Step};
use crate::challenge::Help;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The steps that have been opened, by their ids.
    pub(crate) steps: BTreeMap<String, StepProgress>,
    /// The pupil's written answer to each step's question, by the step's id.
    pub(crate) words: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepProgress {
    /// The index of the present stage. Finishing a step sets it back to 0.
    pub stage: u8,
    pub wins: u8,
    pub losses: u8,
    pub done: bool,
}

impl StepProgress {
    /// Whichever of the two has got further.
    #[must_use]
    pub fn further_of(self, other: Self) -> Self {
        let distance = |at: &Self| (at.done, at.stage, at.wins, at.losses);
        std::cmp::max_by_key(self, other, distance)
    }
}

/// Reads each step's id with its progress and its written answer, as a class server holds them.
impl FromIterator<(String, (StepProgress, String))> for Progress {
    fn from_iter<Steps: IntoIterator<Item = (String, (StepProgress, String))>>(all: Steps) -> Self {
        let mut progress = Self::default();
        for (id, (at, words)) in all {
            progress.steps.insert(id.clone(), at);
            progress.words.insert(id, words);
        }
        progress
    }
}

impl Progress {
    pub fn of(&self, step: &Step) -> StepProgress {
        self.steps.get(step.id).copied().unwrap_or_default()
    }

    pub fn status(&self, step: &Step) -> Status {
        match self.of(step) {
            StepProgress { done: true, .. } => Status::Finished,
            StepProgress { stage: 0, .. } => Status::NotBegun,
            _ => Status::Begun,
        }
    }

    fn of_mut(&mut self, step: &Step) -> &mut StepProgress {
        self.steps.entry(step.id.to_owned()).or_default()
    }

    pub fn words(&self, step: &Step) -> &str {
        self.words.get(step.id).map_or("", String::as_str)
    }

    pub fn write_words(&mut self, step: &Step, words: String) {
        self.words.insert(step.id.to_owned(), words);
    }

    /// Whether the map may name `step` and link to it. The first of each path always is.
    pub fn is_unlocked(&self, step: &Step) -> bool {
        self.steps.contains_key(step.id) || PATHS.iter().any(|path| path.steps[0].id == step.id)
    }

    /// A teacher's link unlocks a step, and so does finishing or skipping the one before it.
    pub fn unlock(&mut self, step: &Step) {
        self.of_mut(step);
    }

    /// The one of a path's `steps` to do next: the last that is unlocked and not done.
    pub fn next_among(&self, steps: &'static [Step]) -> Option<&'static Step> {
        steps.iter().rfind(|step| self.is_unlocked(step) && !self.of(step).done)
    }

    /// The index of the stage that the pupil is at. A file may name one that the step does not have.
    pub fn stage_index(&self, step: &Step) -> usize {
        usize::from(self.of(step).stage).min(step.stages.len() - 1)
    }

    pub fn stage(&self, step: &'static Step) -> &'static Stage {
        &step.stages[self.stage_index(step)]
    }

    /// Moves on from the stage at `index`, unless another tab already has. Returns whether that
    /// finished the step.
    pub fn finish_stage(&mut self, step: &Step, index: usize) -> bool {
        if self.stage_index(step) != index {
            return false;
        }
        if index + 1 < step.stages.len() {
            self.of_mut(step).stage += 1;
            return false;
        }
        *self.of_mut(step) = StepProgress { done: true, ..StepProgress::default() };
        step.next().into_iter().for_each(|next| self.unlock(next));
        true
    }

    /// Counts a game of [`Stage::BeatOwl`]. A loss takes no win away. Returns whether that finished
    /// the step.
    pub fn count_game(&mut self, step: &'static Step, won: bool) -> bool {
        let Stage::BeatOwl { wins: needed, .. } = *self.stage(step) else { return false };
        let at = self.of_mut(step);
        let count = if won { &mut at.wins } else { &mut at.losses };
        *count = count.saturating_add(1);
        at.wins >= needed && self.finish_stage(step, self.stage_index(step))
    }

    /// The help that the pupil's losses in `step` have earned.
    pub fn help(&self, step: &Step) -> Help {
        // A written nudge is no help in a step for children who cannot read, so it is passed over.
        let is_wordless = step.stages.iter().any(|stage| matches!(stage, Stage::PickPicture(_)));
        let losses = self.of(step).losses;
        let level = losses.saturating_add(u8::from(is_wordless && losses > 0));
        [Help::None, Help::Nudge, Help::Hints, Help::Guided][usize::from(level.min(3))]
    }

    /// The ideas of every step that is done, or in which only the games against Owl are left.
    pub fn known(&self) -> Known {
        let is_met = |step: &&'static Step| {
            self.of(step).done || matches!(self.stage(step), Stage::BeatOwl { .. })
        };
        Step::all().filter(is_met).flat_map(|step| step.teaches).copied().collect()
    }
}
