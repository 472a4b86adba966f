use nimlab_lessons::learn::{
    Attempt, Progress, SeatProgress, StageProgress, Status, Step, StepProgress, StepRun, Work,
};

use nimlab_class::activities::learn;

use super::*;

const PUPIL: Actor = Actor::Seat(0);

fn step(id: &str) -> &'static Step {
    Step::named(id).unwrap()
}

fn with_status(status: Status) -> StepProgress {
    StepProgress { status, ..StepProgress::default() }
}

/// News of the stage that every step has.
fn showing(time: u32, work: Work) -> StepProgress {
    let stage = StageProgress { time, status: Status::Begun, work: Some(work) };
    StepProgress { stages: [("show".into(), stage)].into(), ..with_status(Status::Begun) }
}

fn attempt(time: u32) -> Attempt {
    Attempt { time, stage: "show".into(), board: vec![3], left: vec![0], ..Attempt::default() }
}

/// A first try at `time`, with so many wrong answers.
fn tried(time: u32, misses: u8) -> StepProgress {
    let work = Work { misses, ..Work::default() };
    StepProgress { attempts: vec![attempt(time)], ..showing(time, work) }
}

fn progress(step: &str, news: StepProgress) -> Command {
    LearnCommand::Progress { step: step.into(), news, words: None }.into()
}

fn typing(before: &str, after: &str) -> Command {
    let words = Some([before.into(), after.into()]);
    LearnCommand::Progress { step: "why".into(), news: StepProgress::default(), words }.into()
}

impl TestClass {
    fn in_learn(pupils: u8) -> Self {
        let mut room = Self::of(pupils);
        room.start(Activity::Learn);
        room
    }

    fn work(&self, viewer: Actor) -> learn::SeatPart {
        self.view(viewer).seats.remove(0).parts.learn
    }

    /// Sends seat 0's `news`, and returns what the seat has then.
    fn advance(&mut self, step: &str, news: StepProgress) -> StepProgress {
        self.send(PUPIL, progress(step, news)).unwrap();
        self.work(PUPIL).learned[step].0.clone()
    }

    fn write(&mut self, before: &str, after: &str) -> String {
        self.send(PUPIL, typing(before, after)).unwrap();
        self.work(PUPIL).words(step("why")).to_owned()
    }

    /// The command of a page from before version 3.
    fn send_old(&mut self, step: &str, stage: u8, done: bool) -> Result<(), Refusal> {
        let progress = serde_json::json!({"stage": stage, "wins": 0, "losses": 0, "done": done});
        let command =
            serde_json::json!({"learn": {"step": step, "progress": progress, "words": ""}});
        self.send(PUPIL, serde_json::from_value(command).unwrap())
    }

    fn newly_stored(&mut self) -> String {
        serde_json::to_string(&self.class.take_unsaved()).unwrap()
    }
}

#[test]
fn a_tab_that_is_behind_takes_away_no_status_work_or_attempt() {
    let mut room = TestClass::in_learn(1);
    let crowned = StepProgress { status: Status::ShownAlone, ..tried(5, 0) };
    room.advance("one-row", crowned.clone());
    let both = StepProgress { attempts: vec![attempt(2), attempt(5)], ..crowned };
    assert_eq!(room.advance("one-row", tried(2, 1)), both);
}

#[test]
fn a_seat_has_all_that_its_tab_has_done_and_unlocked() {
    let (mut room, mut tab) = (TestClass::in_learn(1), SeatProgress::new(Progress::default()));
    let mut edited = tab.shown().clone();
    StepRun { step: step("one-row"), allows_hints: true }.resume(&mut edited, 7);
    edited.unlock(step("1-2-3"));
    for change in tab.change_to(edited.clone()) {
        room.send(PUPIL, LearnCommand::from(change).into()).unwrap();
    }
    let on_server: Progress = room.work(PUPIL).learned.into_iter().collect();
    assert_eq!(on_server.of(step("one-row")), edited.of(step("one-row")));
    assert!(on_server.is_unlocked(step("1-2-3")) && !on_server.is_unlocked(step("3-4-5")));
}

#[test]
fn only_what_is_new_is_stored() {
    let mut room = TestClass::in_learn(1);
    room.write("", "Pairs");
    room.advance("why", tried(1, 0));
    room.newly_stored();
    room.advance("why", StepProgress { attempts: vec![attempt(1), attempt(2)], ..tried(1, 0) });
    let stored = room.newly_stored();
    assert_eq!(["board", "work", "Pairs"].map(|text| stored.matches(text).count()), [1, 0, 0]);
    room.advance("why", tried(1, 0));
    assert!(room.newly_stored().contains(r#""events":[]"#));
}

#[test]
fn news_that_no_page_would_send_is_refused_whole() {
    let mut room = TestClass::in_learn(1);
    let with = |attempts| StepProgress { attempts, ..with_status(Status::Begun) };
    let mut unknown_stage = tried(1, 0);
    unknown_stage.stages.insert("other".into(), StageProgress::default());
    for news in [
        unknown_stage,
        showing(u32::MAX, Work::default()),
        showing(1, Work { game: "x".repeat(1001), ..Work::default() }),
        showing(1, Work { picks: vec![0; 257], ..Work::default() }),
        showing(1, Work { tried: vec![0; 257], ..Work::default() }),
        with(vec![Attempt { stage: "other".into(), ..attempt(1) }]),
        with(vec![Attempt { rules: "x".repeat(101), ..attempt(1) }]),
        with(vec![Attempt { left: vec![1; 17], ..attempt(1) }]),
        with((0..=StepProgress::MOST_ATTEMPTS as u32).map(attempt).collect()),
    ] {
        assert_eq!(room.send(PUPIL, progress("why", news)), Err(Refusal::Invalid));
    }
    assert_eq!(room.send(PUPIL, progress("other", tried(1, 0))), Err(Refusal::Invalid));
    assert!(room.send(PUPIL, typing("", &"x".repeat(2001))).is_err());
    assert_eq!(room.send(TEACHER, progress("why", tried(1, 0))), Err(Refusal::NotAllowed));
    assert_eq!(room.work(PUPIL), learn::SeatPart::default());
}

#[test]
fn the_teachers_view_has_statuses_and_the_open_stage_and_the_report_has_everything() {
    let mut room = TestClass::in_learn(1);
    room.write("", "Pairs");
    room.advance("why", StepProgress { status: Status::Finished, ..tried(1, 0) });
    room.advance("one-row", tried(1, 0));
    assert_eq!(
        serde_json::to_value(room.work(TEACHER)).unwrap(),
        serde_json::json!({"at": "one-row", "learned": {
            "one-row": [{"status": "begun", "stages": {"show": {"time": 1, "status": "begun"}}}, ""],
            "why": [{"status": "finished"}, ""],
        }})
    );
    assert_eq!(room.work(TEACHER).stage_in(step("one-row")).unwrap().id, "show");
    assert_eq!(room.class.report().pupils[0].seat.parts.learn, room.work(PUPIL));
}

#[test]
fn the_table_counts_and_names_each_status_apart() {
    let mut room = TestClass::in_learn(2);
    for (id, status) in [
        ("one-row", Status::ShownAlone),
        ("equal-rows", Status::Finished),
        ("unequal-rows", Status::Finished),
        ("third-row", Status::Begun),
        ("which-sizes", Status::NotBegun),
    ] {
        room.advance(id, with_status(status));
    }
    let table = room.table();
    let name = |id| Words::english().say(&nimlab_lessons::guide::step_name(step(id)));
    assert_eq!(table[0][4..7], ["Steps shown alone", "Steps finished with help", "Steps begun"]);
    assert_eq!(table[0][8..], ["one-row", "equal-rows", "unequal-rows", "third-row"].map(name));
    assert_eq!(table[1][4..8], ["1", "2", "1", &name("which-sizes")]);
    assert_eq!(table[1][8..], ["shown alone", "finished with help", "finished with help", "begun"]);
    assert_eq!(table[2][4..9], ["0", "0", "0", "", "not begun"]);
}

#[test]
fn a_tab_replaces_only_the_words_that_it_has_seen() {
    let mut room = TestClass::in_learn(1);
    room.write("", "I copy Owl, always");
    assert_eq!(room.write("I copy Owl, always", "I copy"), "I copy");
    assert_eq!(room.write("", ""), "I copy");
    assert_eq!(room.write("", "Pairs"), "I copy\nPairs");
    assert_eq!(room.write("Pairs", "Pairs win"), "I copy\nPairs win");
    assert_eq!(room.write("I copy\nPairs win", ""), "");
}

#[test]
fn a_pupil_who_goes_back_is_reported_there_and_is_stuck_again() {
    let mut room = TestClass::in_learn(1);
    room.advance("one-row", tried(1, 3));
    for (step, stuck) in [("equal-rows", false), ("one-row", true)] {
        room.advance(step, StepProgress::default());
        room.wait(1);
        let work = room.work(TEACHER);
        assert_eq!((&*work.at, work.stuck), (step, stuck));
    }
}

#[test]
fn a_pupil_is_stuck_after_three_misses_or_four_minutes_whatever_they_reload() {
    let mut room = TestClass::in_learn(3);
    let miss = |room: &mut TestClass, seat, misses| {
        room.send(Actor::Seat(seat), progress("one-row", tried(1, misses))).unwrap();
    };
    miss(&mut room, 2, 0);
    room.wait(200);
    [(0, 2), (1, 3), (2, 0)].into_iter().for_each(|(seat, misses)| miss(&mut room, seat, misses));
    let stuck = |room: &TestClass| {
        room.view(TEACHER).seats.iter().map(|seat| seat.parts.learn.stuck).collect::<Vec<_>>()
    };
    room.wait(39);
    assert_eq!(stuck(&room), [false, true, false]);
    room.wait(1);
    assert_eq!(stuck(&room), [false, true, true]);
}

#[test]
fn an_old_pages_work_counts_and_neither_gives_a_crown_nor_takes_one() {
    let mut room = TestClass::in_learn(1);
    let crowned =
        room.advance("one-row", StepProgress { status: Status::ShownAlone, ..tried(1, 0) });
    for (step, stage, done) in [("one-row", 0, true), ("3-4-5", 0, true), ("why", 6, false)] {
        room.send_old(step, stage, done).unwrap();
    }
    assert_eq!(room.send_old("one-row", 4, false), Err(Refusal::Invalid));
    let work = room.work(PUPIL);
    assert_eq!(work.learned["one-row"].0, crowned);
    assert_eq!(
        ["3-4-5", "groups", "why"].map(|id| work.status(step(id))),
        [Status::Finished, Status::NotBegun, Status::Begun]
    );
    assert_eq!(work.stage_in(step("why")), None);
    // On that page's path, Groups came after the 3-4-5 board.
    assert!(serde_json::to_value(work).unwrap()["steps"].get("groups").is_some());
}

#[test]
fn keystrokes_join_into_one_command() {
    let mut typed = typing("ab", "abc");
    assert!(!typed.join(&typing("a", "other")) && !typed.join(&progress("why", tried(1, 0))));
    assert!(!progress("why", tried(1, 0)).join(&typing("a", "ab")));
    assert!(typed.join(&typing("a", "ab")));
    assert_eq!(typed, typing("a", "abc"));
}

#[test]
fn taps_in_one_step_join_while_they_fit_in_a_message() {
    assert!(!progress("why", tried(2, 0)).join(&progress("one-row", tried(1, 0))));
    let mut outbox = Vec::new();
    for time in 1..=100 {
        let mut tap = progress("why", tried(time, 0));
        outbox.pop_if(|last| tap.join(last));
        outbox.push(tap);
    }
    assert_eq!(outbox.len(), 5);
    let mut room = TestClass::in_learn(1);
    for command in outbox {
        assert!(serde_json::to_string(&command).unwrap().len() < limits::MESSAGE_BYTES / 4);
        room.send(PUPIL, command).unwrap();
    }
    let all = StepProgress { attempts: (1..=100).map(attempt).collect(), ..tried(100, 0) };
    assert_eq!(room.work(PUPIL).learned["why"].0, all);
}

#[test]
fn a_page_makes_an_excerpt_whole_from_the_view_before() {
    let (mut room, mut page) = (TestClass::in_learn(1), client::Client::new(Vec::new()));
    let mut shown = |view: View| {
        let view = serde_json::from_value(serde_json::to_value(view).unwrap()).unwrap();
        page.socket_message(Some(Ok(Update { view, reply: None })), 0);
        page.take_actions().into_iter().find_map(|action| match action {
            client::Action::ShowView(view) => Some(*view),
            _ => None,
        })
    };
    room.advance("one-row", tried(1, 0));
    let version = shown(room.view(PUPIL)).unwrap().version;
    let cut = |room: &TestClass| {
        let order = Order { id: 0, version, command: progress("why", StepProgress::default()) };
        let mut view = room.view(PUPIL);
        Excerpt::for_reply_to(&order).unwrap().cut(&mut view);
        view
    };
    for step in ["why", "groups", "why"] {
        room.advance(step, tried(room.orders as u32, 0));
        assert_eq!(cut(&room).seats[0].parts.learn.learned.len(), 1);
        assert_eq!(shown(cut(&room)), Some(room.view(PUPIL)));
    }
    room.start(Activity::Gather);
    room.start(Activity::Learn);
    assert_eq!(cut(&room), room.view(PUPIL));
}
