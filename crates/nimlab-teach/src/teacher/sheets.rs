use nimlab_engine::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Board,
    Games,
    Questions,
    Chart,
    Puzzles,
    BaseTwo,
    Words,
    Home,
}

impl Sheet {
    pub const ALL: [Self; 8] = [
        Self::Board,
        Self::Games,
        Self::Questions,
        Self::Chart,
        Self::Puzzles,
        Self::BaseTwo,
        Self::Words,
        Self::Home,
    ];

    pub fn name(self) -> &'static str {
        ["board", "games", "questions", "chart", "puzzles", "base-two", "words", "home"]
            [self as usize]
    }

    pub fn has_key(self) -> bool {
        matches!(self, Self::Chart | Self::Puzzles | Self::BaseTwo)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    Letter,
    A4,
}

/// Sheets to print together, and all that decides what is on them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printout {
    pub sheets: Vec<Sheet>,
    pub setup: Setup,
    /// `None` leaves it to the country that the browser is set for.
    pub paper: Option<Paper>,
    pub key: bool,
    pub title: String,
    /// How many different puzzle sheets.
    pub versions: u64,
    /// Another seed gives other puzzles.
    pub seed: u64,
}

impl Printout {
    pub const MOST_VERSIONS: u64 = 60;
    pub const LONGEST_TITLE: usize = 60;

    pub fn new(sheets: Vec<Sheet>, setup: Setup) -> Self {
        Self { sheets, setup, paper: None, key: false, title: String::new(), versions: 1, seed: 1 }
    }
}
