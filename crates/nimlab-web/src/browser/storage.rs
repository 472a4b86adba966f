//! What the browser keeps between visits.

use nimlab_teach::{Phrase, phrase};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use super::window;

/// A place for one piece of text. The number in its key is the version of its format.
pub struct Shelf {
    key: &'static str,
    this_tab_only: bool,
}

/// The link of the game in progress.
pub const GAME: Shelf = Shelf { key: "nimlab.1.game", this_tab_only: false };
/// `off` once a teacher's link has hidden the spoilers.
pub const SPOILERS: Shelf = Shelf { key: "nimlab.1.spoilers", this_tab_only: true };

impl Shelf {
    fn storage(&self) -> Result<Storage, JsValue> {
        if self.this_tab_only { window().session_storage() } else { window().local_storage() }?
            .ok_or(JsValue::NULL)
    }

    pub fn read(&self) -> Option<String> {
        self.storage().and_then(|storage| storage.get_item(self.key)).ok()?
    }

    pub fn write(&self, text: &str) -> Result<(), Phrase> {
        self.storage().and_then(|storage| storage.set_item(self.key, text)).map_err(|error| {
            match error.dyn_ref::<DomException>().map(DomException::name).as_deref() {
                Some("QuotaExceededError") => phrase!("storage-full"),
                _ => phrase!("storage-blocked"),
            }
        })
    }
}
