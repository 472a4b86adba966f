//! The teacher's guide: lesson plans and background, with answers from the engine.

mod facts;
mod names;
mod plans;

pub use facts::Facts;
pub use names::{question_in, status_heading, step_name};
pub use plans::{LESSONS, Lesson, Part, QUESTIONS, Topic};
