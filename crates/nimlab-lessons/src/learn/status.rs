use nimlab_words::{Phrase, phrase};
use serde::{Deserialize, Serialize};

/// How far a pupil has got with a step. It only ever rises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    #[default]
    NotBegun,
    Begun,
    /// The pupil has got to the end, but has not shown the idea without help.
    Finished,
    /// First tries on unseen boards show the idea. Only this earns the crown.
    ShownAlone,
}

impl Status {
    pub fn name(self) -> Phrase {
        match self {
            Self::NotBegun => phrase!("status-not-begun"),
            Self::Begun => phrase!("status-begun"),
            Self::Finished => phrase!("status-finished"),
            Self::ShownAlone => phrase!("status-shown-alone"),
        }
    }
}
