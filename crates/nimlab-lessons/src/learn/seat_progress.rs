//! A tab's copy of the progress that a class server keeps for a seat.

use super::{Progress, Step, StepProgress};

/// A change shows here at once, and is sent to the server, which merges it with other tabs' changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatProgress {
    shown: Progress,
    /// What this copy last took from the server.
    on_server: Progress,
}

/// What to tell the server about one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepChange {
    pub step: &'static Step,
    /// What is to be merged into the seat's progress.
    pub news: StepProgress,
    /// The written answer, before and after, if it has changed.
    pub words: Option<[String; 2]>,
}

impl StepChange {
    fn between(step: &'static Step, before: &Progress, after: &Progress) -> Self {
        let words = [before, after].map(|progress| progress.words(step).to_owned());
        let words = Some(words).filter(|[before, after]| before != after);
        Self { step, news: after.of(step).news_since(before.of(step)), words }
    }
}

impl SeatProgress {
    pub fn new(on_server: Progress) -> Self {
        Self { shown: on_server.clone(), on_server }
    }

    pub fn shown(&self) -> &Progress {
        &self.shown
    }

    /// Shows `edited`, and returns what to send.
    pub fn change_to(&mut self, edited: Progress) -> Vec<StepChange> {
        let before = std::mem::replace(&mut self.shown, edited);
        let has_changed = |step: &&Step| {
            // A step that has only been unlocked has an empty entry, which is a change too.
            before.steps.get(step.id) != self.shown.steps.get(step.id)
                || before.words(step) != self.shown.words(step)
        };
        let changed = Step::all().filter(has_changed);
        changed.map(|step| StepChange::between(step, &before, &self.shown)).collect()
    }

    /// A change of nothing, which tells the server that the pupil is at `step`.
    pub fn visit(&self, step: &'static Step) -> StepChange {
        StepChange::between(step, &self.shown, &self.shown)
    }

    /// Takes on the server's record if that is news. Until the server `has_everything` that this
    /// tab has sent, its record would hide this tab's latest work, and is ignored.
    pub fn follow(&mut self, on_server: Progress, has_everything: bool) {
        if has_everything && on_server != self.on_server {
            *self = Self::new(on_server);
        }
    }
}
