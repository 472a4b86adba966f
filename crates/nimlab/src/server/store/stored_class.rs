//! What is known of a class without reading its entries.

use nimlab_class::{Class, Code, Listed, Secret, stored};
use nimlab_words::{Phrase, phrase};
use serde::{Deserialize, Serialize};

use super::calendar::Age;

#[derive(Clone)]
pub struct StoredClass {
    pub code: Code,
    pub state: State,
    /// Only a damaged or deleted class may lack it.
    pub summary: Option<Summary>,
}

/// What changes with every entry.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct State {
    pub condition: Health,
    pub entries: u32,
    /// The clock at the last entry.
    pub used: u64,
    /// When anybody last had it open.
    pub visited: Age,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Health {
    #[default]
    Whole,
    Damaged,
    /// Its entries are still being erased.
    Deleted,
}

/// What changes seldom, and must be erased with the class.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    pub teacher: stored::Secret,
    pub pupils: usize,
    /// The seats' tokens and the teacher's secret.
    pub secrets: Vec<stored::Secret>,
}

impl StoredClass {
    pub fn of(class: &Class, entries: u32, visited: Age) -> Self {
        let Listed { code, secret, name, pupils, used } = class.listed();
        let secrets = class.secrets().map(Into::into).collect();
        let summary = Summary { name, teacher: secret.into(), pupils, secrets };
        let state = State { condition: Health::Whole, entries, used, visited };
        Self { code, state, summary: Some(summary) }
    }

    pub fn is_damaged(&self) -> bool {
        self.state.condition == Health::Damaged
    }

    pub fn secrets(&self) -> impl Iterator<Item = Secret> {
        self.summary.iter().flat_map(|summary| &summary.secrets).map(|&secret| secret.into())
    }

    pub fn listed(&self) -> Option<Listed> {
        let Summary { name, teacher, pupils, .. } = self.summary.as_ref()?;
        let (code, used) = (self.code, self.state.used);
        Some(Listed { code, secret: (*teacher).into(), name: name.clone(), pupils: *pupils, used })
    }

    /// Its name without control characters, for a terminal.
    pub fn printable_name(&self) -> String {
        self.summary.iter().map(|summary| summary.name.replace(char::is_control, " ")).collect()
    }

    pub fn damage_notice(&self) -> Phrase {
        let name = format!("{} {}", self.code, self.printable_name());
        phrase!("store-class-damaged", class = name.trim_end().to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::{State, Summary};
    use crate::server::store::{calendar::Calendar, tables::json};

    /// The JSON texts in the pinned databases that start with `start`.
    fn pinned(start: &str) -> Vec<&'static str> {
        let files = [
            include_str!("../../../tests/class/version-2.sql"),
            include_str!("../../../tests/class/version-3.sql"),
        ];
        let texts = files.into_iter().flat_map(|file| file.split('\''));
        let found: Vec<_> = texts.filter(|text| text.starts_with(start)).collect();
        assert!(!found.is_empty(), "{start}");
        found
    }

    fn assert_rewritten<Row: serde::Serialize + serde::de::DeserializeOwned>(start: &str) {
        for text in pinned(start) {
            assert_eq!(json(&serde_json::from_str::<Row>(text).unwrap()), text);
        }
    }

    #[test]
    fn every_row_of_versions_2_and_3_is_written_again_byte_for_byte() {
        assert_rewritten::<State>(r#"{"condition""#);
        assert_rewritten::<Summary>(r#"{"name""#);
        assert_rewritten::<Calendar>(r#"{"clock""#);
        assert_rewritten::<nimlab_class::LogEntry>(r#"{"at""#);
    }
}
