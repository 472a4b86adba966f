//! The languages, and their Fluent files.

macro_rules! files {
    ($tag:literal: $($name:literal)*) => {
        &[$(include_str!(concat!("../locales/", $tag, "/", $name, ".ftl"))),*]
    };
}

/// Those that the first screen needs come first.
macro_rules! app_files {
    ($tag:literal) => {
        files!($tag: "app" "table" "games" "moves" "refusals" "learn" "lab" "claims" "class" "teach" "desk" "pattern" "sheets" "guide")
    };
}

/// The command line is in English only.
pub(crate) const TERMINAL_FILES: &[&str] = files!("terminal": "solve" "terminal" "values" "server");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Spanish,
    French,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Spanish, Self::French];

    pub fn tag(self) -> &'static str {
        ["en", "es", "fr"][self as usize]
    }

    /// Its name for itself.
    pub fn name(self) -> &'static str {
        ["English", "Español", "Français"][self as usize]
    }

    /// The language of a tag such as `es-MX`, whatever its region.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let wanted = tag.split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(wanted))
    }

    pub(crate) fn files(self) -> &'static [&'static str] {
        match self {
            Self::English => app_files!("en"),
            Self::Spanish => app_files!("es"),
            Self::French => app_files!("fr"),
        }
    }
}
