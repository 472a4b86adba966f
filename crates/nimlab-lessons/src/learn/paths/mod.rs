//! What each step asks. Which board is safe is not written here: the engine judges them all.

mod counting;
mod proof;
mod rows;

use super::{
    Aid, Path, Stage,
    run::Task,
    tasks::{Puzzle, Puzzles},
};

pub static PATHS: [Path; 2] = [
    Path { title: "path-rows", steps: &rows::STEPS },
    Path { title: "path-counting", steps: &counting::STEPS },
];

const fn stage(id: &'static str, task: &'static dyn Task) -> Stage {
    Stage { id, task }
}

const fn puzzles(aid: Aid, ask: &'static str, boards: &'static [Puzzle]) -> Puzzles {
    Puzzles { icon: "play", boards, aid, ask, recalls: false }
}
