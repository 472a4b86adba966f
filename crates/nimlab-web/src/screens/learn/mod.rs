//! Learn's screens. They draw what `nimlab_lessons::learn` shows, and pass on what the pupil does.

mod celebration;
mod exhibits;
mod finding;
mod map;
mod quiz;
mod stage;
mod step;

pub use map::Map;
pub use quiz::QuizScreen;
pub use step::StepScreen;
