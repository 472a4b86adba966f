//! How much a step's progress may hold when it comes from a file or from a class's seat. Every
//! limit is far above what Learn itself writes.

use super::{Attempt, StageProgress, Step, StepProgress, Work};

const LONGEST_GAME: usize = 1000;
const LONGEST_RULES: usize = 100;
const LONGEST_STAGE_ID: usize = 40;
const MOST_STAGES: usize = 32;
const MOST_ROWS: usize = 16;
/// A pick is a byte, so this many hold each once.
const MOST_PICKS: usize = 256;
/// Later changes must still be able to count on from it.
const LATEST_TIME: u32 = u32::MAX / 2;

impl StepProgress {
    /// Drops whatever is over a limit, and puts the attempts in order. The statuses stay.
    pub fn trim(&mut self) {
        self.stages.retain(|id, _| id.len() <= LONGEST_STAGE_ID);
        while self.stages.len() > MOST_STAGES {
            self.stages.pop_last();
        }
        for stage in self.stages.values_mut().filter(|stage| !stage.is_small()) {
            (stage.time, stage.work) = (stage.time.min(LATEST_TIME), None);
        }
        let attempts = std::mem::take(&mut self.attempts);
        attempts.into_iter().filter(Attempt::is_small).for_each(|attempt| self.add(attempt));
    }

    /// Whether it is within the limits, and names only stages of `step`.
    pub fn fits(&self, step: &Step) -> bool {
        let is_stage = |id: &str| step.stages.iter().any(|stage| stage.id == id);
        self.stages.iter().all(|(id, stage)| is_stage(id) && stage.is_small())
            && self.attempts.len() <= Self::MOST_ATTEMPTS
            && self.attempts.iter().all(|attempt| is_stage(&attempt.stage) && attempt.is_small())
    }
}

impl StageProgress {
    fn is_small(&self) -> bool {
        let is_small = |work: &Work| {
            work.game.len() <= LONGEST_GAME && work.picks.len().max(work.tried.len()) <= MOST_PICKS
        };
        self.time <= LATEST_TIME && self.work.as_ref().is_none_or(is_small)
    }
}

impl Attempt {
    fn is_small(&self) -> bool {
        self.time <= LATEST_TIME
            && self.stage.len() <= LONGEST_STAGE_ID
            && self.rules.len() <= LONGEST_RULES
            && self.board.len().max(self.left.len()) <= MOST_ROWS
    }
}
