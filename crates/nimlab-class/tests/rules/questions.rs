use super::*;

const ANN: Actor = Actor::Seat(0);

fn question(prompt: u8, setup: &str) -> Activity {
    Activity::Question(Question {
        setup: setup.into(),
        prompt: Prompt::Ready(prompt),
        claims: prompt == 1,
    })
}

fn answer(text: &str) -> Answer {
    Answer { text: text.into(), about: String::new() }
}

impl TestClass {
    /// A room with `claim` on show, and its exhibit's id.
    fn showing(setup: &str, claim: Answer) -> (Self, u64) {
        let mut room = Self::of(3);
        room.start(question(1, setup));
        room.send(ANN, Command::from(QuestionCommand::Answer(claim.clone()))).unwrap();
        room.send(TEACHER, Command::from(QuestionCommand::Show(0, claim))).unwrap();
        let id = room.view(ANN).parts.question.exhibits[0].id;
        (room, id)
    }

    fn try_board(&mut self, seat: u8, exhibit: u64, board: &str) -> Finding {
        self.send(
            Actor::Seat(seat),
            Command::from(QuestionCommand::Try { exhibit, board: board.into() }),
        )
        .unwrap();
        self.view(Actor::Seat(seat)).seats[0].parts.question.tried.as_ref().unwrap().1.finding
    }
}

#[test]
fn a_board_breaks_a_claim_just_when_the_claim_is_wrong_about_it() {
    let mut room = TestClass::of(2);
    room.start(Activity::Question(Question {
        setup: "board=3-4-5".into(),
        prompt: Prompt::Ready(1),
        claims: true,
    }));
    let answer = |text: &str| Answer { text: text.into(), about: "rows = 3".into() };
    assert_eq!(
        room.send(Actor::Seat(0), Command::from(QuestionCommand::Answer(answer("a = b +")))),
        Err(Refusal::Invalid)
    );
    room.send(Actor::Seat(0), Command::from(QuestionCommand::Answer(answer("a = b + c")))).unwrap();
    assert_eq!(
        room.send(TEACHER, Command::from(QuestionCommand::Show(0, answer("paired")))),
        Err(Refusal::Stale)
    );
    room.send(TEACHER, Command::from(QuestionCommand::Show(0, answer("a = b + c")))).unwrap();
    room.send(Actor::Seat(0), Command::from(QuestionCommand::Answer(answer("false")))).unwrap();
    let exhibit = room.view(Actor::Seat(1)).parts.question.exhibits[0].id;
    for (board, finding) in [
        ("1-2-3", Finding::Agrees),
        ("1-1-2", Finding::Wrong),
        ("3-5-6", Finding::Missed),
        ("2-2", Finding::Outside),
    ] {
        room.send(
            Actor::Seat(1),
            Command::from(QuestionCommand::Try { exhibit, board: board.into() }),
        )
        .unwrap();
        assert_eq!(
            room.view(Actor::Seat(1)).seats[0].parts.question.tried.as_ref().unwrap().1.finding,
            finding
        );
    }
    let huge = Command::from(QuestionCommand::Try { exhibit, board: "31-1".into() });
    assert_eq!(room.send(Actor::Seat(1), huge), Err(Refusal::Invalid));
    let shown = &room.view(Actor::Projector).parts.question.exhibits[0];
    assert_eq!((&*shown.answer.text, shown.tries, shown.breaks.len()), ("a = b + c", 3, 2));

    // The class goes off to play, and comes back to the question; tomorrow it is a new one.
    let asked = room.view(TEACHER).activity;
    for (seconds, answers) in [(600, 1), (86_400, 0)] {
        room.start(Activity::Gather);
        room.wait(seconds);
        room.start(asked.clone());
        assert_eq!(
            (room.view(TEACHER).answered, room.view(TEACHER).parts.question.exhibits.len()),
            (answers, answers)
        );
    }
    assert_eq!(room.class.report().questions.len(), 1);
}

#[test]
fn boards_that_a_claim_is_not_about_are_no_tries() {
    let claim = Answer { text: "a = b".into(), about: "rows = 2".into() };
    let (mut room, exhibit) = TestClass::showing("board=3-4-5", claim);
    (0..3).for_each(|seat| assert_eq!(room.try_board(seat, exhibit, "1-2-3"), Finding::Outside));
    assert_eq!(room.view(TEACHER).parts.question.exhibits[0].tries, 0);
}

#[test]
fn a_claim_that_is_shown_again_is_still_broken() {
    let (mut room, exhibit) = TestClass::showing("board=3-4-5", answer("paired"));
    room.try_board(1, exhibit, "1-2-3");
    let broken = room.view(TEACHER).parts.question.exhibits;
    room.send(TEACHER, Command::from(QuestionCommand::Hide(exhibit))).unwrap();
    assert_eq!(room.view(ANN).parts.question.exhibits, []);
    assert_eq!(room.class.report().questions[0].exhibits, broken);
    room.send(TEACHER, Command::from(QuestionCommand::Show(0, answer("paired")))).unwrap();
    assert_eq!((broken[0].breaks.len(), room.view(ANN).parts.question.exhibits), (1, broken));
}

#[test]
fn a_late_board_is_judged_by_the_rules_of_its_own_question() {
    let (mut room, exhibit) = TestClass::showing("board=3-4-5&misere=1", answer("paired"));
    room.start(question(1, "board=3-4-5"));
    assert_eq!(room.try_board(1, exhibit, "1-1"), Finding::Wrong);
    assert_eq!(room.class.report().questions[0].exhibits[0].breaks[0].board, "1-1");
}

#[test]
fn a_late_answer_is_kept_under_the_question_that_it_answers() {
    let pause = Command::Switch(Switch::Paused, true);
    for next in [Command::Start(question(1, "")), Command::Start(Activity::Learn), pause] {
        let mut room = TestClass::of(1);
        let too_early = room.view(ANN).version;
        room.start(question(2, ""));
        let seen = room.view(ANN).version;
        room.send(TEACHER, next).unwrap();
        let mut send = |id, version| {
            let order = Order {
                id,
                version,
                command: Command::from(QuestionCommand::Answer(answer("I copied Owl!"))),
            };
            room.class.handle(ANN, order, &mut Moment { now: 0, rng: &mut room.rng })
        };
        assert_eq!([send(1, too_early), send(2, u64::MAX)], [Err(Refusal::Stale); 2]);
        send(3, seen).unwrap();
        let [kept] = &room.class.report().questions[..] else { panic!("one has answers") };
        assert_eq!(kept.asked, question(2, ""));
        assert_eq!(kept.answers, [(0, answer("I copied Owl!"))]);
    }
}

#[test]
fn any_question_can_be_returned_to_and_has_a_heading_of_its_own() {
    let mut room = TestClass::of(1);
    let ask = |room: &mut TestClass, command, text: &str| {
        room.send(TEACHER, command).unwrap();
        let before = room.view(ANN).seats[0].parts.question.answer.clone().unwrap_or_default().text;
        room.send(ANN, Command::from(QuestionCommand::Answer(answer(text)))).unwrap();
        before
    };
    let start = |prompt| Command::Start(question(prompt, ""));
    assert_eq!(ask(&mut room, start(2), "one"), "");
    assert_eq!(ask(&mut room, start(3), "two"), "");
    assert_eq!(ask(&mut room, start(2), "one again"), "one");
    room.wait(86_400);
    assert_eq!(ask(&mut room, start(2), "tomorrow"), "");
    assert_eq!(ask(&mut room, Command::from(QuestionCommand::AskAgain(1)), "two again"), "two");
    assert_eq!(
        room.send(TEACHER, Command::from(QuestionCommand::AskAgain(3))),
        Err(Refusal::Invalid)
    );

    let table = room.table();
    assert_eq!(table[1][Report::FIXED_COLUMNS..], ["one again", "two again", "tomorrow"]);
    assert_eq!(table[0][Report::FIXED_COLUMNS], "1. What did you notice? (Nim: 3-4-5)");
    assert_eq!(table[0][Report::FIXED_COLUMNS + 2], "3. What did you notice? (Nim: 3-4-5)");
}

#[test]
fn a_calculator_that_counts_up_has_the_board_0() {
    let claim = answer("total mod 3 = 0 and total > 0");
    let (mut room, exhibit) = TestClass::showing("board=0&target=21&take=1-2", claim);
    assert_eq!(room.try_board(1, exhibit, "0"), Finding::Missed);
    assert_eq!(room.try_board(1, exhibit, "3"), Finding::Agrees);
}

#[test]
fn a_game_in_which_the_last_move_matters_has_no_claims_and_no_chart() {
    let (mut room, setup) = (TestClass::of(2), "game=fibonacci");
    let pairs = |chart| Activity::Pairs(Pairs { setup: setup.into(), odd: Who::Teacher, chart });
    for activity in [question(1, setup), pairs(true)] {
        assert_eq!(room.send(TEACHER, Command::Start(activity)), Err(Refusal::Invalid));
    }
    room.start(question(2, setup));
    room.start(pairs(false));
    room.finish(0);
    room.send(TEACHER, Command::Project(Screen::Chart)).unwrap();
    assert_eq!((room.view(Actor::Projector).chart, room.class.report().charts), (vec![], vec![]));
}

#[test]
fn a_draft_follows_other_tabs_and_what_is_typed_here_wins() {
    assert_eq!(*DraftSync::new(None, Some(answer("sent"))).text(), answer("sent"));
    let mut sync = DraftSync::new(Some(answer("a")), Some(answer("sent")));
    let mut follow = |typed, stored| sync.follow(answer(typed), Some(answer(stored)));
    assert_eq!(follow("a", "a"), None);
    assert_eq!(follow("ab", "a"), Some(DraftChange::Store(answer("ab"))));
    assert_eq!(follow("ab", "abc"), Some(DraftChange::Show(answer("abc"))));
    assert_eq!(follow("abc", "abc"), None);
    assert_eq!(follow("here", "there"), Some(DraftChange::Store(answer("here"))));
}

#[test]
fn only_a_claim_has_to_be_readable_and_finished_before_it_is_sent() {
    let asked = |claims| Question { setup: String::new(), prompt: Prompt::Ready(1), claims };
    assert_eq!(asked(false).check_draft(&answer("a = b +"), None), Ok(()));
    assert!(asked(true).check_draft(&answer("a = b +"), None).is_err());
    assert_eq!(asked(true).check_draft(&answer("paired"), None), Ok(()));
    let no_tiles = nimlab_lessons::claim::Sentence::default();
    let refusal = asked(true).check_draft(&answer("paired"), Some(&no_tiles)).unwrap_err();
    assert_eq!(refusal.id(), "rule-unfinished");
}
