use nimlab_play::Narration;
use nimlab_words::phrase;

use crate::learn::{
    Button, Part, StageInput, StageView,
    run::{Help, Task, TaskRun},
};

/// The pupil answers the step's question in their notebook. Nothing judges the answer.
pub struct OwnWords;

impl Task for OwnWords {
    fn icon(&self) -> &'static str {
        "notebook"
    }

    fn view(&self, run: &TaskRun) -> StageView {
        let narration =
            Narration::plain(phrase!("own-words-later")).also_saying([run.step.question()]);
        StageView::asking(vec![Part::OwnWords(run.step.question())], narration, Button::next())
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        run.is_over = input == StageInput::Next;
    }

    fn helps(&self, _: &TaskRun) -> &'static [Help] {
        &[]
    }
}
