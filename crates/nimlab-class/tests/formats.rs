//! The protocol and the stored entries, held against pinned text. Nothing here names a Rust type
//! of either, so renaming one cannot change the test along with the format.

use std::fmt::Write;

use nimlab_class::{Actor, Class, Code, Moment, Secret};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde_json::{Value, json};

/// Each line is a sender and a command. Together they use every command and every stored value
/// of version 2.
const LESSON: &str = include_str!("formats/lesson.txt");
/// The same for all that version 3 has added.
const LEARN: &str = include_str!("formats/learn.txt");

fn secret(digit: char) -> Secret {
    Secret::read(&digit.to_string().repeat(32)).unwrap()
}

/// Runs a lesson. Returns all that is stored, and the outcome and the views after each line.
fn run(lesson: &str) -> (String, Vec<Value>) {
    let code = Code::read("CFH347").unwrap();
    let mut class = Class::create(code, secret('d'), "Room 12", 0).unwrap();
    let moment = &mut Moment { now: 0, rng: &mut Pcg64::seed_from_u64(1) };
    for (seat, digit) in [(0, 'a'), (1, 'b')] {
        class.join(secret(digit), None, moment).unwrap();
        class.see(Actor::Seat(seat), 0, u64::MAX);
    }
    let mut told = Vec::new();
    for (id, line) in (1..).zip(lesson.lines()) {
        let (sender, command) = line.split_once(' ').unwrap();
        let command: Value = serde_json::from_str(command).unwrap();
        moment.now += 1000;
        let outcome = match sender {
            "seconds" => {
                moment.now += 1000 * command.as_u64().unwrap();
                Ok(())
            }
            "spare" => class.join(secret('c'), serde_json::from_value(command).unwrap(), moment),
            _ => {
                let actor = sender.parse().map_or(Actor::Teacher, Actor::Seat);
                let version = class.view(actor, &[]).version;
                let sent = json!({"id": id, "version": version, "command": command});
                class.handle(actor, serde_json::from_value(sent).unwrap(), moment)
            }
        };
        class.tick(moment);
        let views =
            [Actor::Seat(0), Actor::Teacher, Actor::Projector].map(|it| class.view(it, &[]));
        told.push(json!([outcome, views]));
    }
    told.push(json!([class.report(), class.door(), class.listed()]));
    let mut stored = String::new();
    for entry in class.take_unsaved() {
        writeln!(stored, "{}", serde_json::to_string(&entry).unwrap()).unwrap();
    }
    (stored, told)
}

fn assert_stored_as(lesson: &str, pinned: &str) {
    let stored = run(lesson).0;
    stored.lines().zip(pinned.lines()).for_each(|(stored, pinned)| assert_eq!(stored, pinned));
    assert_eq!(stored.len(), pinned.len());
}

#[test]
fn a_lesson_is_stored_byte_for_byte_as_version_2_stored_it() {
    assert_stored_as(LESSON, include_str!("formats/version-2-entries.jsonl"));
}

#[test]
fn learn_is_stored_byte_for_byte_as_version_3_stored_it() {
    assert_stored_as(LEARN, include_str!("formats/version-3-entries.jsonl"));
}

/// Whether `now` has all that is `pinned`. Its objects may have more fields.
fn has_all_of(now: &Value, pinned: &Value) -> bool {
    match (now, pinned) {
        (Value::Object(now), Value::Object(pinned)) => {
            pinned.iter().all(|(name, value)| now.get(name).is_some_and(|it| has_all_of(it, value)))
        }
        (Value::Array(now), Value::Array(pinned)) => {
            now.len() == pinned.len() && now.iter().zip(pinned).all(|(it, was)| has_all_of(it, was))
        }
        _ => now == pinned,
    }
}

fn assert_told_all(lesson: &str, pinned: &str) {
    let told = run(lesson).1;
    assert_eq!(told.len(), pinned.lines().count());
    let lines = lesson.lines().chain(["the report"]);
    for ((now, pinned), line) in told.iter().zip(pinned.lines()).zip(lines) {
        let is_kept = has_all_of(now, &serde_json::from_str(pinned).unwrap());
        assert!(is_kept, "after {line}\n now: {now}\n was: {pinned}");
    }
}

#[test]
fn a_program_that_follows_the_released_protocol_is_told_all_that_it_was() {
    assert_told_all(LESSON, include_str!("formats/released-views.jsonl"));
    assert_told_all(LEARN, include_str!("formats/learn-views.jsonl"));
}
