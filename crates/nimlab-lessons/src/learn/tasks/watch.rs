use nimlab_words::Phrase;

use crate::learn::{
    Aid, StageInput, StageView,
    run::{Task, TaskRun},
};

/// A demonstration that plays by itself.
pub struct Watch {
    /// The whole game, as link options.
    pub game: &'static str,
    pub aid: Aid,
    /// The message that says what the pictures show.
    pub about: &'static str,
}

impl Task for Watch {
    fn icon(&self) -> &'static str {
        "eye"
    }

    fn view(&self, run: &TaskRun) -> StageView {
        StageView::demonstration(run.step.game_with(self.game), self.aid, Phrase::new(self.about))
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        run.is_over = input == StageInput::Next;
    }
}
