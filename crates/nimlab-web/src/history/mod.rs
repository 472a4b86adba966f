//! What is on screen survives a reload, Back and Forward. The address holds what is worth sharing,
//! and a [`ScreenState`] the rest. Each pupil has their own for each screen in the history.

mod entries;
mod hooks;

use std::collections::BTreeMap;

use dioxus::prelude::*;
use entries::HistoryChange;
pub use entries::{Entry, back, present, was_awaited};
pub use hooks::{Layer, use_kept, use_layer};
use nimlab_lessons::pupil::PupilId;
use serde::Serialize;

use crate::{
    browser,
    store::{ScreenState, StorageKey, keys},
};

/// More than browsers keep in a tab's history.
const MOST_SCREENS: usize = 120;

#[derive(Clone, Copy, PartialEq)]
pub struct History {
    at: CopyValue<Entry>,
    href: CopyValue<String>,
    open_layers: Signal<Vec<(String, String)>>,
    /// The component that has each kept value now.
    value_owners: CopyValue<BTreeMap<String, ScopeId>>,
}

fn key_of(entry: Entry) -> StorageKey<ScreenState> {
    keys::SCREENS.of(format!("{}.{}", entry.owner, entry.screen))
}

/// The address that `owner` had on the screen of `entry`.
pub fn href_of(owner: PupilId, entry: Entry) -> Option<String> {
    key_of(Entry { owner, ..entry }).get()?.href
}

/// Whether the screen of `entry` keeps a true value under `name`.
pub fn is_set(entry: Entry, name: &str) -> bool {
    key_of(entry)
        .get()
        .is_some_and(|state| state.values.get(name).is_some_and(|(_, text)| text == "true"))
}

impl History {
    pub fn new(owner: PupilId) -> Self {
        if let Ok(history) = browser::window().history() {
            // The browser would scroll before the screen is drawn.
            let _ = history.set_scroll_restoration(web_sys::ScrollRestoration::Manual);
        }
        Self {
            at: CopyValue::new(Entry { owner, screen: 0, layers: 0 }),
            href: CopyValue::new(String::new()),
            open_layers: Signal::new(Vec::new()),
            value_owners: CopyValue::new(BTreeMap::new()),
        }
    }

    /// The entry on screen, which the browser may not have reached yet.
    pub fn entry(self) -> Entry {
        self.at.cloned()
    }

    pub fn href(self) -> String {
        self.href.cloned()
    }

    fn state(self) -> ScreenState {
        key_of(self.entry()).get().unwrap_or_default()
    }

    fn edit(self, change: impl FnOnce(&mut ScreenState)) {
        key_of(self.entry()).update(change);
    }

    /// An entry for a screen that has not been open before.
    pub fn new_entry(self, owner: PupilId) -> Entry {
        let number = |ending: &String| ending.split_once('.')?.1.parse::<u64>().ok();
        let mut screens = keys::SCREENS.endings();
        screens.sort_by_key(number);
        let newest = screens.last().and_then(number).unwrap_or(0).max(self.entry().screen);
        let surplus = screens.len().saturating_sub(MOST_SCREENS);
        screens[..surplus].iter().for_each(|old| keys::SCREENS.of(old).remove());
        Entry { owner, screen: browser::now().max(newest + 1), layers: 0 }
    }

    /// The present pupil's screens in this tab, with their addresses, the latest first.
    pub fn earlier_screens(self) -> Vec<(Entry, String)> {
        let at = self.entry();
        let own = |ending: String| {
            let screen = ending.strip_prefix(&format!("{}.", at.owner))?.parse().ok()?;
            let entry = Entry { screen, layers: 0, ..at };
            Some((entry, href_of(at.owner, entry)?))
        };
        keys::SCREENS.endings().into_iter().rev().filter_map(own).collect()
    }

    /// Adds `entry` to the browser's history.
    pub fn push(self, entry: Entry, href: &str) {
        entries::make(HistoryChange::Push(entry, href.to_owned()));
    }

    /// Shows `entry`, which the browser is at. Only layers that its owner has opened are opened again.
    pub fn enter(mut self, entry: Entry, href: &str) {
        let mut layers = key_of(entry).get().unwrap_or_default().layers;
        layers.truncate(entry.layers);
        self.at.set(Entry { layers: layers.len(), ..entry });
        self.href.set(href.to_owned());
        self.open_layers.set(layers);
        entries::make(HistoryChange::Replace(self.entry(), self.href()));
    }

    /// Changes the address in place.
    pub fn settle_on(mut self, href: &str) {
        self.href.set(href.to_owned());
        self.edit(|state| state.href = Some(href.to_owned()));
        entries::make(HistoryChange::Replace(self.entry(), self.href()));
    }

    /// Lets the next screen's components take over the kept values.
    pub fn release_values(mut self) {
        self.value_owners.write().clear();
    }

    /// Gives the present screen a value for [`use_kept`] to find.
    pub fn keep(self, name: &str, value: &impl Serialize) {
        self.edit(|state| _ = state.values.insert(name.to_owned(), (0, hooks::json(value))));
    }

    pub fn note_scroll(self) {
        self.edit(|state| state.scrolled = browser::window().scroll_y().unwrap_or(0.0));
    }

    pub fn restore_scroll(self) {
        browser::window().scroll_to_with_x_and_y(0.0, self.state().scrolled);
    }

    /// Opens a [`Layer`] over those that are open.
    pub fn open_layer(mut self, name: &str, value: &impl Serialize) {
        self.close_layer(name);
        self.open_layers.write().push((name.to_owned(), hooks::json(value)));
        let layers = self.open_layers.peek().clone();
        self.at.write().layers = layers.len();
        self.edit(|state| {
            state.values.retain(|_, (under, _)| *under < layers.len());
            state.layers = layers;
        });
        self.push(self.entry(), &self.href());
    }

    fn close_layer(self, name: &str) {
        let place = self.open_layers.peek().iter().position(|(open, _)| open == name);
        place.into_iter().for_each(|place| self.close_layers_above(place));
    }

    /// Leaves only the lowest `count` layers open.
    pub fn close_layers_above(mut self, count: usize) {
        if count < self.entry().layers {
            self.open_layers.write().truncate(count);
            self.at.write().layers = count;
            entries::make(HistoryChange::Return(self.entry()));
            entries::make(HistoryChange::Replace(self.entry(), self.href()));
        }
    }

    /// Forgets all that this tab's screens have kept at `unwanted` addresses, whoever they were for.
    pub fn forget_screens_at(self, unwanted: impl Fn(&str) -> bool) {
        let is_unwanted = |state: ScreenState| state.href.is_some_and(|href| unwanted(&href));
        if is_unwanted(self.state()) {
            self.close_layers_above(0);
        }
        keys::SCREENS
            .remove_where(|ending| keys::SCREENS.of(ending).get().is_some_and(is_unwanted));
    }

    /// Forgets all that this tab's screens have kept for the present pupil.
    pub fn forget_screens(self) {
        self.close_layers_above(0);
        let owner = self.entry().owner.to_string();
        keys::SCREENS.remove_where(|ending| ending.starts_with(&owner));
    }
}
