//! All that is kept of one pupil.

mod file;
mod hand_in;
mod hand_in_table;
mod id;
mod lab_work;
mod learn_work;
mod merge;
mod old_file;
mod old_progress;

use std::collections::BTreeMap;

pub use hand_in::HandIn;
pub use hand_in_table::HandInTable;
pub use id::PupilId;
use nimlab_words::{Phrase, phrase};
pub use old_progress::OldProgress;
use serde::{Deserialize, Serialize};

use crate::{lab::Mark, learn::StepProgress};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pupil {
    /// `None` in a file of version 1, until a browser loads it and gives the pupil an id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<PupilId>,
    /// When the work last changed, in milliseconds since 1970. It tells the newer of two copies.
    #[serde(default)]
    pub changed: u64,
    pub name: String,
    /// The steps of Learn that have been unlocked, by their ids.
    pub steps: BTreeMap<String, StepProgress>,
    /// Chart marks, by rules and then by board.
    pub charts: BTreeMap<String, BTreeMap<String, Mark>>,
    /// The set-ups of the charts that the pupil has worked on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub charted: Vec<String>,
    pub notes: Vec<Note>,
    /// The link of each reply map that has answers, by its set-up.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub replies: BTreeMap<String, String>,
    /// The tag of the language that the pupil has chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

/// A page of the notebook: a rule, or a step's question, with the pupil's own words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    /// The link of the rule or step. No two notes have the same.
    pub link: String,
    pub words: String,
}

impl Pupil {
    pub const MOST_NOTES: usize = 200;
    pub const LONGEST_WORDS: usize = 2000;
    pub const LONGEST_NAME: usize = 30;

    /// Dates a change. A clock that is behind cannot make newer work look older.
    pub fn note_change(&mut self, now: u64) {
        self.changed = now.max(self.changed.saturating_add(1));
    }

    pub fn note(&self, link: &str) -> Option<&Note> {
        self.notes.iter().find(|note| note.link == link)
    }

    /// The note for `link`, which is begun if there is none yet and there is room.
    pub fn note_mut(&mut self, link: &str) -> Result<&mut Note, Phrase> {
        let index =
            self.notes.iter().position(|note| note.link == link).unwrap_or(self.notes.len());
        if index == self.notes.len() {
            if index >= Self::MOST_NOTES {
                return Err(phrase!("notebook-full", most = Self::MOST_NOTES));
            }
            self.notes.push(Note { link: link.to_owned(), words: String::new() });
        }
        Ok(&mut self.notes[index])
    }
}
