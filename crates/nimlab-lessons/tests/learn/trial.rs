//! Simulated pupils try for each step's crown. The test runs a few, and the benchmark many.

use nimlab_lessons::learn::{Status, Step};

use super::{
    learner::{Learner, Manner},
    pupil::{Slip, Tie},
};

pub const MOST_MOVES: usize = 200;

const FALSE_WAYS: &[&str] =
    &["even-total", "even-rows", "sum", "any-twin", "sequence", "takes-one", "takes-a-row"];
const IDEAS: &[&str] =
    &["one-row", "equal-rows", "pairs", "1-2-3", "1-4-5", "third-rows", "stand-ins", "groups"];
const COUNTING_WAYS: &[&str] =
    &["takes-one", "takes-most", "last-move", "even-total", "first-safe"];

/// The way of a pupil who holds the idea of `step`.
pub fn idea(step: &Step) -> &'static str {
    match step.id {
        "unequal-rows" => "equal-rows",
        "several-pairs" => "pairs",
        "3-4-5" => "1-4-5",
        "third-row" => "third-rows",
        "which-sizes" => "stand-ins",
        "base-two" | "why" | "bigger-boards" => "groups",
        "1-2-nim" | "take-up-to-three" | "calculator" => "multiples",
        same => same,
    }
}

/// The false ways, and those of earlier steps. A way is left out where it makes just the moves of the
/// step's idea on every board of the step, since such a pupil does hold that idea.
pub fn rivals(step: &Step) -> Vec<&'static str> {
    // Each idea includes those before it, so the latest stands for them all.
    let earlier = IDEAS.iter().copied().take_while(|way| *way != idea(step)).last();
    let nim = || FALSE_WAYS.iter().copied().chain(earlier);
    let counting = |more: &[&'static str]| [COUNTING_WAYS, more].concat();
    match step.id {
        "one-row" => vec!["takes-one"],
        "equal-rows" | "unequal-rows" => {
            nim().filter(|way| !["sum", "any-twin", "sequence"].contains(way)).collect()
        }
        "last-piece-loses" => nim().chain(["odd-singles"]).collect(),
        "1-2-nim" => counting(&[]),
        "take-up-to-three" => counting(&["threes"]),
        "calculator" => counting(&["threes", "fours"]),
        "multiples" => counting(&["threes", "fours", "tens"]),
        _ => nim().collect(),
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Results {
    /// In per cent of runs.
    pub crowned: f64,
    pub finished: f64,
    /// Of the runs that won the crown.
    pub median_moves: usize,
}

fn results(runs: u64, make: impl Fn(u64) -> Learner) -> Results {
    let (mut moves, mut finished) = (Vec::new(), 0);
    for run in 0..runs {
        let mut learner = make(run);
        // A pupil who can never pass a stage that the crown needs makes no more moves, and gives up.
        let gives_up = |it: &Learner| it.moves >= MOST_MOVES || it.outcomes.len() >= MOST_MOVES;
        learner.act_until(|it| it.status() == Status::ShownAlone || gives_up(it));
        moves.extend((learner.status() == Status::ShownAlone).then_some(learner.moves));
        finished += usize::from(learner.status() >= Status::Finished);
    }
    moves.sort_unstable();
    let per_cent = |count: usize| 100.0 * count as f64 / runs as f64;
    Results {
        crowned: per_cent(moves.len()),
        finished: per_cent(finished),
        median_moves: moves.get(moves.len() / 2).copied().unwrap_or(0),
    }
}

/// From the step's first screen.
pub fn whole_step(
    step: &'static Step,
    way: &'static str,
    manner: Manner,
    (slip, tie): (Slip, Tie),
    runs: u64,
) -> Results {
    results(runs, |run| {
        let mut learner = Learner::new(step, way, manner, run);
        (learner.pupil.slip, learner.pupil.tie) = (slip, tie);
        learner
    })
}

/// The hardest case: somebody else has done all the other stages without a fault, and the pupil
/// spends every move on the last.
pub fn last_stage(step: &'static Step, way: &'static str, tie: Tie, runs: u64) -> Results {
    let mut helper = Learner::new(step, idea(step), Manner::Knows, 0);
    helper.act_until(|it| it.stage() == "show");
    results(runs, |run| {
        let mut learner = Learner::new(step, way, Manner::Guesses, run);
        (learner.progress, learner.pupil.slip, learner.pupil.tie) =
            (helper.progress.clone(), Slip::AnyMove, tie);
        learner
    })
}
