//! All that is kept of one pupil, and the file that holds it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Phrase, lab::Mark, phrase};

const FORMAT: &str = "nimlab-pupil";
const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pupil {
    pub name: String,
    /// The steps of Learn that have been reached, by their ids.
    pub steps: BTreeMap<String, StepProgress>,
    /// Chart marks, by rules and then by board.
    pub charts: BTreeMap<String, BTreeMap<String, Mark>>,
    pub notes: Vec<Note>,
    /// The link of each reply map that has answers, by its set-up.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub replies: BTreeMap<String, String>,
    /// The tag of the language that the pupil has chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepProgress {
    pub stage: u8,
    pub wins: u8,
    pub losses: u8,
    pub done: bool,
}

/// A page of the notebook: a rule, or a step's question, with the pupil's own words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    /// The link of the rule or step. No two notes have the same.
    pub link: String,
    pub words: String,
}

#[derive(Serialize, Deserialize)]
struct File<Contents> {
    format: String,
    version: u64,
    pupil: Contents,
}

impl Pupil {
    pub const MOST_FILE_BYTES: usize = 2_000_000;
    pub const MOST_NOTES: usize = 200;
    pub const LONGEST_WORDS: usize = 2000;
    pub const LONGEST_NAME: usize = 30;

    /// Reads a saved file, which is also what the browser keeps.
    pub fn read(text: &str) -> Result<Self, Phrase> {
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |error: serde_json::Error| {
            phrase!("file-damaged", line = error.line(), column = error.column())
        };
        // The version comes first, since a newer file may hold what this version cannot read.
        match serde_json::from_str::<File<serde::de::IgnoredAny>>(text) {
            Ok(File { format, .. }) if format != FORMAT => Err(phrase!("file-foreign")),
            Ok(File { version: VERSION, .. }) => {
                Ok(serde_json::from_str::<File<Self>>(text).map_err(damaged)?.pupil)
            }
            Ok(File { version: 0, .. }) => Err(phrase!("file-foreign")),
            Ok(_) => Err(phrase!("file-newer")),
            Err(error) if text.contains(FORMAT) => Err(damaged(error)),
            Err(_) => Err(phrase!("file-foreign")),
        }
    }

    pub fn write(&self) -> String {
        let file = File { format: FORMAT.to_owned(), version: VERSION, pupil: self };
        serde_json::to_string(&file).expect("every key is text")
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
