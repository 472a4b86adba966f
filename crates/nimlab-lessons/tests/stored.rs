//! What pupils store: files, hand-ins and games. The pinned examples never change.

use nimlab_engine::Record;
use nimlab_lessons::{
    lab::Mark,
    learn::{Attempt, Phase, StageProgress, Status, Step, StepProgress, Work},
    link::{Link, Page, Visit},
    pupil::{HandIn, Note, OldProgress, Pupil, PupilId},
};
use nimlab_play::{Idea, Match, SavedGames};
use nimlab_words::Words;
use proptest::prelude::*;

const FILE_1: &str = r#"{"format":"nimlab-pupil","version":1,"pupil":{"name":"Zoë","steps":{"equal-rows":{"stage":0,"wins":0,"losses":0,"done":true}},"charts":{"":{"1":"not-safe","1-1":"maybe-safe"}},"notes":[{"link":"learn/why","words":"I copy \"them\""}],"replies":{"board=2-2":"lab/replies?board=2-2&answers=1+2,2+2"},"language":"fr"}}"#;
const FILE_2: &str = r#"{"format":"nimlab-pupil","version":2,"pupil":{"id":"0807060504030201","changed":1798900000000,"name":"Zoë","steps":{"equal-rows":{"stage":0,"wins":0,"losses":0,"done":true}},"charts":{"":{"1":"not-safe","1-1":"maybe-safe"}},"charted":["board=1-2-3"],"notes":[{"link":"learn/why","words":"I copy \"them\""}],"replies":{"board=2-2":"lab/replies?board=2-2&answers=1+2,2+2"},"language":"fr"}}"#;
const FILE_3: &str = r#"{"format":"nimlab-pupil","version":3,"pupil":{"id":"0807060504030201","changed":1798900000000,"name":"Zoë","steps":{"1-2-3":{"status":"begun","stages":{"replies":{"time":4,"status":"begun","work":{"seed":7,"task":1,"phase":"refuted","game":"board=1-2-3&moves=1+1","picks":[2,4],"tried":[3],"misses":1,"hints":2,"setbacks":3}}},"attempts":[{"time":4,"stage":"replies","board":[0,2,3],"left":[0,1,3],"right":false,"evidence":false}]},"1-2-nim":{"status":"shown-alone","stages":{"show":{"time":9,"status":"shown-alone"}},"attempts":[{"time":8,"stage":"show","rules":"take=1-2","board":[7],"left":[6],"right":true,"evidence":true}]},"3-4-5":{"status":"not-begun"},"equal-rows":{"status":"finished"}},"charts":{"":{"1":"not-safe","1-1":"maybe-safe"}},"charted":["board=1-2-3"],"notes":[{"link":"learn/why","words":"I copy \"them\""}],"replies":{"board=2-2":"lab/replies?board=2-2&answers=1+2,2+2"},"language":"fr"}}"#;
const HAND_IN_1: &str = "nimlab-work:v=1&name=Zo%C3%AB&done=&at=one-row&shown=1&on=lab%2Frule%3Fboard%3D5-5-6%26claim%3Dpaired&why=I+copy+%22them%22+%26+win&end=a508206c";
const HAND_IN_2: &str = "nimlab-work:v=2&id=0807060504030201&changed=1798900000000&name=Zo%C3%AB&done=equal-rows&at=&shown=1&on=learn%2Fwhy&why=I+copy+%22them%22&end=b3002c0f";
const HAND_IN_3: &str = "nimlab-work:v=3&id=0807060504030201&changed=1798900000000&name=Zo%C3%AB&alone=1-2-nim&done=equal-rows&at=1-2-3&shown=1&on=learn%2Fwhy&why=I+copy+%22them%22&end=80aa3be8";

fn id(first: u8) -> Option<PupilId> {
    Some(PupilId::from_random([first, 2, 3, 4, 5, 6, 7, 8]))
}

fn game(options: &str) -> Match {
    options.parse().unwrap()
}

fn line(options: &str) -> Record {
    options.parse().unwrap()
}

fn step(id: &str) -> &'static Step {
    Step::named(id).unwrap()
}

fn with_status(status: Status) -> StepProgress {
    StepProgress { status, ..StepProgress::default() }
}

fn zoe() -> Pupil {
    let marks = [("1".into(), Mark::NotSafe), ("1-1".into(), Mark::MaybeSafe)];
    let mut pupil = Pupil {
        name: "Zoë".into(),
        steps: [("equal-rows".into(), with_status(Status::Finished))].into(),
        charts: [(String::new(), marks.into())].into(),
        notes: vec![Note { link: "learn/why".into(), words: "I copy \"them\"".into() }],
        language: Some("fr".into()),
        ..Pupil::default()
    };
    pupil.answer(line("board=2-2&moves=1+2,2+2")).unwrap();
    pupil
}

#[test]
fn a_file_of_version_1_opens_whole_and_leads_back_to_its_chart() {
    let as_windows_saves_it = format!("\u{feff}{}\r\n", FILE_1.replace(",\"", ",\r\n\""));
    let pupil = Pupil::read(&as_windows_saves_it).unwrap();
    assert_eq!(pupil, zoe());
    assert!(pupil.progress().known().has(Idea::Pairs));
    assert_eq!(pupil.chart_setups(), ["board=1-1".parse().unwrap()]);
}

fn zoe_of_version_2() -> Pupil {
    let mut pupil = Pupil { id: id(1), changed: 1_798_900_000_000, ..zoe() };
    pupil.begin_chart(&"board=1-2-3".parse().unwrap());
    pupil
}

#[test]
fn a_file_and_a_hand_in_of_version_2_open_whole_with_their_step_finished_with_help() {
    assert_eq!(Pupil::read(FILE_2), Ok(zoe_of_version_2()));
    let work = HandIn::of(&zoe_of_version_2());
    assert_eq!((&work.alone[..], &work.helped[..]), (&[][..], &[step("equal-rows")][..]));
    assert_eq!(HandIn::read_all(HAND_IN_2), [Ok(work)]);
}

#[test]
fn a_file_and_a_hand_in_of_version_3_are_as_pinned() {
    let in_one_stage = |time, status, work, attempt: Attempt| StepProgress {
        status,
        stages: [(attempt.stage.clone(), StageProgress { time, status, work })].into(),
        attempts: vec![attempt],
    };
    let (game, picks, tried) = ("board=1-2-3&moves=1+1".into(), vec![2, 4], vec![3]);
    let (seed, task, phase) = (7, 1, Phase::Refuted);
    let work = Work { seed, task, phase, game, picks, tried, misses: 1, hints: 2, setbacks: 3 };
    let (stage, board, left) = ("replies".into(), vec![0, 2, 3], vec![0, 1, 3]);
    let wrong = Attempt { time: 4, stage, board, left, ..Attempt::default() };
    let (stage, rules, board, left) = ("show".into(), "take=1-2".into(), vec![7], vec![6]);
    let right = Attempt { time: 8, stage, rules, board, left, right: true, evidence: true };
    let mut pupil = zoe_of_version_2();
    pupil.steps.extend([
        ("1-2-3".into(), in_one_stage(4, Status::Begun, Some(work), wrong)),
        ("1-2-nim".into(), in_one_stage(9, Status::ShownAlone, None, right)),
        ("3-4-5".into(), with_status(Status::NotBegun)),
    ]);
    assert_eq!((pupil.write(), Pupil::read(FILE_3)), (FILE_3.into(), Ok(pupil.clone())));
    let work = HandIn::of(&pupil);
    assert_eq!((work.write(), HandIn::read_all(HAND_IN_3)), (HAND_IN_3.into(), vec![Ok(work)]));
}

#[test]
fn an_old_step_is_finished_begun_or_only_unlocked_and_keeps_its_ideas() {
    let old = |stage, wins, losses, done| OldProgress { stage, wins, losses, done };
    for (old, status, knows_groups) in [
        (old(0, 0, 0, false), Status::NotBegun, false),
        (old(0, 1, 0, false), Status::Begun, false),
        (old(0, 0, 1, false), Status::Begun, false),
        (old(5, 0, 0, false), Status::Begun, false),
        (old(6, 2, 0, false), Status::Begun, true),
        (old(0, 0, 0, true), Status::Finished, true),
        (old(6, 2, 0, true), Status::Finished, true),
    ] {
        let file = FILE_2.replace(
            r#""equal-rows":{"stage":0,"wins":0,"losses":0,"done":true}"#,
            &format!(r#""groups":{}"#, serde_json::to_string(&old).unwrap()),
        );
        let (progress, groups) = (Pupil::read(&file).unwrap().progress(), step("groups"));
        assert_eq!(progress.status(groups), status, "{old:?}");
        assert_eq!(progress.known().has(Idea::Groups), knows_groups, "{old:?}");
        assert!(progress.is_unlocked(groups) && progress.is_unlocked(step("third-row")));
        assert_eq!(progress.stage(groups), &groups.stages[0]);
    }
    // The migration names that stage.
    assert!(Step::all().all(|step| step.stages.last().unwrap().id == "show"));
}

#[test]
fn a_file_is_read_with_its_attempts_in_order_and_nothing_oversized() {
    let attempt = |time| Attempt { time, stage: "show".into(), ..Attempt::default() };
    let mut attempts: Vec<_> = (0..300).rev().chain([299]).map(attempt).collect();
    attempts.push(Attempt { board: vec![1; 999], ..attempt(300) });
    let work = Some(Work { picks: vec![0; 999], ..Work::default() });
    let stage = StageProgress { time: 1, status: Status::Finished, work };
    let stages = [("show".into(), stage.clone())].into();
    let mut pupil = zoe();
    pupil.steps.insert("why".into(), StepProgress { status: Status::Begun, stages, attempts });

    let read = &Pupil::read(&pupil.write()).unwrap().steps["why"];
    assert_eq!(read.attempts, (100..300).map(attempt).collect::<Vec<_>>());
    assert_eq!(read.stages["show"], StageProgress { work: None, ..stage });
    assert!(read.fits(step("why")));
}

#[test]
fn a_hand_in_of_version_1_opens_whole() {
    let link = "lab/rule?board=5-5-6&claim=paired".into();
    let expected = HandIn {
        name: "Zoë".into(),
        begun: vec![Step::named("one-row").unwrap()],
        shown: 1,
        notes: vec![Note { link, words: "I copy \"them\" & win".into() }],
        ..HandIn::default()
    };
    assert_eq!(HandIn::read_all(HAND_IN_1), [Ok(expected)]);
}

#[test]
fn a_damaged_newer_or_foreign_file_is_refused_with_its_cause() {
    let refusal = |text: &str| Words::english().say(&Pupil::read(text).unwrap_err());
    assert!(refusal(&FILE_2[..120]).contains("damaged"));
    assert!(refusal(&FILE_2.replace("not-safe", "perhaps")).contains("damaged"));
    assert!(refusal(&FILE_3.replace("shown-alone", "perhaps")).contains("damaged"));
    let newer = FILE_3.replace("\"version\":3", "\"version\":4").replace("notes", "pages");
    assert!(refusal(&newer).contains("newer"));
    assert!(["", "[]", "name,marks"].iter().all(|text| refusal(text).contains("not a nimlab")));
}

#[test]
fn hand_ins_are_one_pupils_only_when_that_is_known() {
    let work = |id, name: &str, shown| HandIn { id, name: name.into(), shown, ..HandIn::default() };
    assert!(work(id(1), "", 0).has_same_pupil(&work(id(1), "Kim", 5)));
    assert!(!work(id(1), "Kim", 0).has_same_pupil(&work(id(2), "Kim", 0)));
    assert!(work(None, "Kim", 0).has_same_pupil(&work(None, "Kim", 0)));
    assert!(!work(None, "Kim", 0).has_same_pupil(&work(None, "Kim", 1)));
    assert!(!work(None, "", 0).has_same_pupil(&work(None, "", 0)));
}

#[test]
fn a_clock_that_is_behind_still_dates_work_as_newer() {
    let mut pupil = Pupil { changed: 5000, ..zoe() };
    pupil.note_change(20);
    assert_eq!(pupil.changed, 5001);
}

#[test]
fn the_newer_copy_settles_what_cannot_be_kept_twice() {
    let (mut school, mut home) = (Pupil { id: id(1), ..zoe() }, Pupil { changed: 9, ..zoe() });
    school.answer(line("board=2-2&moves=1+1,1+1")).unwrap();
    home.answer(line("board=2-2&moves=1+1,2+1")).unwrap();
    home.charts.get_mut("").unwrap().insert("1-1".into(), Mark::MaybeNotSafe);
    home.name = "Zoé".into();
    school.merge(home.clone());
    assert_eq!(school, Pupil { id: id(1), ..home });
}

fn any_progress() -> impl Strategy<Value = StepProgress> {
    use prop::collection::{btree_map, btree_set};
    let statuses = [Status::NotBegun, Status::Begun, Status::Finished, Status::ShownAlone];
    let status = || prop::sample::select(statuses.to_vec());
    // Work follows from its time, since in a tie the order of merging does decide.
    let stage = (0..4_u32, status()).prop_map(|(time, status)| {
        let work = (time % 2 == 1).then(|| Work { seed: time, ..Work::default() });
        StageProgress { time, status, work }
    });
    let attempt = (0..150_u32, any::<bool>()).prop_map(|(time, right)| Attempt {
        time,
        right,
        ..Attempt::default()
    });
    (status(), btree_map("[st]", stage, 0..3), btree_set(attempt, 0..120)).prop_map(
        |(status, stages, tries)| StepProgress { status, stages, attempts: Vec::from_iter(tries) },
    )
}

fn merged(copies: &[StepProgress]) -> StepProgress {
    let mut all = StepProgress::default();
    copies.iter().for_each(|copy| all.merge(copy.clone()));
    all
}

/// Whether `has` holds all of `had`, but for attempts older than the most that are kept.
fn has_all_of(has: &StepProgress, had: &StepProgress) -> bool {
    let is_full = has.attempts.len() == StepProgress::MOST_ATTEMPTS;
    let is_kept = |it: &Attempt| has.attempts.contains(it) || (is_full && *it < has.attempts[0]);
    let has_stage = |(id, stage): (&String, &StageProgress)| {
        has.stages[id].status >= stage.status && has.stages[id].time >= stage.time
    };
    has.status >= had.status && had.attempts.iter().all(is_kept) && had.stages.iter().all(has_stage)
}

fn any_pupil() -> impl Strategy<Value = Pupil> {
    use prop::{collection::btree_map, sample::select};
    let marks = select(vec![Mark::Safe, Mark::MaybeSafe, Mark::MaybeNotSafe]);
    let answers = vec!["1+2,2+2", "1+1,2+1", "1+1,2+1,1+1,2+1"];
    (
        0..3_u64,
        btree_map("[ab]", any_progress(), 0..3),
        btree_map("[12]", marks, 0..3),
        btree_map("[xy]", "[pq]{0,3}", 0..3),
        prop::sample::subsequence(answers, 0..=3),
    )
        .prop_map(|(changed, steps, marks, notes, answers)| {
            let notes = notes.into_iter().map(|(link, words)| Note { link, words }).collect();
            let charts = [(String::new(), marks)].into();
            let mut pupil = Pupil { changed, steps, charts, notes, ..Pupil::default() };
            for moves in answers {
                pupil.answer(line(&format!("board=2-2&moves={moves}"))).unwrap();
            }
            pupil
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn merging_a_step_in_any_order_loses_no_status_or_attempt(
        (copies, shuffled) in prop::collection::vec(any_progress(), 1..6)
            .prop_flat_map(|copies| (Just(copies.clone()), Just(copies).prop_shuffle()))
    ) {
        let all = merged(&copies);
        prop_assert!(copies.iter().all(|copy| has_all_of(&all, copy)));
        prop_assert!(all.attempts.is_sorted() && all.attempts.len() <= StepProgress::MOST_ATTEMPTS);
        prop_assert_eq!(merged(&shuffled), all);
    }

    #[test]
    fn the_news_alone_makes_the_later_progress(earlier in any_progress(), more in any_progress()) {
        let later = merged(&[earlier.clone(), more]);
        let news = later.news_since(&earlier);
        prop_assert_eq!(merged(&[earlier, news]), later);
    }

    #[test]
    fn a_file_reads_back_as_it_was_written(pupil in any_pupil()) {
        prop_assert_eq!(Pupil::read(&pupil.write()), Ok(pupil));
    }

    #[test]
    fn merging_loses_nothing_of_either_and_twice_adds_nothing(one in any_pupil(), other in any_pupil()) {
        let mut merged = one.clone();
        merged.merge(other.clone());
        let board = "board=2-2".parse().unwrap();
        for copy in [one, other] {
            for (step, had) in &copy.steps {
                prop_assert!(has_all_of(&merged.steps[step], had));
            }
            for (board, had) in &copy.charts[""] {
                prop_assert!(merged.charts[""][board].is_proved() || !had.is_proved());
            }
            for had in &copy.notes {
                prop_assert!(merged.note(&had.link).unwrap().words.contains(&had.words));
            }
            let kept = merged.reply_map(&board);
            prop_assert!(copy.reply_map(&board).lines().iter().all(|line| kept.lines().contains(line)));
            let mut again = merged.clone();
            again.merge(copy);
            prop_assert_eq!(&again, &merged);
        }
    }
}

#[test]
fn only_a_persons_move_puts_a_game_in_the_place_of_the_one_under_way() {
    let (own, mut games) = (game("moves=1+1,2+2"), SavedGames::default());
    games.keep(&own);
    games.follow(&game("first=computer"), &game("first=computer&moves=1+2"));
    assert_eq!(games.under_way(), Some(&own));

    let kayles = |moves: &str| game(&format!("game=kayles&moves={moves}"));
    games.follow(&kayles(""), &kayles("1"));
    games.follow(&kayles("1"), &kayles("1,1"));
    assert_eq!((games.under_way(), games.named("nim")), (Some(&kayles("1,1")), Some(&own)));
}

#[test]
fn the_next_pupil_gets_the_task_and_none_of_the_work() {
    let mut games = SavedGames::default();
    let next = |code: &str, games: &SavedGames, given_out| {
        let page: Page = Link::read(code).page.unwrap();
        page.for_next_pupil(&zoe(), games, given_out).code(&Visit::default())
    };
    for (code, expected) in [
        ("play?board=2-7&moves=1+1&against=3", "play?board=2-7&against=3"),
        ("learn/base-two", "learn"),
        ("learn/equal-rows", "learn/equal-rows"),
        ("lab/review?board=1&moves=1", "lab/review"),
        ("lab/replies?board=3-3&answers=1+1,2+1&moves=1+1,2+1", "lab/replies?board=3-3"),
        ("lab/rule?board=3-3&claim=paired", "lab/rule?board=3-3"),
    ] {
        assert_eq!(next(code, &games, false), expected);
    }
    games.keep(&game("board=4-4&moves=1+1,2+2"));
    assert_eq!(next("play?board=2-7", &games, false), "play?board=4-4&moves=1+1,2+2");
    assert_eq!(next("play?board=2-7", &games, true), "play?board=2-7");
    assert_eq!(next("learn/base-two", &games, true), "learn/base-two");
}
