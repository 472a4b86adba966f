//! What a pupil's moves show about how they think.
//!
//! A [`Way`] of playing is the set of boards that a pupil tries to leave. An [`Examiner`] is given
//! some ways and some boards. From the moves made so far it gives a [`Belief`] over the ways, the
//! board to ask next, and a [`Finding`]. The [`Quiz`] does that ten times. A [`Standard`] says
//! when first tries are enough to show the idea of a step.
//!
//! ```
//! use nimlab_engine::Record;
//! use nimlab_lessons::evidence::{Examiner, TakeGame, Way};
//!
//! let boards = [[3, 3].into(), [2, 6].into()];
//! let examiner = Examiner::new(TakeGame::nim(), &[Way::OneRow, Way::EqualRows], boards);
//! // On 3-3 neither way cares which move it makes, so there is nothing to learn from it.
//! assert_eq!(examiner.next_board(&[], 0).unwrap().board().clone().sorted(), [2, 6].into());
//!
//! let evened_up: Record = "board=2-6&moves=2+4".parse().unwrap();
//! assert!(examiner.belief(&[&evened_up]).chance_of(Way::EqualRows) > 0.8);
//! ```

mod belief;
mod examiner;
mod finding;
mod game;
mod habit;
mod outcome;
mod quiz;
mod standard;
mod strategy;
mod way;

pub use belief::Belief;
pub use examiner::Examiner;
pub use finding::{Finding, Fit};
pub use game::TakeGame;
pub use quiz::Quiz;
pub use standard::Standard;
pub use strategy::Strategy;
pub use way::Way;
