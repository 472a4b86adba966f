//! Who gets the crown. `cargo xtask bench crowns` has the full table.

use std::collections::BTreeSet;

use nimlab_lessons::learn::{StageInput, StageOutcome, Status, Step};

use super::{
    at,
    learner::{Learner, Manner},
    pupil::{Slip, Tie},
    step, trial,
};

#[test]
fn a_pupil_who_holds_each_idea_wins_every_crown_in_twenty_moves() {
    for step in Step::all() {
        let results =
            trial::whole_step(step, trial::idea(step), Manner::Knows, (Slip::Never, Tie::Any), 2);
        assert!(results.crowned == 100.0 && results.median_moves <= 20, "{}: {results:?}", step.id);
    }
}

#[test]
fn guessing_and_taking_help_finish_every_step_and_win_no_crown() {
    for (step, manner) in
        Step::all().flat_map(|step| [(step, Manner::Guesses), (step, Manner::TakesHelp)])
    {
        for allows_hints in [true, false] {
            let mut learner = Learner::new(step, "random", manner, 1);
            learner.run.allows_hints = allows_hints;
            learner.act_until(|it| it.outcomes.contains(&StageOutcome::StepFinished));
            assert_eq!(learner.status(), Status::Finished, "{}", step.id);
            assert!(step.next().is_none_or(|next| learner.progress.is_unlocked(next)));
            if manner == Manner::TakesHelp && allows_hints {
                assert_eq!(
                    learner.outcomes,
                    [StageOutcome::StepFinished],
                    "a rule was put in the notebook"
                );
                assert_eq!(learner.run.built(&learner.progress), []);
                assert!(learner.progress.of(step).attempts.iter().all(|attempt| !attempt.evidence));
            }
        }
    }
}

#[test]
fn the_nearest_other_way_does_not_win_the_crown() {
    let nearest = [
        ("equal-rows", "even-total"),
        ("several-pairs", "equal-rows"),
        ("1-2-3", "pairs"),
        ("3-4-5", "1-2-3"),
        ("third-row", "1-4-5"),
        ("which-sizes", "third-rows"),
        ("groups", "stand-ins"),
        ("last-piece-loses", "groups"),
        ("take-up-to-three", "even-total"),
    ];
    for (id, way) in nearest {
        assert!(trial::rivals(step(id)).contains(&way));
        let results = trial::last_stage(step(id), way, Tie::Any, 1);
        assert_eq!((results.crowned, results.finished), (0.0, 100.0), "{id}");
    }
}

#[test]
fn evidence_comes_from_boards_that_the_pupil_has_not_met_in_any_step() {
    let mut learner = Learner::new(step("equal-rows"), "random", Manner::Guesses, 3);
    learner.act_until(|it| it.moves >= 100);
    learner.run.step = step("unequal-rows");
    learner.run.resume(&mut learner.progress, 0);
    learner.act_until(|it| it.moves >= 200);

    let sorted =
        |rows: &[u64]| rows.iter().copied().collect::<nimlab_engine::Board>().sorted().to_string();
    let (mut seen, mut counted) = (BTreeSet::new(), 0);
    for attempt in
        ["equal-rows", "unequal-rows"].iter().flat_map(|id| &learner.progress.of(step(id)).attempts)
    {
        let is_new = seen.insert(sorted(&attempt.board));
        seen.insert(sorted(&attempt.left));
        assert!(!attempt.evidence || (is_new && attempt.stage == "show"), "{attempt:?}");
        counted += usize::from(attempt.evidence);
    }
    assert!(counted > 20);
}

#[test]
fn the_crown_can_be_won_after_any_amount_of_guessing() {
    for id in ["one-row", "1-2-3", "1-2-nim"] {
        let mut learner = at(id, "show");
        learner.pupil.way = "takes-one";
        learner.act_until(|it| it.moves >= 400);
        assert_eq!(learner.status(), Status::Finished);
        learner.pupil.way = trial::idea(step(id));
        learner.act_until(|it| it.status() == Status::ShownAlone);
        assert!(learner.moves < 425, "{id}: {}", learner.moves);
    }
}

#[test]
fn perfect_moves_do_not_crown_a_proof_that_was_found_by_elimination() {
    let mut learner = at("why", "proof");
    learner.manner = Manner::Guesses;
    learner.act_until(|it| it.outcomes.contains(&StageOutcome::StepFinished));
    assert_eq!((learner.status(), learner.stage()), (Status::Finished, "proof"));
    assert_eq!(learner.run.built(&learner.progress), []);

    (learner.manner, learner.moves) = (Manner::Knows, 0);
    learner.act_until(|it| it.status() == Status::ShownAlone);
    assert_eq!((learner.moves, learner.run.built(&learner.progress).len()), (0, 4));
}

#[test]
fn help_says_how_the_pupil_seems_to_play() {
    let mut learner = at("several-pairs", "show");
    learner.pupil.way = "takes-one";
    learner.act_until(|it| {
        it.moves >= 40 && it.run.offers_hint(&it.progress) && it.said().starts_with("Find")
    });
    learner.send(StageInput::Hint);
    assert_eq!(
        learner.said(),
        "You play as if it were best to take as little as you can. Could you give every row a twin?"
    );
}
