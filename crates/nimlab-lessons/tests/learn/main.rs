//! Learn's paths, walked by simulated pupils.

mod crowns;
mod keeping;
mod learner;
#[allow(dead_code, reason = "the quiz uses more of it")]
#[path = "../quiz/pupil.rs"]
mod pupil;
mod rounds;
mod secrets;
mod stages;
mod trial;

use learner::{Learner, Manner};
use nimlab_lessons::learn::{Item, Part, StageView, Step, TurnView};

fn step(id: &str) -> &'static Step {
    Step::named(id).unwrap()
}

/// A pupil who holds the idea of `step`, at the start of `stage`.
fn at(id: &str, stage: &str) -> Learner {
    let mut learner = Learner::new(step(id), trial::idea(step(id)), Manner::Knows, 7);
    learner.act_until(|it| it.stage() == stage);
    learner
}

impl Learner {
    fn turn(&self) -> TurnView {
        let StageView::Turn(turn) = self.view() else { panic!("not at a table: {}", self.said()) };
        turn
    }

    fn items(&self) -> Vec<Item> {
        let StageView::Parts { parts, .. } = self.view() else { return Vec::new() };
        let in_part = |part| match part {
            Part::Items(_, _, items) | Part::Strip { items, .. } => items,
            _ => Vec::new(),
        };
        parts.into_iter().flat_map(in_part).collect()
    }

    /// Presses the item with this caption.
    fn press(&mut self, caption: &str) {
        let pick = self
            .items()
            .into_iter()
            .filter(|item| learner::say(&item.caption) == caption)
            .find_map(|item| item.pick);
        self.send(nimlab_lessons::learn::StageInput::Pick(
            pick.unwrap_or_else(|| panic!("no {caption}")),
        ));
    }

    /// The message under the board.
    fn said(&self) -> String {
        let shown = match self.view() {
            StageView::Turn(turn) => turn.intro,
            StageView::WhoStarts(question) => question.narration.shown,
            StageView::Film { narration, .. } | StageView::Parts { narration, .. } => {
                narration.shown
            }
        };
        shown.iter().map(learner::say).collect::<Vec<_>>().join(" ")
    }
}
