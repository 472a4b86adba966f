//! A room on a bad network: commands are lost, repeated and reordered, and the server restarts.

use std::collections::{HashMap, HashSet};

use nimlab_class::*;
use nimlab_engine::{Game, Record, catalogue};
use nimlab_teach::StepProgress;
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

fn pupil_command(seat: u8, view: &View, rng: &mut Pcg64) -> Command {
    match &view.activity {
        _ if rng.random_ratio(1, 50) => Command::Switch(Switch::Paused, true),
        Activity::Vote { .. } => Command::Vote(any_move(&view.game, rng)),
        Activity::Question { .. } => match view.exhibits.choose(rng) {
            Some(shown) => {
                Command::Try { exhibit: shown.id, board: rng.random_range(1..5).to_string() }
            }
            None => Command::Answer(Answer {
                text: format!("total = 7770{seat}"),
                about: String::new(),
            }),
        },
        Activity::Learn => {
            let progress = StepProgress { losses: rng.random_range(0..5), ..Default::default() };
            Command::Learn { step: "one-row".into(), progress, words: format!("7770{seat}") }
        }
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
    let answer = view.seats[usize::from(seat)].answer.clone();
    match rng.random_range(0..60) {
        0..=1 => Command::Start(Activity::Pairs { setup, odd: who, chart: rng.random() }),
        2 => Command::Start(Activity::Vote { setup, against: who }),
        3 => Command::Start(Activity::Question { setup, prompt: Prompt::Ready(1), claims: true }),
        4 if rng.random() => Command::Start(Activity::Learn),
        5..=10 => Command::Switch(*switches.choose(rng).unwrap(), rng.random_ratio(1, 3)),
        11 => Command::Remove(seat),
        12..=18 => Command::LetBack(seat),
        19..=22 => Command::Swap(game),
        23 => Command::Project(*[Screen::Chart, Screen::Replay([0, game])].choose(rng).unwrap()),
        24 => Command::Next { computer: false },
        _ if view.is_on(Switch::Paused) => Command::Switch(Switch::Paused, false),
        _ if answer.is_some() => Command::Show(seat, answer.unwrap()),
        _ => match view.tally.choose(rng) {
            Some((chosen, _)) => Command::CloseVote(chosen.clone()),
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
        let shown = serde_json::to_string(&view.exhibits).unwrap();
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

fn restored(disk: &[String]) -> Class {
    let mut entries = disk.iter().map(|text| serde_json::from_str::<Entry>(text).unwrap());
    let mut class = Class::restore(&entries.next().unwrap()).unwrap();
    entries.for_each(|entry| class.replay(&entry).unwrap());
    class
}

/// What is left of a view once all that follows from the clock is taken out.
fn timeless(mut views: HashMap<Actor, View>) -> HashMap<Actor, View> {
    for seat in views.values_mut().flat_map(|view| &mut view.seats) {
        (seat.present, seat.stuck, seat.stranded) = (false, false, false);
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
        while network.len() > rng.random_range(0..4) {
            disk.extend(
                class.take_unsaved().iter().map(|entry| serde_json::to_string(entry).unwrap()),
            );
            let (actor, order) = network.swap_remove(rng.random_range(0..network.len()));
            let before = views(&class);
            let outcome = class.handle(actor, order.clone(), moment);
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
            class = restored(&disk);
            assert_eq!(timeless(views(&class)), timeless(end));
        }
    }
    counts
}

#[test]
fn lost_repeated_and_reordered_commands_keep_games_legal_and_views_consistent() {
    let runs: Vec<_> = (0..12).map(simulate).collect();
    for kind in 0..3 {
        assert!(runs.iter().map(|counts| counts[kind]).sum::<usize>() > 500, "{runs:?}");
    }
}
