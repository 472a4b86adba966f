//! A pupil as the files of versions 1 and 2 hold one. Frozen.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Note, OldProgress, Pupil, PupilId};
use crate::lab::Mark;

/// Version 1 lacks `id`, `changed` and `charted`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OldPupil {
    id: Option<PupilId>,
    #[serde(default)]
    changed: u64,
    name: String,
    steps: BTreeMap<String, OldProgress>,
    charts: BTreeMap<String, BTreeMap<String, Mark>>,
    #[serde(default)]
    charted: Vec<String>,
    notes: Vec<Note>,
    #[serde(default)]
    replies: BTreeMap<String, String>,
    language: Option<String>,
}

impl From<OldPupil> for Pupil {
    fn from(old: OldPupil) -> Self {
        let OldPupil { id, changed, name, charts, charted, notes, replies, language, .. } = old;
        let mut steps = BTreeMap::new();
        for (step, progress) in old.steps {
            steps.insert(step.clone(), progress.upgraded(&step));
        }
        Self { id, changed, name, steps, charts, charted, notes, replies, language }
    }
}
