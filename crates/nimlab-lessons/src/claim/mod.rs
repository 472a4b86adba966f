//! A pupil's rule for which boards are safe, such as `total mod 2 = 0`.

mod evaluate;
mod parse;
mod tiles;
mod tokens;

pub use evaluate::Rows;
pub use parse::ClaimError;
pub use tiles::{Sentence, Tile};

use nimlab_words::Phrase;

/// A condition on a board, with the text that it was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    text: String,
    condition: Condition,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Condition {
    Always(bool),
    Paired,
    /// A chain of comparisons, as in `a = b = c`.
    Chain(Number, Vec<(Relation, Number)>),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Number {
    Literal(i128),
    Measure(Measure),
    Arithmetic(Operator, Box<[Number; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Measure {
    Total,
    Rows,
    Largest,
    Smallest,
    NimSum,
    /// How many groups of 1, 2, 4, 8 … the rows make in all.
    Groups,
    /// How many groups there are of the biggest size.
    Biggest,
    /// How many groups there are of one size. A comparison with it must hold for each size on the board.
    Each,
    /// A row, by its index: `a` is 0, `b` is 1.
    Row(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operator {
    Times,
    Mod,
    Plus,
    Minus,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
}

impl Claim {
    pub fn read(text: &str) -> Result<Self, ClaimError> {
        Ok(Self { condition: parse::condition(text)?, text: text.trim().to_owned() })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether it is true of `rows`, or why that cannot be worked out.
    pub fn holds(&self, rows: &Rows) -> Result<bool, Phrase> {
        self.condition.holds(rows)
    }
}

/// A rule as it is typed or spelled with tiles, which may not be readable yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleText {
    pub claim: String,
    pub about: String,
}

/// A claim, and which boards it is about: those for which `about` holds, or else all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub claim: Claim,
    pub about: Option<Claim>,
}

impl Rule {
    /// With an empty `about`, the rule is about every board.
    pub fn read(claim: &str, about: &str) -> Result<Self, ClaimError> {
        let about = Some(about).filter(|about| !about.trim().is_empty());
        Ok(Self { claim: Claim::read(claim)?, about: about.map(Claim::read).transpose()? })
    }
}
