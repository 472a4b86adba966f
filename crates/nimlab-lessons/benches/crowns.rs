//! Which simulated pupils win the crown of each step. It fails if a target is missed.
//! `RUNS` sets the number of runs, and `STEP` picks one step.

#![allow(dead_code, reason = "the tests use more of the pupils")]

#[path = "../tests/learn/learner.rs"]
mod learner;
#[path = "../tests/quiz/pupil.rs"]
mod pupil;
#[path = "../tests/learn/trial.rs"]
mod trial;

use std::{env, process::ExitCode, thread};

use learner::Manner;
use nimlab_lessons::learn::Step;
use pupil::{Slip, Tie};

/// The targets, in per cent of runs.
const GUESSER: f64 = 2.0;
const RIVAL: f64 = 10.0;
const HOLDER: f64 = 95.0;
const MEDIAN_MOVES: usize = 20;

fn main() -> ExitCode {
    let runs = env::var("RUNS").map_or(1000, |runs| runs.parse().expect("RUNS is a number"));
    let steps = Step::all().filter(|step| env::var("STEP").ok().is_none_or(|id| id == step.id));
    let rows: Vec<(String, bool)> = thread::scope(|scope| {
        let running: Vec<_> = steps.map(|step| scope.spawn(move || measure(step, runs))).collect();
        running.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    println!(
        "| Step | Guesses | Takes every help | Worst other way | Holds the idea | Its median moves |"
    );
    println!("|---|---|---|---|---|---|");
    for (row, is_met) in &rows {
        println!("| {row}{} |", if *is_met { "" } else { " MISSED" });
    }
    if rows.iter().all(|(_, is_met)| *is_met) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The cells of a row of the table, and whether it meets the targets.
fn measure(step: &'static Step, runs: u64) -> (String, bool) {
    let whole = |way, manner| trial::whole_step(step, way, manner, (Slip::AnyMove, Tie::Any), runs);
    // On one row, all three guess alike.
    let ties = &[Tie::Any, Tie::LongestRow, Tie::AnyRow]
        [..if step.setup_with("").board().len() == 1 { 1 } else { 3 }];
    let guesser = ties
        .iter()
        .map(|&tie| trial::last_stage(step, "random", tie, runs).crowned)
        .fold(0.0, f64::max);
    let (helped, holder) =
        (whole("random", Manner::TakesHelp), whole(trial::idea(step), Manner::Knows));
    let rivals = trial::rivals(step)
        .into_iter()
        .map(|way| (way, trial::last_stage(step, way, Tie::Any, runs).crowned));
    let (way, rival) = rivals.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap();
    let worst = if rival > 0.0 { format!("{rival:.1}%, `{way}`") } else { "0.0%".to_owned() };
    let row = format!(
        "`{}` | {guesser:.1}% | {:.1}% ({:.0}% go on) | {worst} | {:.1}% | {}",
        step.id, helped.crowned, helped.finished, holder.crowned, holder.median_moves
    );
    let keeps_out = guesser.max(helped.crowned) <= GUESSER && rival <= RIVAL;
    let lets_in =
        helped.finished == 100.0 && holder.crowned >= HOLDER && holder.median_moves <= MEDIAN_MOVES;
    (row, keeps_out && lets_in)
}
