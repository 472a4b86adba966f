//! Learn's screens. They draw what `nimlab_lessons::learn` shows, and pass on what the pupil does.

mod celebration;
mod digits;
mod film;
mod finding;
mod items;
mod map;
mod parts;
mod quiz;
mod stage;
mod step;
mod tables;
mod turn;

pub use map::Map;
pub use quiz::QuizScreen;
pub use step::StepScreen;
