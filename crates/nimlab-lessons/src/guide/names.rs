//! How reports name the steps of Learn.

use nimlab_words::{Phrase, phrase};

use crate::learn::{Status, Step};

/// A step's title with its idea. That gives the step away, so it is for teachers' lists only.
pub fn step_name(step: &Step) -> Phrase {
    phrase!("guide-step", title = step.title(), idea = step.idea())
}

/// The heading over the steps that have `status`, or over their number.
pub fn status_heading(status: Status) -> Phrase {
    phrase!("steps-with-status", status = status.name())
}

/// The question that the pupil's own words answer. Old work may have words in a step that has none.
pub fn question_in(step: &Step) -> Option<Phrase> {
    step.stages.iter().any(|stage| stage.id == "words").then(|| step.question())
}
