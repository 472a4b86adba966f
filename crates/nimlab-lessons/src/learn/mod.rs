//! The guided paths. A path is a list of steps, and a step is a list of stages. They are data, and
//! the engine supplies every answer. [`StepRun`] applies a stage's rules to a pupil's [`Progress`].

mod limits;
mod paths;
mod placement;
mod progress;
mod run;
mod seat_progress;
mod stage;
mod status;
mod step_progress;
mod tasks;
mod work;

use itertools::Itertools;
use nimlab_engine::Setup;
use nimlab_play::{Idea, Match};
use nimlab_words::{Arg, Phrase};
pub use paths::PATHS;
pub use progress::Progress;
pub use run::{
    Aid, Button, DigitCell, DigitLine, Film, FilmKind, Frame, Item, ItemState, Items, Marks, Part,
    Sign, StageInput, StageOutcome, StageView, StepRun, TurnView,
};
pub use seat_progress::{SeatProgress, StepChange};
pub use stage::Stage;
pub use status::Status;
pub use step_progress::{Attempt, StageProgress, StepProgress};
pub use work::{Phase, Work};

use crate::judge::Judge;

#[derive(Debug, PartialEq, Eq)]
pub struct Path {
    /// The id of its title's message.
    pub title: &'static str,
    pub steps: &'static [Step],
}

#[derive(Debug)]
pub struct Step {
    /// Its name in a link and in saved progress, so it never changes.
    pub id: &'static str,
    /// Its rules and its first board.
    pub setup: &'static str,
    pub stages: &'static [Stage],
    /// The board, as link options, inside which the pupil finds every safe board with as many rows.
    pub finds: Option<&'static str>,
    /// The picture that help adds to a board.
    pub aid: Aid,
    pub teaches: &'static [Idea],
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Step {}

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

    /// Its name for pupils, which gives nothing away.
    pub fn title(&self) -> Phrase {
        Phrase::new(format!("step-{}", self.id))
    }

    /// What it leads to, for teachers.
    pub fn idea(&self) -> Phrase {
        self.title().form("idea")
    }

    /// What the pupil's own words answer.
    pub fn question(&self) -> Phrase {
        self.title().form("ask")
    }

    /// The amounts that may be taken, where those are few enough to be drawn.
    pub fn few_takes(&self) -> Vec<u64> {
        let most = self.setup_with("").options().take.and_then(|takes| takes.largest());
        (1..=most.filter(|&most| most <= 3).unwrap_or(0)).collect()
    }

    /// The first help on a board.
    pub fn nudge(&self) -> Phrase {
        let found = |within| {
            let within = self.setup_with(within);
            let (safe, _) =
                Judge::of(&within).and_then(|mut judge| judge.safe_boards()).unwrap_or_default();
            let boards = safe.iter().map(|position| position.board().clone().sorted());
            boards
                .filter(|rows| rows.len() == within.board().len())
                .sorted_by_key(|rows| rows.to_vec())
                .collect_vec()
        };
        self.title()
            .form("nudge")
            .with("safe", Arg::all_of(&self.finds.map(found).unwrap_or_default()))
    }

    /// Its rules and first board, changed by `options`.
    pub fn setup_with(&self, options: &str) -> Setup {
        self.game_with(options).record.setup().clone()
    }

    /// The same as a game against Owl. The options may include moves, and who starts.
    fn game_with(&self, options: &str) -> Match {
        let game = format!("{}&against=4&{options}", self.setup).parse();
        game.expect("the paths' set-ups are valid")
    }
}
