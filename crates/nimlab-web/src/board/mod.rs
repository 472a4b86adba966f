//! Scenes as SVG. One drawing serves play, demonstrations and pictures, and knows no rules.

mod backdrop;
pub mod columns;
mod dots;
mod drag;
mod drawing;
mod geometry;
mod gesture;
mod keys;
mod layout;
mod looks;
mod mirror;
mod picture;
mod rows;
mod scrolling;
mod trays;
mod view;

pub use dots::dots;
pub use gesture::Gesture;
pub use picture::{Picture, ScenePicture, picture};
pub use view::{BoardView, Pointer};
