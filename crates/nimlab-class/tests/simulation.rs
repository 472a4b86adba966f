//! A room on a bad network: commands are lost, repeated and reordered, and the server restarts.

use std::collections::{HashMap, HashSet};

use nimlab_class::{
    activities::{ActivityCommand, learn::*, pairs::*, question::*, vote::*},
    *,
};
use nimlab_engine::{Game, Record, catalogue};
use nimlab_lessons::learn::{Attempt, StageProgress, Status, Step, StepProgress};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

const PUPILS: u8 = 7;
const STEPS: usize = 1500;

fn secret(number: u8) -> Secret {
    Secret::from_random([number + 100; 16])
}

fn actors() -> impl Iterator<Item = Actor> {
    (0..PUPILS).map(Actor::Seat).chain([Actor::Teacher, Actor::Projector])
}

fn views(class: &Class) -> HashMap<Actor, View> {
    actors().map(|actor| (actor, class.view(actor, &[]))).collect()
}

fn any_move(game: &Option<GameView>, rng: &mut Pcg64) -> String {
    let record: Option<Record> = game.as_ref().map(|game| game.record.parse().unwrap());
    let legal = record.and_then(|record| {
        Some(record.position().write_move(&record.position().random_move(rng)?).to_string())
    });
    legal.filter(|_| rng.random_ratio(19, 20)).unwrap_or("9 99".into())
}

/// What a tab that shows `seat` does next in Learn. It only ever adds to the words.
fn learning(seat: &SeatView, rng: &mut Pcg64) -> Command {
    let step = Step::all().nth(rng.random_range(0..2)).unwrap();
    let (mut news, mut words) = (StepProgress::default(), None);
    match rng.random_range(0..8) {
        0 => {
            let before = seat.parts.learn.words(step).to_owned();
            let after = format!("{before} 7770{}-{}.", seat.number, rng.random::<u16>());
            words = Some([before, after]);
        }
        1 => {}
        _ => {
            let kept = seat.parts.learn.learned.get(step.id).and_then(|(it, _)| it.open_stage());
            let time = kept.map_or(0, |(_, stage)| stage.time) + 1;
            let stage = step.stages.choose(rng).unwrap().id.to_owned();
            news.status =
                *[Status::Begun, Status::Finished, Status::ShownAlone].choose(rng).unwrap();
            let work = rng.random::<bool>().then(Default::default);
            news.stages.insert(stage.clone(), StageProgress { time, status: news.status, work });
            news.attempts.push(Attempt { time, stage, right: rng.random(), ..Attempt::default() });
        }
    }
    LearnCommand::Progress { step: step.id.into(), news, words }.into()
}

fn pupil_command(seat: u8, view: &View, rng: &mut Pcg64) -> Command {
    match &view.activity {
        _ if rng.random_ratio(1, 50) => Command::Switch(Switch::Paused, true),
        Activity::Vote(_) => Command::from(VoteCommand::Vote(any_move(&view.game, rng))),
        Activity::Question(_) => {
            match view.parts.question.exhibits.choose(rng).filter(|_| rng.random()) {
                Some(shown) => Command::from(QuestionCommand::Try {
                    exhibit: shown.id,
                    board: rng.random_range(1..5).to_string(),
                }),
                // It names its question, so that one filed elsewhere is noticed.
                None => Command::from(QuestionCommand::Answer(Answer {
                    text: format!("total = 7770{seat} or total = 1"),
                    about: format!("total < 10{}", view.parts.question.number.unwrap()),
                })),
            }
        }
        Activity::Learn => learning(&view.seats[0], rng),
        _ if rng.random_ratio(1, 4) => Command::Next { computer: rng.random_ratio(1, 8) },
        _ => Command::Move(any_move(&view.game, rng)),
    }
}

fn teacher_command(view: &View, rng: &mut Pcg64) -> Command {
    let seat = rng.random_range(0..PUPILS);
    let setup = format!("game={}", catalogue::by_age().choose(rng).unwrap().0);
    let who = *[Who::Teacher, Who::Computer(1), Who::Computer(4)].choose(rng).unwrap();
    let switches = [Switch::Paused, Switch::Hints, Switch::Ladder, Switch::BaseTwo];
    let game = view.boards.choose(rng).or(view.game.as_ref()).map_or(0, |game| game.number);
    let answer = view.seats[usize::from(seat)].parts.question.answer.clone();
    match rng.random_range(0..60) {
        0..=1 => Command::Start(Activity::Pairs(Pairs { setup, odd: who, chart: rng.random() })),
        2 => Command::Start(Activity::Vote(Vote { setup, against: who })),
        3 => Command::Start(Activity::Question(Question {
            setup,
            prompt: Prompt::Ready(1),
            claims: true,
        })),
        4 => Command::Start(Activity::Learn),
        5..=10 => Command::Switch(*switches.choose(rng).unwrap(), rng.random_ratio(1, 3)),
        11 => Command::Remove(seat),
        12..=18 => Command::LetBack(seat),
        19..=22 => Command::Swap(game),
        23 => Command::Project(*[Screen::Chart, Screen::Replay([0, game])].choose(rng).unwrap()),
        24 => Command::Next { computer: false },
        25 => Command::from(QuestionCommand::AskAgain(rng.random_range(0..3))),
        26..=32 if !view.parts.question.exhibits.is_empty() => {
            Command::from(QuestionCommand::Hide(view.parts.question.exhibits[0].id))
        }
        _ if view.is_on(Switch::Paused) => Command::Switch(Switch::Paused, false),
        _ if answer.is_some() => Command::from(QuestionCommand::Show(seat, answer.unwrap())),
        _ => match view.parts.vote.tally.proposals().choose(rng) {
            Some((chosen, _)) => Command::from(VoteCommand::CloseVote(chosen.clone())),
            None => Command::Move(any_move(&view.game, rng)),
        },
    }
}

/// Every view shows legal games, agrees with the others, and hides what it must.
fn check(views: &HashMap<Actor, View>, records: &mut HashMap<usize, Record>) {
    let mut games = HashMap::new();
    for (actor, view) in views {
        for game in view.game.iter().chain(&view.boards) {
            assert_eq!(games.entry(game.number).or_insert(&game.record), &&game.record);
        }
        let text = serde_json::to_string(view).unwrap();
        let shown = serde_json::to_string(&view.parts.question.exhibits).unwrap();
        for seat in 0..=PUPILS {
            assert!(!text.contains(&secret(seat).to_string()));
            let (words, may_read) = (format!("7770{seat}"), [Actor::Teacher, Actor::Seat(seat)]);
            assert!(may_read.contains(actor) || !text.contains(&words) || shown.contains(&words));
        }
        if let (Actor::Seat(seat), Some(game)) = (actor, &view.game) {
            let players = game.players.unwrap();
            assert!(players.contains(&Who::Seat(*seat)) || players.contains(&Who::Class));
            assert_ne!(players[0], players[1]);
            let is_live = !game.left && game.seen_by(None).unwrap().winner().is_none();
            for partner in players.iter().filter_map(|who| who.seat()).filter(|_| is_live) {
                assert_eq!(views[&Actor::Seat(partner)].game.as_ref(), Some(game));
            }
        }
    }
    for (number, text) in games {
        let record: Record = text.parse().expect("every move is legal");
        if let Some(before) = records.insert(number, record.clone()) {
            assert_eq!(record.up_to(before.moves_made()), before, "a game only grows");
        }
    }
}

/// All the work that the class had `before` is still there `after`.
fn check_nothing_lost(before: &Report, after: &Report) {
    for (was, is) in before.pupils.iter().zip(&after.pupils) {
        assert!(is.games >= was.games && is.wins >= was.wins);
        for (step, (had, wrote)) in &was.seat.parts.learn.learned {
            let (has, words) = &is.seat.parts.learn.learned[step];
            assert!(has.status >= had.status);
            assert!(had.attempts.iter().all(|attempt| has.attempts.contains(attempt)));
            for (id, stage) in &had.stages {
                assert!(has.stages[id].status >= stage.status && has.stages[id].time >= stage.time);
            }
            assert!(wrote.split_whitespace().all(|word| words.contains(word)), "{wrote} / {words}");
        }
    }
    for was in &before.questions {
        let is = after.questions.iter().find(|question| question.number == was.number).unwrap();
        assert!(was.answers.iter().all(|answer| is.answers.contains(answer)));
        for broken in was.exhibits.iter().filter(|exhibit| !exhibit.breaks.is_empty()) {
            let mut same = is.exhibits.iter().filter(|exhibit| exhibit.answer == broken.answer);
            assert!(same.next().unwrap().breaks.starts_with(&broken.breaks));
            assert_eq!(same.next(), None);
        }
    }
    for question in &after.questions {
        let about = format!("total < 10{}", question.number);
        assert!(question.answers.iter().all(|(_, answer)| answer.about == about));
    }
}

fn restored(disk: &[String]) -> Class {
    let mut entries = disk.iter().map(|text| serde_json::from_str::<LogEntry>(text).unwrap());
    let mut class = Class::restore(&entries.next().unwrap()).unwrap();
    entries.for_each(|entry| class.replay(&entry).unwrap());
    class
}

/// What is left of a view once all that follows from the clock is taken out.
fn timeless(mut views: HashMap<Actor, View>) -> HashMap<Actor, View> {
    for seat in views.values_mut().flat_map(|view| &mut view.seats) {
        (seat.present, seat.parts.learn.stuck, seat.parts.pairs.stranded) = (false, false, None);
    }
    views
}

/// Returns how many moves were made, and how many orders were repeats or came too late.
fn simulate(seed: u64) -> [usize; 3] {
    let (rng, chance) = (&mut Pcg64::seed_from_u64(seed), &mut Pcg64::seed_from_u64(!seed));
    let (mut now, mut disk) = (0, Vec::new());
    let mut class = Class::create(Code::from_random(1), secret(PUPILS), "", now).unwrap();
    for seat in 0..PUPILS {
        class.join(secret(seat), None, &mut Moment { now, rng: chance }).unwrap();
    }
    let (mut screens, mut network) = (views(&class), Vec::<(Actor, Order)>::new());
    let (mut applied, mut records, mut counts) = (HashSet::new(), HashMap::new(), [0; 3]);
    let mut thinking = Thinking::default();
    for id in 0..STEPS as u64 {
        now += rng.random_range(0..700);
        let moment = &mut Moment { now, rng: chance };
        let actor = actors().nth(rng.random_range(0..=usize::from(PUPILS))).unwrap();
        if rng.random_ratio(4, 5) {
            screens.insert(actor, class.view(actor, &[]));
        }
        let view = &screens[&actor];
        let command = match actor {
            Actor::Seat(seat) => pupil_command(seat, view, rng),
            _ => teacher_command(view, rng),
        };
        let copies = *[0, 1, 1, 1, 1, 2, 3].choose(rng).unwrap();
        network.extend(vec![(actor, Order { id, version: view.version, command }); copies]);

        class.take_audience();
        let start = views(&class);
        class.see(actor, now, now + 20_000);
        class.tick(moment);
        // The computer's moves come some steps after they were asked for, as on a busy server.
        if rng.random_ratio(1, 3) && thinking.step(moment.rng) {
            class.conclude(&mut thinking, moment);
            class.plan(&mut thinking);
        }
        while network.len() > rng.random_range(0..4) {
            disk.extend(
                class.take_unsaved().iter().map(|entry| serde_json::to_string(entry).unwrap()),
            );
            let (actor, order) = network.swap_remove(rng.random_range(0..network.len()));
            let (before, work) = (views(&class), class.report());
            let outcome = class.handle(actor, order.clone(), moment);
            check_nothing_lost(&work, &class.report());
            if matches!(
                order.command,
                Command::Activity(
                    ActivityCommand::Question(QuestionCommand::Answer(_))
                        | ActivityCommand::Learn(_)
                )
            ) {
                assert!(matches!(outcome, Ok(()) | Err(Refusal::Removed)), "{outcome:?}");
            }
            let (is_repeat, is_move) =
                (applied.contains(&order.id), matches!(order.command, Command::Move(_)));
            if is_repeat || outcome.is_err() {
                assert!(outcome.is_ok() || !is_repeat, "a repeat is told that it has been done");
                assert_eq!((views(&class), class.take_unsaved()), (before, Vec::new()));
            } else {
                applied.insert(order.id);
                assert!(!is_move || order.version == before[&actor].version);
                assert!(actor == Actor::Teacher || !matches!(order.command, Command::Switch(..)));
                counts[0] += usize::from(is_move);
            }
            counts[1] += usize::from(is_repeat);
            counts[2] += usize::from(outcome == Err(Refusal::Stale));
        }
        disk.extend(class.take_unsaved().iter().map(|entry| serde_json::to_string(entry).unwrap()));

        let (end, audience) = (views(&class), class.take_audience());
        for actor in actors().filter(|actor| start[actor] != end[actor]) {
            assert!(audience.includes(actor), "seed {seed}: {actor:?} is not told of a change");
        }
        check(&end, &mut records);
        if rng.random_ratio(1, 300) {
            let work = class.report().questions;
            class = restored(&disk);
            assert_eq!(class.report().questions, work);
            assert_eq!(timeless(views(&class)), timeless(end));
        }
    }
    counts
}

#[test]
fn lost_repeated_and_reordered_commands_lose_no_work_and_keep_games_legal_and_views_consistent() {
    let runs: Vec<_> = (0..12).map(simulate).collect();
    for kind in 0..3 {
        assert!(runs.iter().map(|counts| counts[kind]).sum::<usize>() > 500, "{runs:?}");
    }
}
