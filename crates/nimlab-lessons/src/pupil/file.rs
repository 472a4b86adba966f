//! A pupil's file, which is also what the browser keeps.

use nimlab_words::{Phrase, phrase};
use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::{Pupil, old_file::OldPupil};
use crate::learn::StepProgress;

const FORMAT: &str = "nimlab-pupil";
const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
struct File<Contents> {
    format: String,
    version: u64,
    pupil: Contents,
}

impl Pupil {
    /// More than a browser's storage holds, so that every file that was saved can be loaded.
    pub const MOST_FILE_BYTES: usize = 16_000_000;

    pub fn read(text: &str) -> Result<Self, Phrase> {
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |error: serde_json::Error| {
            phrase!("file-damaged", line = error.line(), column = error.column())
        };
        // The version comes first, since a newer file may hold what this version cannot read.
        match serde_json::from_str::<File<IgnoredAny>>(text) {
            Ok(File { format, .. }) if format != FORMAT => Err(phrase!("file-foreign")),
            Ok(File { version: 1 | 2, .. }) => {
                Ok(serde_json::from_str::<File<OldPupil>>(text).map_err(damaged)?.pupil.into())
            }
            Ok(File { version: VERSION, .. }) => {
                let mut pupil = serde_json::from_str::<File<Self>>(text).map_err(damaged)?.pupil;
                pupil.steps.values_mut().for_each(StepProgress::trim);
                Ok(pupil)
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
}
