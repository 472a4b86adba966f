//! The guided paths. A path is a list of steps, and a step is a list of stages. They are data, and
//! the engine supplies every answer. [`StageRun`] holds a stage's rules, and [`Progress`] the record.

mod paths;
mod placement;
mod progress;
mod run;
mod seat_progress;
mod stage;
mod status;

use nimlab_engine::{Record, Setup};
use nimlab_play::Idea;
use nimlab_words::Phrase;
pub use paths::PATHS;
pub use progress::{Progress, StepProgress};
pub use run::{
    Button, ChoiceStatus, Exhibit, Pickable, StageInput, StageOutcome, StageRun, StageView,
};
pub use seat_progress::{SeatProgress, StepChange};
pub use stage::{Phase, Stage};
pub use status::Status;

#[derive(Debug, PartialEq, Eq)]
pub struct Path {
    /// The id of its title's message.
    pub title: &'static str,
    pub steps: &'static [Step],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    /// Its name in a link and in saved progress, so it never changes.
    pub id: &'static str,
    /// Its rules and its first board.
    pub setup: &'static str,
    pub stages: &'static [Stage],
    pub teaches: &'static [Idea],
}

impl Step {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        PATHS.iter().flat_map(|path| path.steps)
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().find(|step| step.id == id)
    }

    /// The step after this one on its path.
    pub fn next(&self) -> Option<&'static Self> {
        PATHS.iter().find_map(|path| path.steps.iter().skip_while(|step| step.id != self.id).nth(1))
    }

    /// Its link, which also names its page in the notebook.
    pub fn link(&self) -> String {
        format!("learn/{}", self.id)
    }

    pub fn title(&self) -> Phrase {
        Phrase::new(format!("step-{}", self.id))
    }

    /// What the pupil is asked in "say it".
    pub fn question(&self) -> Phrase {
        self.title().form("ask")
    }

    /// The first help after a loss.
    pub fn nudge(&self) -> Phrase {
        self.title().form("nudge")
    }

    /// Its rules and first board, changed by `options`.
    pub fn setup_with(&self, options: &str) -> Setup {
        self.record_with(options).setup().clone()
    }

    /// The same, where the options may include moves.
    fn record_with(&self, options: &str) -> Record {
        format!("{}&{options}", self.setup).parse().expect("the paths' set-ups are valid")
    }
}
