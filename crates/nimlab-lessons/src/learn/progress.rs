//! The one record of how far a pupil has got in Learn. A pupil's file and a class's seat both fill it.

use std::collections::BTreeMap;

use nimlab_play::Known;

use super::{PATHS, Stage, StageProgress, Status, Step, StepProgress};

static NOT_OPENED: StepProgress =
    StepProgress { status: Status::NotBegun, stages: BTreeMap::new(), attempts: Vec::new() };

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The steps that have been opened, by their ids.
    pub(crate) steps: BTreeMap<String, StepProgress>,
    /// The pupil's written answer to each step's question, by the step's id.
    pub(crate) words: BTreeMap<String, String>,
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
    pub fn of(&self, step: &Step) -> &StepProgress {
        self.steps.get(step.id).unwrap_or(&NOT_OPENED)
    }

    pub(super) fn of_mut(&mut self, step: &Step) -> &mut StepProgress {
        self.steps.entry(step.id.to_owned()).or_default()
    }

    pub fn status(&self, step: &Step) -> Status {
        self.of(step).status
    }

    pub fn words(&self, step: &Step) -> &str {
        self.words.get(step.id).map_or("", String::as_str)
    }

    pub fn write_words(&mut self, step: &Step, words: String) {
        self.words.insert(step.id.to_owned(), words);
    }

    /// Whether the map may name `step` and link to it: it is the first of its path, the one before
    /// it is finished, or it or a later one has been opened.
    pub fn is_unlocked(&self, step: &Step) -> bool {
        let Some((steps, index)) = PATHS.iter().find_map(|path| {
            Some((path.steps, path.steps.iter().position(|other| other == step)?))
        }) else {
            return false;
        };
        index == 0
            || self.status(&steps[index - 1]) >= Status::Finished
            || steps[index..].iter().any(|later| self.steps.contains_key(later.id))
    }

    /// A teacher's link unlocks a step, and so does skipping the one before it.
    pub fn unlock(&mut self, step: &Step) {
        self.of_mut(step);
    }

    /// The one of a path's `steps` to do next: the last that is unlocked and not finished.
    pub fn next_among(&self, steps: &'static [Step]) -> Option<&'static Step> {
        steps.iter().rfind(|step| self.is_unlocked(step) && self.status(step) < Status::Finished)
    }

    /// The stage that the pupil is at. A file may name one that the step does not have.
    pub fn stage(&self, step: &'static Step) -> &'static Stage {
        let time = |stage: &Stage| self.of_stage(step, stage).map_or(0, |kept| kept.time);
        step.stages.iter().rev().max_by_key(|stage| time(stage)).expect("every step has stages")
    }

    pub(super) fn of_stage(&self, step: &Step, stage: &Stage) -> Option<&StageProgress> {
        self.of(step).stages.get(stage.id)
    }

    pub fn stage_status(&self, step: &Step, stage: &Stage) -> Status {
        self.of_stage(step, stage).map_or(Status::NotBegun, |kept| kept.status)
    }

    /// Whether the pupil may go to `stage`: they have been there, or have finished its step.
    pub fn has_reached(&self, step: &'static Step, stage: &Stage) -> bool {
        self.status(step) >= Status::Finished || self.of_stage(step, stage).is_some()
    }

    /// The first stage that stands between the pupil and the crown.
    pub fn stage_for_crown(&self, step: &'static Step) -> Option<&'static Stage> {
        let is_missing = |stage: &&Stage| {
            stage.task.counts_for_crown() && self.stage_status(step, stage) < Status::ShownAlone
        };
        step.stages.iter().find(is_missing)
    }

    /// The ideas of every step that is finished, or in which only the last stage is left.
    pub fn known(&self) -> Known {
        let is_met = |step: &&'static Step| {
            step.stages.last().is_some_and(|last| self.has_reached(step, last))
        };
        Step::all().filter(is_met).flat_map(|step| step.teaches).copied().collect()
    }
}
