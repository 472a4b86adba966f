//! The stored form of each type.

use std::{cell::RefCell, collections::BTreeMap};

use nimlab_class::{Code, Order, Secret, activities::question::Answer};
use nimlab_lessons::{
    projector::ClassChart,
    pupil::{HandIn, Pupil, PupilId},
};
use nimlab_play::{Match, SavedGames};
use nimlab_words::{Phrase, phrase};

use super::{ScreenState, Stored, keys::Desks};

fn damaged() -> Phrase {
    phrase!("storage-unreadable")
}

macro_rules! as_json {
    ($($type:ty),*) => {$(
        impl Stored for $type {
            fn read(text: &str) -> Result<Self, Phrase> {
                serde_json::from_str(text).map_err(|_| damaged())
            }

            fn write(&self) -> String {
                serde_json::to_string(self).expect("every key is text")
            }
        }
    )*};
}

as_json!(SavedGames, ScreenState, ClassChart);
as_json!(Vec<Order>, BTreeMap<u8, String>, BTreeMap<usize, Answer>);

/// These are written as they are displayed.
macro_rules! as_text {
    ($($type:ty: $text:ident => $read:expr,)*) => {$(
        impl Stored for $type {
            fn read($text: &str) -> Result<Self, Phrase> {
                $read
            }

            fn write(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

as_text! {
    String: text => Ok(text.to_owned()),
    usize: text => text.parse().map_err(|_| damaged()),
    PupilId: text => text.parse().map_err(|_| damaged()),
    Match: text => text.parse(),
    Code: text => Code::read(text),
    Secret: text => Secret::read(text).ok_or_else(damaged),
}

impl Stored for bool {
    fn read(text: &str) -> Result<Self, Phrase> {
        Ok(text != "off")
    }

    fn write(&self) -> String {
        if *self { "on" } else { "off" }.to_owned()
    }
}

thread_local! {
    /// The pupil who was last read or written, with their text. Each tap in Learn looks at the
    /// stored pupil several times, and parsing all their first tries again would slow it.
    static LAST_PUPIL: RefCell<Option<(String, Pupil)>> = const { RefCell::new(None) };
}

impl Stored for Pupil {
    fn read(text: &str) -> Result<Self, Phrase> {
        LAST_PUPIL.with_borrow_mut(|last| match last {
            Some((known, pupil)) if known == text => Ok(pupil.clone()),
            _ => Ok(last.insert((text.to_owned(), Self::read(text)?)).1.clone()),
        })
    }

    fn write(&self) -> String {
        let text = self.write();
        LAST_PUPIL.set(Some((text.clone(), self.clone())));
        text
    }

    fn take_in(&mut self, stored: Self) {
        if stored.id.is_none() || stored.id == self.id {
            self.merge(stored)
        } else {
            *self = stored
        }
    }
}

/// Compressed, since a school's hand-ins as they are would not fit in a tab's storage.
impl Stored for HandIn {
    fn read(text: &str) -> Result<Self, Phrase> {
        let packed = z85::decode(text).map_err(|_| damaged())?;
        let text = miniz_oxide::inflate::decompress_to_vec(&packed).map_err(|_| damaged())?;
        Self::read_all(&String::from_utf8_lossy(&text)).remove(0)
    }

    fn write(&self) -> String {
        z85::encode(miniz_oxide::deflate::compress_to_vec(self.write().as_bytes(), 3))
    }
}

/// A line for each class.
impl Stored for Desks {
    fn read(text: &str) -> Result<Self, Phrase> {
        let desk = |line: &str| {
            let (code, secret) = line.split_once(' ')?;
            Some((Code::read(code).ok()?, Secret::read(secret)?))
        };
        Ok(text.lines().filter_map(desk).collect())
    }

    fn write(&self) -> String {
        self.iter().map(|(code, secret)| format!("{code} {secret}\n")).collect()
    }
}
