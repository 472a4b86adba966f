//! What a stage puts on the screen. The screen draws it, and decides nothing.

use nimlab_engine::{Move, Record};
use nimlab_play::{Match, Narration, Side, scene::Scene};
use nimlab_words::{Phrase, phrase};

use super::{Film, FilmKind, Marks, StageInput};
use crate::{challenge::StarterQuestion, lab::Chart};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StageView {
    Turn(TurnView),
    WhoStarts(StarterQuestion),
    /// A game that plays by itself.
    Film {
        film: Film,
        narration: Narration,
    },
    /// Things to look at or work on, with a message and buttons under them.
    Parts {
        parts: Vec<Part>,
        narration: Narration,
        buttons: Vec<Button>,
    },
}

/// A table at which the pupil is to move. If Owl moved last, that move is shown first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnView {
    pub game: Match,
    /// What is shown in place of the last move, if anything.
    pub intro: Vec<Phrase>,
    pub marks: Marks,
    /// The move that help lifts.
    pub lifted: Option<Move>,
}

/// Something that stands in the place of a game's board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// The pupil hands Owl a board, of which this is known.
    Giving(Option<Sign>),
    /// Owl sees no good move.
    Puzzled,
    Board(Scene),
    /// A finished game, and who has won it.
    Won(Scene, Side),
    /// Pieces to tap and bundle.
    Bundling(Scene),
    /// Things of one kind, under the message that names them.
    Items(Items, &'static str, Vec<Item>),
    /// For each two rows, the third that makes them safe, where that is known; and the two that are asked.
    ThirdRows(Vec<Vec<Option<u64>>>, Option<[u64; 2]>),
    /// The Lab's chart of one row, the number that is asked, and its last numbers, if those are choices.
    Strip {
        chart: Box<Chart>,
        asked: Option<usize>,
        items: Vec<Item>,
    },
    /// The tiles that are laid so far, and whether the last may be taken back.
    Sentence(Vec<Phrase>, bool),
    /// Cards or digits in a column for each of these sizes.
    Digits(Vec<u64>, Vec<DigitLine>),
    /// A field for the pupil's answer to this question.
    OwnWords(Phrase),
}

/// How some items are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Items {
    /// Boards that share the room. A child needs no caption to choose among them.
    Pictures,
    /// The same, with their captions in sight.
    Captioned,
    /// Small boards, two to a line.
    Examples,
    /// Owl's moves, each with its answer.
    Replies,
    Numbers,
    /// Numbers that are switched on and off.
    Switches,
    /// Numbers that the pupil has found, after the name of their list.
    Shelf,
    Tiles,
    /// Sentences.
    Cards,
    /// Sentences that follow from each other.
    Chain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub caption: Phrase,
    /// Its pictures, with an arrow from each to the next.
    pub pictures: Vec<Scene>,
    pub sign: Option<Sign>,
    pub state: ItemState,
    /// For one of the [`Items::Switches`].
    pub is_on: bool,
    /// What a press sends. Without it, the item is only shown.
    pub pick: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemState {
    Plain,
    Tried,
    /// Help points at it.
    Advised,
    Chosen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Safe,
    NotSafe,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DigitLine {
    pub label: Phrase,
    pub cells: Vec<DigitCell>,
    /// Whether it is the line under the rows.
    pub is_last_line: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DigitCell {
    /// Its name, for someone who cannot see it.
    pub name: Phrase,
    /// Whether its card is face up, if it has one.
    pub card: Option<bool>,
    pub digit: Option<u8>,
    pub is_advised: bool,
    pub pick: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub icon: &'static str,
    pub label: Phrase,
    /// Without one, the button is disabled and only says what to do.
    pub input: Option<StageInput>,
    pub is_advised: bool,
}

impl StageView {
    pub(in crate::learn) fn asking(parts: Vec<Part>, narration: Narration, button: Button) -> Self {
        Self::Parts { parts, narration, buttons: vec![button] }
    }

    /// A question that is answered by pressing one of the parts.
    pub(in crate::learn) fn choosing(parts: Vec<Part>, narration: Narration) -> Self {
        Self::Parts { parts, narration, buttons: Vec::new() }
    }

    /// What the pupil has found, and Next.
    pub(in crate::learn) fn solved(parts: Vec<Part>, found: Phrase) -> Self {
        Self::asking(parts, Narration::insight(found), Button::next())
    }

    /// Whether the pupil has something to answer, and not just to watch.
    pub(super) fn is_a_question(&self) -> bool {
        match self {
            Self::Film { .. } => false,
            Self::Parts { buttons, .. } => {
                buttons.iter().all(|button| button.input != Some(StageInput::Rewind))
            }
            Self::Turn(_) | Self::WhoStarts(_) => true,
        }
    }
}

impl Film {
    /// The button under it. A film that refutes an answer presses this by itself when it ends.
    pub fn button(&self) -> Button {
        match self.kind {
            FilmKind::Refutation => Button::new("undo", phrase!("try-again"), StageInput::Rewind),
            FilmKind::Demonstration | FilmKind::Win => Button::next(),
        }
    }
}

impl Items {
    /// Whether choices of this kind are read out with their question. Numbers and tiles are too many.
    pub fn is_read_aloud(self) -> bool {
        matches!(self, Self::Pictures | Self::Captioned | Self::Cards)
    }
}

impl Item {
    pub(in crate::learn) fn worded(caption: Phrase) -> Self {
        Self {
            caption,
            pictures: Vec::new(),
            sign: None,
            state: ItemState::Plain,
            is_on: false,
            pick: None,
        }
    }

    pub(in crate::learn) fn number(number: u64) -> Self {
        Self::worded(phrase!("tile-digit", digit = number))
    }

    /// The last position of `record`, with its rows as the caption.
    pub(in crate::learn) fn board(record: &Record, marks: &Marks) -> Self {
        let rows = phrase!("board-rows", board = record.position().board());
        Self { pictures: vec![marks.on(Scene::of(record))], ..Self::worded(rows) }
    }
}

impl Sign {
    pub(in crate::learn) fn of(is_safe: bool) -> Self {
        if is_safe { Self::Safe } else { Self::NotSafe }
    }

    pub fn icon(self) -> &'static str {
        if self == Self::Safe { "safe" } else { "close" }
    }

    pub fn name(self) -> Phrase {
        if self == Self::Safe { phrase!("sign-safe") } else { phrase!("sign-not-safe") }
    }
}

impl Button {
    pub(in crate::learn) fn new(icon: &'static str, label: Phrase, input: StageInput) -> Self {
        Self { icon, label, input: Some(input), is_advised: false }
    }

    pub(in crate::learn) fn waiting(label: Phrase) -> Self {
        Self { icon: "tap", label, input: None, is_advised: false }
    }

    pub(in crate::learn) fn next() -> Self {
        Self::new("next", phrase!("next"), StageInput::Next)
    }

    /// Has what the pupil has built judged.
    pub(in crate::learn) fn test() -> Self {
        Self::new("tick", phrase!("test-it"), StageInput::Confirm)
    }

    /// The same, once that `is_ready`.
    pub(in crate::learn) fn confirm(is_ready: bool, waiting: Phrase) -> Self {
        if is_ready { Self::test() } else { Self::waiting(waiting) }
    }
}
