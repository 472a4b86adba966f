use serde::{Deserialize, Serialize};

/// Where a pupil stands within one stage. Every kind of stage keeps its state in this one shape,
/// which is stored with the pupil's progress.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Work {
    /// Draws the stage's boards, Owl's moves and the order of cards.
    pub seed: u32,
    /// Which of the stage's tasks is open, from 0.
    pub task: u8,
    pub phase: Phase,
    /// The game on the table, as a link's options, or nothing.
    pub game: String,
    /// What the pupil has picked or built.
    pub picks: Vec<u8>,
    /// The choices that have been tried in this task.
    pub tried: Vec<u8>,
    /// Wrong answers to the present question.
    pub misses: u8,
    /// How much help the pupil has asked for with it.
    pub hints: u8,
    /// How many of the stage's questions have needed help or a second try.
    pub setbacks: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    #[default]
    Asking,
    /// The pupil is asked who should start.
    Starter,
    /// The pupil is shown what is wrong with their answer.
    Refuted,
    /// The task is done, and waits for Next.
    Solved,
}

impl Work {
    /// Whether the present question has had neither a wrong answer nor help.
    pub(super) fn is_first_try(&self) -> bool {
        self.misses == 0 && self.hints == 0
    }

    /// Notes a wrong answer.
    pub(super) fn miss(&mut self) {
        self.note_setback();
        (self.phase, self.misses) = (Phase::Refuted, self.misses.saturating_add(1));
    }

    /// Call it before a miss or a hint. A question counts once, however many it takes.
    pub(super) fn note_setback(&mut self) {
        self.setbacks = self.setbacks.saturating_add(u8::from(self.is_first_try()));
    }

    /// Goes on to another question within the task.
    pub(super) fn next_question(&mut self) {
        (self.phase, self.misses, self.hints) = (Phase::Asking, 0, 0);
    }

    /// Goes on to the next task. Only the picks stay.
    pub(super) fn next_task(&mut self) {
        self.task = self.task.saturating_add(1);
        self.game.clear();
        self.tried.clear();
        self.next_question();
    }

    /// Adds `pick` to the picks, or takes it out.
    pub(super) fn toggle(&mut self, pick: u8) {
        match self.picks.iter().position(|&other| other == pick) {
            Some(index) => _ = self.picks.remove(index),
            None => self.picks.push(pick),
        }
    }
}
