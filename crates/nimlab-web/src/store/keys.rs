//! Every key. The number after `nimlab.` is the version that brought its format.
//! `docs/app.md` lists them for users.

use std::collections::BTreeMap;

use nimlab_class::{Code, Order, Secret, activities::question::Answer};
use nimlab_lessons::{
    projector::ClassChart,
    pupil::{HandIn, Pupil, PupilId},
};
use nimlab_play::{Match, SavedGames};

use super::{Keys, ScreenState, StorageKey, Stored};
use crate::browser::storage::Area::{Browser, Tab};

/// The pupils' files, which state their own version, by their place in the list.
pub const PUPILS: Keys<Pupil> = Keys::starting(Browser, "nimlab.pupil.");

pub fn pupil(place: usize) -> StorageKey<Pupil> {
    PUPILS.of(place).holding_work("pupils-not-saved")
}

/// Who is at this tab, and who was chosen last in any.
pub const TAB_PUPIL: StorageKey<PupilId> = StorageKey::fixed(Tab, "nimlab.2.who");
pub const LAST_PUPIL: StorageKey<PupilId> = StorageKey::fixed(Browser, "nimlab.2.who");

/// By pupil.
pub const GAMES: Keys<SavedGames> = Keys::starting(Browser, "nimlab.2.games.");
/// The game that each last looked at in this tab.
pub const LAST_OPENED: Keys<Match> = Keys::starting(Tab, "nimlab.2.opened.");
/// By pupil and screen, with a dot between them.
pub const SCREENS: Keys<ScreenState> = Keys::starting(Tab, "nimlab.2.screen.");

/// Off once a teacher's link has hidden the spoilers.
pub const SPOILERS: StorageKey<bool> = StorageKey::fixed(Tab, "nimlab.1.spoilers");
/// Whether this tab reads aloud, and whether it shows groups where they are on offer.
pub const READS_ALOUD: StorageKey<bool> = StorageKey::fixed(Tab, "nimlab.2.reads-aloud");
pub const SHOWS_GROUPS: StorageKey<bool> = StorageKey::fixed(Tab, "nimlab.2.shows-groups");
/// The web address that the teacher has given for pupils' copy of the app.
pub const ADDRESS: StorageKey<String> = StorageKey::fixed(Browser, "nimlab.1.address");
/// The link of Give out, when it last made a link that hides Teach.
pub const GAVE_OUT: StorageKey<String> = StorageKey::fixed(Browser, "nimlab.2.gave-out");
/// The link of the page of Teach that the projector was opened from.
pub const BEFORE_PROJECTOR: StorageKey<String> =
    StorageKey::fixed(Tab, "nimlab.2.before-projector");

/// The projector's, by their rules.
pub fn class_chart(rules: &str) -> StorageKey<ClassChart> {
    StorageKey::named(Browser, format!("nimlab.1.class-chart.{rules}"))
        .holding_work("class-chart-not-saved")
}

/// The hand-ins that the teacher has open, by their row.
pub const HAND_INS: Keys<HandIn> = Keys::starting(Tab, "nimlab.2.hand-in.");

pub fn hand_in(row: &str) -> StorageKey<HandIn> {
    HAND_INS.of(row).holding_work("hand-ins-not-saved")
}

/// The key of a class server's start link.
pub const START_KEY: StorageKey<Secret> = StorageKey::fixed(Browser, "nimlab.1.start-key");
/// The classes that their teacher has opened here.
pub const DESKS: StorageKey<Desks> = StorageKey::fixed(Browser, "nimlab.1.desks");
pub type Desks = Vec<(Code, Secret)>;
/// The class in which each pupil last had a seat.
pub const LAST_CLASSES: Keys<Code> = Keys::starting(Browser, "nimlab.2.last-class.");
/// A secret that the teacher has chosen to replace a class's, until the server is known to have it.
pub const NEXT_SECRETS: Keys<Secret> = Keys::starting(Browser, "nimlab.2.next-secret.");
/// The token of a seat. This and a seat's other keys go by pupil and class.
pub const SEATS: Keys<Secret> = Keys::starting(Browser, "nimlab.2.seat.");
/// Orders that the server has not answered yet, by class. A pupil's work waits for their next visit,
/// and a teacher's orders must not.
pub const SEAT_OUTBOXES: Keys<Vec<Order>> = Keys::starting(Browser, "nimlab.3.seat-outbox.");
/// A page of version 2 would overwrite orders that it cannot read, so it has its own.
pub const OLD_SEAT_OUTBOXES: Keys<Vec<Order>> = Keys::starting(Browser, "nimlab.2.seat-outbox.");
pub const DESK_OUTBOXES: Keys<Vec<Order>> = Keys::starting(Tab, "nimlab.2.desk-outbox.");
/// What the seat has written for each question, sent or not, by class.
pub const DRAFTS: Keys<BTreeMap<usize, Answer>> = Keys::starting(Browser, "nimlab.2.drafts.");

fn tab_pupil() -> String {
    TAB_PUPIL.get().map(String::from).unwrap_or_default()
}

pub fn last_class() -> StorageKey<Code> {
    LAST_CLASSES.of(tab_pupil())
}

impl<Value: Stored> Keys<Value> {
    /// The key of this tab's pupil in `class`.
    pub fn own(&self, class: Code) -> StorageKey<Value> {
        self.of(format!("{}.{class}", tab_pupil()))
    }
}

/// Removes all that the browser keeps, beside their files, for the pupils whose id `is_gone`.
pub fn forget_in_browser(is_gone: impl Fn(&str) -> bool + Copy) {
    GAMES.remove_where(is_gone);
    LAST_CLASSES.remove_where(is_gone);
    SEAT_OUTBOXES.remove_where(is_gone);
    OLD_SEAT_OUTBOXES.remove_where(is_gone);
    DRAFTS.remove_where(is_gone);
    SEATS.remove_where(is_gone);
}

/// The real names that the teacher has given to a class's seats.
pub fn names(class: Code) -> StorageKey<BTreeMap<u8, String>> {
    StorageKey::named(Browser, format!("nimlab.1.names.{class}")).holding_work("roster-not-kept")
}
