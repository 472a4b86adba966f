//! The kinds of stage, one to a file. The paths fill them with boards.

mod bundling;
mod choose;
mod cuts;
mod digits;
mod own_words;
mod proof;
mod puzzles;
mod reasons;
mod replies;
mod rule;
mod showing;
mod sizes;
mod spoiling;
mod strip;
mod third_rows;
mod watch;

pub use bundling::Bundling;
pub use choose::{Choose, Wanted};
pub use cuts::{Cuts, NextSize};
pub use digits::{Cards, Digits};
pub use own_words::OwnWords;
pub use proof::Proof;
pub use puzzles::{Puzzle, Puzzles};
pub use reasons::{Card, Earning, Reason};
pub use replies::Replies;
pub use rule::BuildRule;
pub use showing::Showing;
pub use sizes::Sizes;
pub use spoiling::Spoiling;
pub use strip::{Line, Strip};
pub use third_rows::ThirdRows;
pub use watch::Watch;

use super::{
    Item, ItemState, Phase,
    run::{Help, TaskRun},
};

/// `item` as the choice `pick`. One that has been tried cannot be pressed again, and nor can any
/// once the task is solved.
fn choice(run: &TaskRun, pick: u8, is_right: impl FnOnce() -> bool, item: Item) -> Item {
    let state = match run.work.phase {
        _ if run.work.tried.contains(&pick) => ItemState::Tried,
        Phase::Solved if run.work.picks.last() == Some(&pick) => ItemState::Chosen,
        Phase::Solved => ItemState::Plain,
        _ if run.help() == Help::Answer && is_right() => ItemState::Advised,
        _ => ItemState::Plain,
    };
    Item { state, pick: is_open(run, pick).then_some(pick), ..item }
}

/// Whether the choice `pick` can still be made.
fn is_open(run: &TaskRun, pick: u8) -> bool {
    run.work.phase != Phase::Solved && !run.work.tried.contains(&pick)
}

/// Ends the task with `pick` as its answer.
fn solve(run: &mut TaskRun, pick: u8) {
    run.work.picks.push(pick);
    run.work.phase = Phase::Solved;
}
