//! The pupil chooses who starts, and then has to beat the perfect opponent.

use nimlab_engine::{Record, Setup};
use nimlab_play::{Narration, Side, scene::Scene, wording};
use nimlab_words::phrase;

use super::Challenge;
use crate::{judge, lab};

/// The screen that asks who should start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StarterQuestion {
    pub setup: Setup,
    pub scene: Scene,
    pub narration: Narration,
    /// The right answer, where help gives it away.
    pub advised: Option<Side>,
}

impl StarterQuestion {
    pub fn on(setup: Setup) -> Self {
        let narration = Narration::plain(phrase!("choose-ask"))
            .also_saying(wording::how_to_move(&setup))
            .also_saying([wording::board_now(setup.start())]);
        Self { scene: Scene::of(&Record::new(setup.clone())), setup, narration, advised: None }
    }

    /// The game that follows the pupil's answer.
    pub fn challenge(self, pupil_starts: bool) -> Challenge {
        let intro = wording::how_to_move(&self.setup);
        let first = if pupil_starts { Side::Near } else { Side::Far };
        Challenge::new(lab::against_owl(Record::new(self.setup), first), intro)
    }
}

/// Who should start, for the pupil to be able to win.
pub fn who_should_start(setup: &Setup) -> Side {
    if judge::is_safe(&Record::new(setup.clone())) == Ok(true) { Side::Far } else { Side::Near }
}
