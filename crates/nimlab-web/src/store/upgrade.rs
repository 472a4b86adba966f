//! Moves what versions 1 and 2 stored to today's keys.

use nimlab_class::{Code, Order, Secret, View, activities::question::Answer};
use nimlab_lessons::pupil::{HandIn, PupilId};
use nimlab_play::Match;
use nimlab_words::{Phrase, phrase};

use super::{Keys, StorageKey, Stored, keys};
use crate::browser::storage::Area::{Browser, Tab};

/// The place of the current pupil.
const WHO: [StorageKey<usize>; 2] =
    [StorageKey::fixed(Tab, "nimlab.1.who"), StorageKey::fixed(Browser, "nimlab.1.who")];
/// One game for the whole browser.
const GAME: StorageKey<Match> = StorageKey::fixed(Browser, "nimlab.1.game");
/// The game in a step or tool as it began, a space, and the game as it is.
const CHALLENGE: StorageKey<String> = StorageKey::fixed(Tab, "nimlab.1.challenge");
const HAND_INS: StorageKey<String> = StorageKey::fixed(Tab, "nimlab.1.hand-ins");
/// By the pass that they are sent with.
const OUTBOXES: Keys<Vec<Order>> = Keys::starting(Tab, "nimlab.1.outbox.");
/// A class, a seat and a question, and then a half-written answer.
const UNSENT: StorageKey<String> = StorageKey::fixed(Tab, "nimlab.1.unsent");

/// By class, for the whole browser.
const SEATS: Keys<Secret> = Keys::starting(Browser, "nimlab.1.seat.");
const LAST_CLASS: StorageKey<Code> = StorageKey::fixed(Browser, "nimlab.1.last-class");

/// Gives the browser's seats to this tab's pupil.
pub fn give_seats() {
    fn hand_over<Value: Stored>(old: &StorageKey<Value>, new: &StorageKey<Value>) {
        old.get().iter().for_each(|value| new.set(value));
        if new.is_saved() {
            old.remove();
        }
    }
    for class in SEATS.endings().iter().flat_map(|ending| Code::read(ending)) {
        hand_over(&SEATS.of(class), &keys::SEATS.own(class));
    }
    hand_over(&LAST_CLASS, &keys::last_class());
}

/// The place of the pupil who was at this tab.
pub fn take_place() -> Option<usize> {
    let place = WHO.iter().find_map(StorageKey::get)?;
    WHO.iter().for_each(StorageKey::remove);
    Some(place)
}

/// Gives the browser's game to `pupil`, or says why it cannot be read.
pub fn give_game_to(pupil: PupilId) -> Result<(), Phrase> {
    let Some(game) = GAME.load() else { return Ok(()) };
    let games = keys::GAMES.of(pupil);
    if let Ok(game) = &game {
        games.update(|games| games.keep(game));
    }
    if games.is_saved() {
        forget_game();
    }
    game.map(drop).map_err(|cause| phrase!("storage-damaged", cause = cause))
}

pub fn forget_game() {
    GAME.remove();
}

pub fn take_challenge() -> Option<Match> {
    let text = CHALLENGE.get()?;
    CHALLENGE.remove();
    text.split_once(' ')?.1.parse().ok()
}

/// The open hand-ins. They leave first, to make room for their compressed forms.
pub fn take_hand_ins() -> Vec<HandIn> {
    let Some(text) = HAND_INS.get() else { return Vec::new() };
    HAND_INS.remove();
    HandIn::read_all(&text).into_iter().flatten().collect()
}

pub fn move_outbox(pass: &str, to: &StorageKey<Vec<Order>>) {
    if let Some(unanswered) = OUTBOXES.of(pass).get() {
        to.update(|orders| orders.extend(unanswered));
        OUTBOXES.of(pass).remove();
    }
}

/// The key of this pupil's outbox in `class`, with any orders that version 2 left unanswered.
pub fn seat_outbox(class: Code) -> StorageKey<Vec<Order>> {
    let (old, outbox) = (keys::OLD_SEAT_OUTBOXES.own(class), keys::SEAT_OUTBOXES.own(class));
    if let Some(unanswered) = old.get() {
        outbox.update(|orders| orders.extend(unanswered));
        if outbox.is_saved() {
            old.remove();
        }
    }
    outbox
}

/// The half-written answer to the question in a pupil's `view`.
pub fn take_unsent(class: Code, view: &View) -> Option<Answer> {
    let whose = serde_json::to_string(&(class, view.seats.first()?.number, &view.activity)).ok()?;
    let answer = serde_json::from_str(UNSENT.get()?.strip_prefix(&whose)?).ok();
    UNSENT.remove();
    answer
}

/// Removes what was unsent, unless it is for one of these `classes` or `secrets`.
pub fn forget_unsent_except(classes: &[String], secrets: &[Secret]) {
    OUTBOXES.remove_where(|pass| !secrets.iter().any(|secret| pass.contains(&secret.to_string())));
    if UNSENT.get().is_some_and(|text| !classes.iter().any(|class| text.contains(class))) {
        UNSENT.remove();
    }
}
