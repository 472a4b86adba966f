//! No text may make a parser panic or hang, a refusal must have words, and whatever is read must
//! be written so that it reads back the same.

use std::{fmt::Debug, str::FromStr};

use nimlab_class::{Actor, Class, Code, Moment, Order, Secret};
use nimlab_engine::{Board, OctalCode, Record, Setup, read_number, read_takes};
use nimlab_lessons::{
    claim::{Claim, Rows, Sentence},
    learn::{StageInput, Step, StepRun},
    link::{Link, Page},
    pupil::{HandIn, Pupil},
};
use nimlab_play::{Table, scene::Scene};
use nimlab_words::{Language, Phrase, Words};
use rand::SeedableRng;
use rand_pcg::Pcg64;

pub fn named(parser: &str) -> fn(&str) {
    match parser {
        "numbers" => numbers,
        "record" => round_trip::<Record>,
        "claim" => claim,
        "link" => link,
        "pupil" => pupil,
        "hand-in" => hand_in,
        "orders" => orders,
        _ => panic!("no parser is called {parser}"),
    }
}

fn has_words(refusal: Phrase) {
    thread_local!(static WORDS: [Words; Language::ALL.len()] = Language::ALL.map(Words::of));
    WORDS.with(|all| assert!(all.iter().all(|words| !words.say(&refusal).is_empty())));
}

fn round_trip<Value: FromStr<Err: Into<Phrase> + Debug> + ToString + PartialEq + Debug>(
    text: &str,
) {
    match text.parse::<Value>() {
        Ok(value) => assert_eq!(value.to_string().parse::<Value>().unwrap(), value),
        Err(refusal) => has_words(refusal.into()),
    }
}

/// Boards, take sets, octal codes, single numbers and class codes.
fn numbers(text: &str) {
    round_trip::<Board>(text);
    if let Ok(code) = text.parse::<OctalCode>() {
        assert_eq!(code.to_string().parse(), Ok(code));
    }
    match read_takes(text) {
        Ok(takes) => assert_eq!(read_takes(&takes.to_string()), Ok(takes)),
        Err(refusal) => has_words(refusal.into()),
    }
    if let Ok(number) = read_number(text) {
        assert_eq!(read_number(&number.to_string()), Ok(number));
    }
    Code::read(text)
        .map_or_else(has_words, |code| assert_eq!(Code::read(&code.spaced()), Ok(code)));
}

fn claim(text: &str) {
    let claim = match Claim::read(text) {
        Ok(claim) => claim,
        Err(refusal) => return has_words(refusal.cause),
    };
    let tiles = Sentence::spelling(text).filter(Sentence::is_complete);
    let spelled = tiles.map(|tiles| Claim::read(&tiles.text()).unwrap());
    for board in [[1, 0, 0], [2, 2, 5], [nimlab_engine::MAX_ROW; 3]] {
        let setup = Setup::default().with_board(board.into()).unwrap();
        let rows = Rows::of(&setup, setup.start());
        assert!(spelled.iter().all(|spelled| spelled.holds(&rows) == claim.holds(&rows)));
        claim.holds(&rows).err().into_iter().for_each(has_words);
    }
}

fn link(text: &str) {
    let Link { page, visit } = Link::read(text);
    let page = match page {
        Ok(page) => page,
        Err(refusal) => return has_words(refusal),
    };
    let again = Link::read(&page.code(&visit));
    assert_eq!(again.page.as_ref(), Ok(&page));
    if let Page::Play(Some(game)) = page {
        Scene::of(&game.record);
        Table::new(game, 0).map_or_else(has_words, |table| has_words(table.status()));
    }
}

fn pupil(text: &str) {
    Pupil::read(text).map_or_else(has_words, |mut pupil| {
        assert_eq!(Pupil::read(&pupil.write()).as_ref(), Ok(&pupil));
        let work = HandIn::of(&pupil);
        assert_eq!(HandIn::read_all(&work.write()), [Ok(work)]);
        let mut progress = pupil.progress();
        // Whatever work the file holds, its stage must open and take a tap.
        for step in pupil.steps.keys().filter_map(|id| Step::named(id)) {
            let run = StepRun { step, allows_hints: true };
            for input in
                [StageInput::Hint, StageInput::Pick(0), StageInput::Confirm, StageInput::Next]
            {
                run.resume(&mut progress, 0);
                run.view(&progress).expect("it has been resumed");
                run.update(input, &mut progress, 0);
            }
            run.built(&progress).into_iter().for_each(has_words);
        }
        pupil.set_progress(progress).expect("no answer is new");
    });
}

fn hand_in(text: &str) {
    for work in HandIn::read_all(text) {
        work.map_or_else(has_words, |work| assert_eq!(HandIn::read_all(&work.write()), [Ok(work)]));
    }
}

/// Each line is a sender's number and a command. What was stored must replay to the same class.
fn orders(text: &str) {
    let secret = |number| Secret::from_random([number; 16]);
    let mut class = Class::create(Code::from_random(0), secret(9), "", 0).unwrap();
    let moment = &mut Moment { now: 0, rng: &mut Pcg64::seed_from_u64(0) };
    let actors = [Actor::Seat(0), Actor::Seat(1), Actor::Seat(2), Actor::Teacher, Actor::Projector];
    for seat in 0..3 {
        class.join(secret(seat), None, moment).unwrap();
        class.see(Actor::Seat(seat), 0, u64::MAX);
    }
    for (id, line) in (0..).zip(text.lines()) {
        let Ok((sender, command)) = serde_json::from_str::<(usize, _)>(line) else { continue };
        let actor = actors[sender % actors.len()];
        let order = Order { id, version: class.view(actor, &[]).version, command };
        class
            .handle(actor, order, moment)
            .err()
            .into_iter()
            .for_each(|refusal| has_words(refusal.phrase()));
        moment.now += 5000;
        class.tick(moment);
        class.think(moment);
    }
    let entries = class.take_unsaved();
    let mut stored = Class::restore(&entries[0]).unwrap();
    entries[1..].iter().for_each(|entry| stored.replay(entry).unwrap());
    assert_eq!(stored.view(Actor::Projector, &[]).boards, class.view(Actor::Projector, &[]).boards);
    assert_eq!(stored.report().questions, class.report().questions);
    for (stored, live) in stored.report().pupils.iter().zip(class.report().pupils) {
        assert_eq!(stored.seat.parts.learn.learned, live.seat.parts.learn.learned);
    }
}
