//! Work is never lost, and damaged work never stops the app.

use nimlab_lessons::{
    challenge::Challenge,
    learn::{
        Phase, Progress, SeatProgress, StageInput, StageOutcome, StageProgress, Status, Step,
        StepProgress, StepRun, Work,
    },
    pupil::Pupil,
};
use nimlab_play::{Idea, Known, Piece};
use proptest::prelude::*;

use super::{
    at,
    learner::{Learner, Manner},
    step,
};

fn with_step(step: &Step, kept: StepProgress) -> Progress {
    [(step.id.to_owned(), (kept, String::new()))].into_iter().collect()
}

#[test]
fn after_any_input_the_pupils_file_gives_the_same_screen_and_a_second_tap_changes_nothing() {
    for step in Step::all() {
        let mut learner = Learner::new(step, "random", Manner::TakesHelp, 4);
        while !learner.outcomes.contains(&StageOutcome::StepFinished) {
            let input = learner.decide();
            learner.send(input.clone());
            let mut pupil = Pupil::default();
            pupil.set_progress(learner.progress.clone()).unwrap();
            assert_eq!(
                learner.run.view(&Pupil::read(&pupil.write()).unwrap().progress()),
                Some(learner.view())
            );
            if matches!(
                input,
                StageInput::Moved(_) | StageInput::Rewind | StageInput::PupilStarts(_)
            ) {
                let before = learner.progress.clone();
                learner.send(input);
                assert_eq!(learner.progress, before);
            }
        }
    }
}

#[test]
fn a_pupil_can_go_back_to_an_earlier_stage_and_loses_nothing_but_cannot_go_ahead() {
    let (mut learner, stages) = (at("third-row", "puzzles"), step("third-row").stages);
    learner.send(StageInput::Hint);
    let left = learner.view();
    learner.run.go_to(&stages[4], &mut learner.progress, 0);
    assert_eq!(learner.stage(), "puzzles");
    learner.run.go_to(&stages[0], &mut learner.progress, 0);
    assert!(learner.said().starts_with("The table is full."));
    learner.run.go_to(&stages[1], &mut learner.progress, 0);
    assert!(learner.said().starts_with("Cut the twin of the row of 5"));
    learner.run.go_to(&stages[3], &mut learner.progress, 0);
    assert_eq!(learner.view(), left);
}

#[test]
fn a_step_that_was_finished_before_it_had_these_stages_can_be_crowned() {
    let mut learner = Learner::new(step("groups"), "groups", Manner::Knows, 0);
    learner.progress = with_step(
        step("groups"),
        StepProgress { status: Status::Finished, ..StepProgress::default() },
    );
    assert!(learner.progress.known().has(Idea::Groups));
    assert!(
        ["third-row", "base-two"].iter().all(|id| learner.progress.is_unlocked(step(id)))
            && !learner.progress.is_unlocked(step("why"))
    );
    learner.run.go_to(step("groups").stages.last().unwrap(), &mut learner.progress, 0);
    learner.act_until(|it| it.status() == Status::ShownAlone);
}

#[test]
fn opening_a_step_does_not_begin_it_and_its_ideas_are_known_at_its_last_stage() {
    let mut learner = at("groups", "bundle");
    assert_eq!(learner.status(), Status::NotBegun);
    learner.act_until(|it| it.stage() == "puzzles");
    assert_eq!((learner.status(), learner.progress.known()), (Status::Begun, Known::default()));
    learner.act_until(|it| it.stage() == "show");
    assert!(learner.progress.known().has(Idea::Groups));
}

#[test]
fn a_full_notebook_costs_only_the_new_answer() {
    let (mut pupil, mut progress) = (Pupil::default(), at("why", "mend").progress);
    (0..Pupil::MOST_NOTES).for_each(|page| _ = pupil.note_mut(&page.to_string()).unwrap());
    progress.write_words(step("multiples"), "fives".into());
    assert_eq!(pupil.set_progress(progress).unwrap_err().id(), "notebook-full");
    assert_eq!(pupil.progress().stage(step("why")).id, "mend");
}

#[test]
fn a_seat_sends_only_news_and_the_server_never_hides_work_on_its_way() {
    let mut learner = at("why", "show");
    let start = learner.progress.clone();
    let mut seat = SeatProgress::new(start.clone());
    learner.act();
    let [sent] = &seat.change_to(learner.progress.clone())[..] else {
        panic!("one step has changed")
    };
    assert_eq!((sent.news.stages.len(), sent.news.attempts.len()), (1, 1));
    let mut merged = start.of(step("why")).clone();
    merged.merge(sent.news.clone());
    assert_eq!(merged, *learner.progress.of(step("why")));

    let other_tabs = at("groups", "rule").progress;
    seat.follow(other_tabs.clone(), false);
    seat.follow(start, true);
    assert_eq!(*seat.shown(), learner.progress);
    seat.follow(other_tabs.clone(), true);
    assert_eq!(*seat.shown(), other_tabs);
}

#[test]
fn a_challenge_goes_on_from_its_own_saved_game_and_no_other() {
    let challenge = Challenge::new("board=3-3".parse().unwrap(), []);
    let resumed = |saved: &str| {
        challenge.table(&saved.parse().unwrap(), 0).unwrap().record().position().board().to_string()
    };
    assert_eq!(resumed("board=3-3&moves=1+1,2+1"), "2-2");
    assert_eq!(resumed("board=5-5&moves=1+1,2+1"), "3-3");
    assert!(!challenge.offers_groups(Known::default()));
    assert!(challenge.offers_groups([Idea::Groups].into_iter().collect()));
}

fn any_work() -> impl Strategy<Value = Work> {
    let small = || prop_oneof![4 => 0..12_u8, 1 => any::<u8>()];
    let numbers = move || prop::collection::vec(small(), 0..6);
    let phase =
        prop::sample::select(vec![Phase::Asking, Phase::Starter, Phase::Refuted, Phase::Solved]);
    let games = vec![
        "",
        "",
        "",
        "?",
        "board=2-3&against=4",
        "board=1&against=4&moves=1",
        "game=kayles&against=friend",
        "board=9&take=1-2&first=computer&against=4",
    ];
    (
        prop_oneof![0..3_u8, small()],
        phase,
        prop::sample::select(games),
        numbers(),
        numbers(),
        small(),
        small(),
    )
        .prop_map(|(task, phase, game, picks, tried, misses, hints)| Work {
            seed: 0,
            task,
            phase,
            game: game.into(),
            picks,
            tried,
            misses,
            hints,
            setbacks: misses,
        })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(20))]

    #[test]
    fn any_stored_work_opens_and_takes_any_input(work in any_work(), pick in any::<u8>()) {
        for (step, stage) in Step::all().flat_map(|step| step.stages.iter().map(move |stage| (step, stage))) {
            let kept = StageProgress { time: 1, status: Status::Begun, work: Some(work.clone()) };
            let mut progress = with_step(step, StepProgress { stages: [(stage.id.into(), kept)].into(), ..StepProgress::default() });
            let run = StepRun { step, allows_hints: true };
            let tap = StageInput::Tap(Piece { row: usize::from(pick % 4), index: 1 });
            for input in [StageInput::Confirm, StageInput::Pick(pick % 9), StageInput::Pick(pick), tap, StageInput::Hint, StageInput::Confirm, StageInput::Rewind, StageInput::Next] {
                run.resume(&mut progress, 0);
                prop_assert!(run.view(&progress).is_some());
                run.update(input, &mut progress, 0);
            }
        }
    }
}
