//! A class's rules, one at a time.

use nimlab_class::*;
use nimlab_engine::Game;
use nimlab_teach::{Animal, StepProgress, Words};
use rand::SeedableRng;
use rand_pcg::Pcg64;

struct Room {
    class: Class,
    now: u64,
    rng: Pcg64,
    orders: u64,
}

const TEACHER: Actor = Actor::Teacher;

fn token(number: u8) -> Secret {
    Secret::from_random([number; 16])
}

impl Room {
    fn of(pupils: u8) -> Self {
        let class = Class::create(Code::from_random(7), token(255), "Room 12", 0).unwrap();
        let mut room = Self { class, now: 0, rng: Pcg64::seed_from_u64(1), orders: 0 };
        for seat in 0..pupils {
            room.join(seat, None).unwrap();
            room.class.see(Actor::Seat(seat), 0, u64::MAX);
        }
        room
    }

    fn in_pairs(pupils: u8, setup: &str) -> Self {
        let mut room = Self::of(pupils);
        room.start(Activity::Pairs { setup: setup.into(), odd: Who::Computer(4), chart: true });
        room
    }

    fn join(&mut self, device: u8, seat: Option<u8>) -> Result<(), Refusal> {
        self.class.join(token(device), seat, &mut Moment { now: self.now, rng: &mut self.rng })
    }

    fn view(&self, actor: Actor) -> View {
        self.class.view(actor, &[])
    }

    fn send(&mut self, actor: Actor, command: Command) -> Result<(), Refusal> {
        self.orders += 1;
        let order = Order { id: self.orders, version: self.view(actor).version, command };
        self.class.handle(actor, order, &mut Moment { now: self.now, rng: &mut self.rng })
    }

    fn start(&mut self, activity: Activity) {
        self.send(TEACHER, Command::Start(activity)).unwrap();
    }

    fn wait(&mut self, seconds: u64) {
        self.now += 1000 * seconds;
        self.class.tick(&mut Moment { now: self.now, rng: &mut self.rng });
    }

    fn players(&self, seat: u8) -> [Who; 2] {
        self.view(Actor::Seat(seat)).game.unwrap().players.unwrap()
    }

    /// Plays `seat`'s game to its end, always with the first move that there is.
    fn finish(&mut self, seat: u8) {
        loop {
            let record = self.view(Actor::Seat(seat)).game.unwrap().seen_by(None).unwrap().record;
            let Some(chosen) = record.position().moves().next() else { return };
            let mover = self.players(seat)[record.moves_made() % 2].seat().unwrap();
            let text = record.position().write_move(&chosen).to_string();
            self.send(Actor::Seat(mover), Command::Move(text)).unwrap();
        }
    }

    /// Everyone finishes, gets up, and is seated again.
    fn round(&mut self, pupils: u8) {
        (0..pupils).for_each(|seat| self.finish(seat));
        for seat in 0..pupils {
            self.send(Actor::Seat(seat), Command::Next { computer: false }).unwrap();
        }
        self.wait(9);
    }
}

#[test]
fn two_pupils_take_turns_to_start() {
    let mut room = Room::in_pairs(2, "board=1-2");
    for _ in 0..5 {
        let [first, second] = room.players(0);
        room.round(2);
        assert_eq!(room.players(0), [second, first]);
    }
}

#[test]
fn a_room_gets_new_partners_and_shares_the_starts_and_the_computer() {
    let mut room = Room::in_pairs(7, "board=1-2");
    let (mut starts, mut with_computer) = ([0; 7], [0; 7]);
    for _ in 0..28 {
        let before: Vec<_> = (0..7).map(|seat| room.players(seat)).collect();
        room.round(7);
        let has_computer = |players: &[Who; 2]| players.contains(&Who::Computer(4));
        assert_eq!(before.iter().filter(|players| has_computer(players)).count(), 1);
        for (seat, players) in (0..).zip(&before) {
            starts[usize::from(seat)] += usize::from(players[0] == Who::Seat(seat));
            with_computer[usize::from(seat)] += usize::from(has_computer(players));
            assert!(!has_computer(players) || !has_computer(&room.players(seat)), "twice running");
        }
    }
    assert!(starts.iter().all(|count| (11..=17).contains(count)), "{starts:?}");
    assert!(with_computer.iter().all(|&count| count <= 14), "{with_computer:?}");
}

#[test]
fn a_pupil_moves_only_on_their_own_turn_and_gives_no_orders() {
    let mut room = Room::in_pairs(2, "board=3-4-5");
    let [first, second] = room.players(0).map(|who| Actor::Seat(who.seat().unwrap()));
    let take = || Command::Move("1 1".into());
    assert_eq!(room.send(second, take()), Err(Refusal::NotYourTurn));
    assert_eq!(room.send(first, Command::Move("1 4".into())), Err(Refusal::Invalid));
    assert_eq!(room.send(first, Command::Next { computer: true }), Err(Refusal::Stale));
    assert_eq!(room.send(first, Command::Remove(1)), Err(Refusal::NotAllowed));
    assert_eq!(room.send(Actor::Projector, take()), Err(Refusal::NotAllowed));
    room.send(TEACHER, Command::Switch(Switch::Paused, true)).unwrap();
    assert_eq!(room.send(first, take()), Err(Refusal::Paused));
    room.send(TEACHER, Command::Switch(Switch::Paused, false)).unwrap();
    room.send(TEACHER, Command::Swap(0)).unwrap();
    assert_eq!(room.send(first, take()), Err(Refusal::NotYourTurn));
    assert_eq!(room.send(second, take()), Ok(()));
    assert_eq!(room.send(TEACHER, Command::Swap(0)), Err(Refusal::Stale));
}

#[test]
fn a_partner_who_never_moves_can_be_left_and_then_holds_up_nobody_else() {
    let mut room = Room::in_pairs(2, "board=3-4-5");
    let [idle, waiting] = room.players(0).map(|who| Actor::Seat(who.seat().unwrap()));
    room.wait(59);
    assert!(!room.view(waiting).seats[0].stranded);
    room.wait(1);
    assert!(room.view(waiting).seats[0].stranded && !room.view(idle).seats[0].stranded);
    room.send(waiting, Command::Next { computer: false }).unwrap();
    room.wait(8);
    assert!(room.view(waiting).game.unwrap().players.unwrap().contains(&Who::Computer(4)));
    assert!(room.view(idle).game.unwrap().left);
}

#[test]
fn the_chart_counts_the_boards_that_pupils_left_and_not_the_computers() {
    let mut room = Room::in_pairs(2, "board=1-2");
    room.round(2);
    room.round(2);
    // One piece at a time: the starter leaves 2 and wins, and the other leaves 1.
    assert_eq!(room.view(Actor::Projector).chart, [Charted(vec![1], 2, 0), Charted(vec![2], 2, 2)]);

    let mut alone = Room::in_pairs(1, "board=2-2");
    alone.finish(0);
    assert_eq!(alone.view(TEACHER).chart, [Charted(vec![1], 1, 0), Charted(vec![1, 2], 1, 0)]);
}

#[test]
fn a_board_breaks_a_claim_just_when_the_claim_is_wrong_about_it() {
    let mut room = Room::of(2);
    room.start(Activity::Question {
        setup: "board=3-4-5".into(),
        prompt: Prompt::Ready(1),
        claims: true,
    });
    let answer = |text: &str| Answer { text: text.into(), about: "rows = 3".into() };
    assert_eq!(
        room.send(Actor::Seat(0), Command::Answer(answer("a = b +"))),
        Err(Refusal::Invalid)
    );
    room.send(Actor::Seat(0), Command::Answer(answer("a = b + c"))).unwrap();
    assert_eq!(room.send(TEACHER, Command::Show(0, answer("paired"))), Err(Refusal::Stale));
    room.send(TEACHER, Command::Show(0, answer("a = b + c"))).unwrap();
    room.send(Actor::Seat(0), Command::Answer(answer("false"))).unwrap();
    let exhibit = room.view(Actor::Seat(1)).exhibits[0].id;
    for (board, finding) in [
        ("1-2-3", Finding::Agrees),
        ("1-1-2", Finding::Wrong),
        ("3-5-6", Finding::Missed),
        ("2-2", Finding::Outside),
    ] {
        room.send(Actor::Seat(1), Command::Try { exhibit, board: board.into() }).unwrap();
        assert_eq!(room.view(Actor::Seat(1)).seats[0].tried.as_ref().unwrap().1.finding, finding);
    }
    let huge = Command::Try { exhibit, board: "31-1".into() };
    assert_eq!(room.send(Actor::Seat(1), huge), Err(Refusal::Invalid));
    let shown = &room.view(Actor::Projector).exhibits[0];
    assert_eq!((&*shown.answer.text, shown.tries, shown.breaks.len()), ("a = b + c", 4, 2));

    // The class goes off to play, and comes back to the question; tomorrow it is a new one.
    let asked = room.view(TEACHER).activity;
    for (seconds, answers) in [(600, 1), (86_400, 0)] {
        room.start(Activity::Gather);
        room.wait(seconds);
        room.start(asked.clone());
        assert_eq!(
            (room.view(TEACHER).answered, room.view(TEACHER).exhibits.len()),
            (answers, answers)
        );
    }
    assert_eq!(room.class.report().questions.len(), 1);
}

#[test]
fn an_old_seat_goes_to_another_device_only_through_the_teacher() {
    let mut room = Room::of(2);
    assert_eq!(room.join(50, Some(0)), Err(Refusal::Taken));
    room.send(TEACHER, Command::Release(0)).unwrap();
    room.send(TEACHER, Command::Switch(Switch::Locked, true)).unwrap();
    assert_eq!((room.class.actor(token(0)), room.join(50, None)), (None, Err(Refusal::Locked)));
    room.join(50, Some(0)).unwrap();
    assert_eq!(room.join(51, Some(0)), Err(Refusal::Taken));
    assert_eq!(room.send(Actor::Asking(0), Command::Admit(0, true)), Err(Refusal::NotAllowed));
    room.send(TEACHER, Command::Admit(0, false)).unwrap();
    assert_eq!(room.class.actor(token(50)), None);
    room.join(51, Some(0)).unwrap();
    room.send(TEACHER, Command::Admit(0, true)).unwrap();
    assert_eq!(room.class.actor(token(51)), Some(Actor::Seat(0)));
}

#[test]
fn a_pupil_is_stuck_after_three_losses_or_four_minutes() {
    let mut room = Room::of(3);
    room.start(Activity::Learn);
    room.wait(200);
    for (seat, losses) in [(0, 2), (1, 3)] {
        let progress = StepProgress { losses, ..StepProgress::default() };
        let learn = Command::Learn { step: "one-row".into(), progress, words: String::new() };
        room.send(Actor::Seat(seat), learn).unwrap();
    }
    let stuck =
        |room: &Room| room.view(TEACHER).seats.iter().map(|seat| seat.stuck).collect::<Vec<_>>();
    room.wait(39);
    assert_eq!(stuck(&room), [false, true, false]);
    room.wait(1);
    assert_eq!(stuck(&room), [false, true, true]);
}

#[test]
fn each_limit_holds_from_both_sides() {
    let mut room = Room::of(limits::SEATS as u8);
    assert_eq!(room.join(200, None), Err(Refusal::Full));
    let words = Words::english();
    let names = (0..limits::SEATS as u8).map(|seat| words.say(&Animal(seat).name()));
    assert_eq!(names.collect::<std::collections::HashSet<_>>().len(), limits::SEATS);

    room.start(Activity::Question {
        setup: String::new(),
        prompt: Prompt::Ready(2),
        claims: false,
    });
    let answer = |length| Answer { text: "é".repeat(length), about: String::new() };
    let too_long = Command::Answer(answer(limits::TEXT + 1));
    assert_eq!(room.send(Actor::Seat(0), too_long), Err(Refusal::TooLong));
    for place in 0..=limits::EXHIBITS {
        room.send(Actor::Seat(0), Command::Answer(answer(limits::TEXT - place))).unwrap();
        let shown = room.send(TEACHER, Command::Show(0, answer(limits::TEXT - place)));
        assert_eq!(shown.err(), (place == limits::EXHIBITS).then_some(Refusal::Full));
    }
    room.start(Activity::Question {
        setup: String::new(),
        prompt: Prompt::Ready(3),
        claims: false,
    });
    let accepted =
        (0..).take_while(|_| room.send(Actor::Seat(1), Command::Answer(answer(1))).is_ok());
    assert_eq!(accepted.count(), limits::COMMANDS);
    assert_eq!(room.send(Actor::Seat(2), Command::Answer(answer(1))), Ok(()));
}

#[test]
fn a_code_is_read_as_people_type_it() {
    let code = Code::read("CFH347").unwrap();
    for typed in [" cfh 347\n", "CFH-347", "cfh–347.", "\u{feff}CFH\u{a0}347"] {
        assert_eq!(Code::read(typed), Ok(code));
    }
    let words = Words::english();
    assert!(words.say(&Code::read("CFH34O").unwrap_err()).contains("“O”"));
    assert!(words.say(&Code::read("CFH34").unwrap_err()).contains('6'));
}

#[test]
fn no_cell_of_the_csv_can_become_a_formula() {
    let cells = ["=1+1", " +A1", "-2", "@SUM(A1)", "\t=1", "a;=1", "a\n=1", "a - b, \"so\"", "Zoë"];
    let text = nimlab_class::csv(&[cells.map(String::from).into()]);
    let mut reader = ::csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    let row = reader.records().next().unwrap().unwrap();
    let safe =
        ["'=1+1", "' +A1", "'-2", "'@SUM(A1)", "\t'=1", "a;'=1", "a\n'=1", cells[7], cells[8]];
    assert_eq!(row.iter().collect::<Vec<_>>(), safe);
}
