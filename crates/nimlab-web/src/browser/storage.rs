//! What the browser keeps between visits.

use std::borrow::Cow;

use nimlab_class::Code;
use nimlab_teach::{Phrase, phrase};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use super::window;

/// A place for one piece of text. A number after `nimlab.` in its key is the version of its format.
pub struct Shelf {
    key: Cow<'static, str>,
    this_tab_only: bool,
}

/// The link of the game in progress.
pub const GAME: Shelf = Shelf { key: Cow::Borrowed("nimlab.1.game"), this_tab_only: false };
/// `off` once a teacher's link has hidden the spoilers.
pub const SPOILERS: Shelf = Shelf { key: Cow::Borrowed("nimlab.1.spoilers"), this_tab_only: true };
/// The place of the pupil who is learning in this tab, and of the last one chosen in any.
pub const TAB_PUPIL: Shelf = Shelf { key: Cow::Borrowed("nimlab.1.who"), this_tab_only: true };
pub const LAST_PUPIL: Shelf = Shelf { key: Cow::Borrowed("nimlab.1.who"), this_tab_only: false };

/// The game in progress inside a step or a tool, after the one that it began as.
pub const CHALLENGE: Shelf =
    Shelf { key: Cow::Borrowed("nimlab.1.challenge"), this_tab_only: true };
/// The web address that the teacher has given for pupils' copy of the app.
pub const ADDRESS: Shelf = Shelf { key: Cow::Borrowed("nimlab.1.address"), this_tab_only: false };
/// The hand-ins that the teacher has open.
pub const HAND_INS: Shelf = Shelf { key: Cow::Borrowed("nimlab.1.hand-ins"), this_tab_only: true };

/// The key of a class server's start link.
pub const START_KEY: Shelf =
    Shelf { key: Cow::Borrowed("nimlab.1.start-key"), this_tab_only: false };
/// The code of the class that this device last had a seat in.
pub const LAST_CLASS: Shelf =
    Shelf { key: Cow::Borrowed("nimlab.1.last-class"), this_tab_only: false };
/// An answer that has not been sent yet, with its seat and question.
pub const UNSENT: Shelf = Shelf { key: Cow::Borrowed("nimlab.1.unsent"), this_tab_only: true };
/// A line for each class that its teacher has opened here: its code and its secret.
pub const DESKS: Shelf = Shelf { key: Cow::Borrowed("nimlab.1.desks"), this_tab_only: false };

impl Shelf {
    /// The token of this device's seat in a class.
    pub fn seat(class: Code) -> Self {
        Self { key: format!("nimlab.1.seat.{class}").into(), this_tab_only: false }
    }

    /// The real names that the teacher has given to a class's seats.
    pub fn names(class: Code) -> Self {
        Self { key: format!("nimlab.1.names.{class}").into(), this_tab_only: false }
    }

    /// Commands that the class server has not answered yet.
    pub fn outbox(pass: &str) -> Self {
        Self { key: format!("nimlab.1.outbox.{pass}").into(), this_tab_only: true }
    }

    pub fn class_chart(rules: &str) -> Self {
        Self { key: format!("nimlab.1.class-chart.{rules}").into(), this_tab_only: false }
    }

    /// A pupil's file, which states its own version.
    pub fn pupil(place: usize) -> Self {
        Self { key: format!("nimlab.pupil.{place}").into(), this_tab_only: false }
    }

    pub fn clear(&self) {
        // Storage that cannot be reached holds nothing of ours.
        let _ = self.storage().and_then(|storage| storage.remove_item(&self.key));
    }

    fn storage(&self) -> Result<Storage, JsValue> {
        if self.this_tab_only { window().session_storage() } else { window().local_storage() }?
            .ok_or(JsValue::NULL)
    }

    pub fn read(&self) -> Option<String> {
        self.storage().and_then(|storage| storage.get_item(&self.key)).ok()?
    }

    pub fn write(&self, text: &str) -> Result<(), Phrase> {
        self.storage().and_then(|storage| storage.set_item(&self.key, text)).map_err(|error| {
            match error.dyn_ref::<DomException>().map(DomException::name).as_deref() {
                Some("QuotaExceededError") => phrase!("storage-full"),
                _ => phrase!("storage-blocked"),
            }
        })
    }
}
