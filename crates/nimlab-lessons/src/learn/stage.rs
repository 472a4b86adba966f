use std::fmt;

use nimlab_words::Phrase;

use super::run::Task;

/// One part of a step.
pub struct Stage {
    /// Its name in saved progress, so it never changes. No other stage of its step has the same.
    pub id: &'static str,
    pub(super) task: &'static dyn Task,
}

impl Stage {
    /// The icon of its kind, which also names it.
    pub fn icon(&self) -> &'static str {
        self.task.icon()
    }

    /// What the pupil does there, in a word or two that give nothing away.
    pub fn name(&self) -> Phrase {
        Phrase::new(format!("stage-{}", self.icon()))
    }
}

impl PartialEq for Stage {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Stage {}

impl fmt::Debug for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}
