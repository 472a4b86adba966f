//! The pupils who share this browser. Each has a numbered place in storage, and each tab has its own current one.

mod chooser;

pub use chooser::{PupilButton, save_link};
use dioxus::prelude::*;
use nimlab_teach::{Known, Phrase, Pupil, phrase};

use crate::browser::storage::{self, Shelf};

const MOST: usize = 40;

#[derive(Clone, Copy)]
pub struct Pupils {
    pub current: Signal<Pupil>,
    place: Signal<usize>,
    /// Whether `current` holds work that storage has refused.
    unsaved: CopyValue<bool>,
    /// Whether `current` is a class's seat, which the server keeps.
    lent: CopyValue<bool>,
    notice: Signal<Option<Phrase>>,
}

fn stored(place: usize) -> Option<Result<Pupil, Phrase>> {
    Shelf::pupil(place).read().map(|text| Pupil::read(&text))
}

impl Pupils {
    pub fn start(notice: Signal<Option<Phrase>>) -> Self {
        let mut pupils = Self {
            current: Signal::new(Pupil::default()),
            place: Signal::new(0),
            unsaved: CopyValue::new(false),
            lent: CopyValue::new(false),
            notice,
        };
        let last = storage::TAB_PUPIL.read().or_else(|| storage::LAST_PUPIL.read());
        pupils.switch_to(
            last.and_then(|place| place.parse().ok()).filter(|&place| place < MOST).unwrap_or(0),
        );
        pupils
    }

    pub fn known(&self) -> Known {
        self.current.read().known()
    }

    /// Changes the pupil as storage has them now, so that what another tab did is kept.
    pub fn edit<Outcome>(&mut self, change: impl FnOnce(&mut Pupil) -> Outcome) -> Outcome {
        self.refresh();
        let mut pupil = self.current.peek().clone();
        let outcome = change(&mut pupil);
        if pupil != *self.current.peek() {
            self.keep(pupil);
        }
        outcome
    }

    /// Puts a class's seat in the place of this browser's own pupil, until [`take_back`](Self::take_back).
    pub fn lend(&mut self, seat: Pupil) {
        self.lent.set(true);
        let language = self.current.peek().language.clone();
        self.current.set(Pupil { language, ..seat });
    }

    pub fn take_back(&mut self) {
        self.lent.set(false);
        let place = *self.place.peek();
        self.switch_to(place);
    }

    fn keep(&mut self, pupil: Pupil) {
        if self.lent.cloned() {
            return self.current.set(pupil);
        }
        let place = *self.place.peek();
        let saved = !matches!(stored(place), Some(Err(_)))
            && Shelf::pupil(place).write(&pupil.write()).is_ok();
        if !self.unsaved.replace(!saved) && !saved {
            self.notice.set(Some(phrase!("pupils-not-saved")));
        }
        self.current.set(pupil);
    }

    /// Takes on what another tab has saved.
    pub fn refresh(&mut self) {
        let place = *self.place.peek();
        match stored(place).unwrap_or_else(|| Ok(Pupil::default())) {
            Ok(pupil)
                if !self.unsaved.cloned()
                    && !self.lent.cloned()
                    && pupil != *self.current.peek() =>
            {
                self.current.set(pupil)
            }
            _ => {}
        }
    }

    fn switch_to(&mut self, mut place: usize) {
        if let Some(Err(cause)) = stored(place) {
            self.notice.set(Some(phrase!("pupils-damaged", cause = cause)));
            place = Self::free_place().unwrap_or(place);
        }
        for shelf in [storage::TAB_PUPIL, storage::LAST_PUPIL] {
            // Without these, the next visit merely starts with the first pupil.
            let _ = shelf.write(&place.to_string());
        }
        self.place.set(place);
        self.unsaved.set(false);
        self.current.set(stored(place).and_then(Result::ok).unwrap_or_default());
    }

    fn free_place() -> Result<usize, Phrase> {
        (0..MOST)
            .find(|&place| Shelf::pupil(place).read().is_none())
            .ok_or_else(|| phrase!("pupils-full", most = MOST))
    }

    /// Adds a pupil and switches to them. Nobody who is here already is overwritten.
    fn add(&mut self, pupil: Pupil) -> Result<(), Phrase> {
        let is_new = pupil == Pupil::default();
        if is_new {
            // The present pupil keeps their place even if they have done nothing yet.
            let present = self.current.peek().clone();
            self.keep(present);
        }
        let same = (0..MOST).find(|&place| {
            !is_new && stored(place).is_some_and(|stored| stored.as_ref() == Ok(&pupil))
        });
        self.switch_to(same.map_or_else(Self::free_place, Ok)?);
        self.keep(pupil);
        Ok(())
    }

    fn erase(&mut self, place: usize) {
        Shelf::pupil(place).clear();
        if place == *self.place.peek() {
            self.switch_to(
                (0..MOST)
                    .find(|&other| matches!(stored(other), Some(Ok(_))))
                    .or(Self::free_place().ok())
                    .unwrap_or(place),
            );
        }
    }

    /// Every place in use with its pupil's name, or `None` where it cannot be read.
    fn roster(&self) -> Vec<(usize, Option<String>)> {
        let entry = |place| match stored(place) {
            _ if place == (self.place)() => Some((place, Some(self.current.read().name.clone()))),
            stored => Some((place, stored?.ok().map(|pupil| pupil.name))),
        };
        (0..MOST).filter_map(entry).collect()
    }
}
