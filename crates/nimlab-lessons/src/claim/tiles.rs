//! Claims built from word tiles. Only tiles that make sense next are offered, so a finished
//! sentence can always be read.

use nimlab_engine::Setup;
use nimlab_play::{Idea, games};
use nimlab_words::{Phrase, phrase};

const MOST_TILES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Its message's id, or the digit itself.
    name: &'static str,
    /// What it adds to the claim's text.
    text: &'static str,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// A whole condition.
    Fact,
    Measure,
    Digit,
    Arithmetic,
    Relation,
    /// It finishes a condition about the number before it.
    Property,
    /// "Is a multiple of", which needs a number.
    Multiple,
    /// "Divided by", which needs a number and then a remainder.
    Divided,
    Remainder,
    Join,
}

const fn tile(name: &'static str, text: &'static str, kind: Kind) -> Tile {
    Tile { name, text, kind }
}

const fn digit(text: &'static str) -> Tile {
    tile(text, text, Kind::Digit)
}

const TILES: &[Tile] = &[
    tile("tile-total", "total", Kind::Measure),
    tile("tile-rows", "rows", Kind::Measure),
    tile("tile-first", "a", Kind::Measure),
    tile("tile-second", "b", Kind::Measure),
    tile("tile-third", "c", Kind::Measure),
    tile("tile-smallest", "smallest", Kind::Measure),
    tile("tile-groups", "groups", Kind::Measure),
    tile("tile-biggest", "biggest", Kind::Measure),
    tile("tile-each", "each", Kind::Measure),
    tile("tile-nim-sum", "nimsum", Kind::Measure),
    tile("tile-paired", "paired", Kind::Fact),
    tile("tile-always", "true", Kind::Fact),
    tile("tile-never", "false", Kind::Fact),
    tile("tile-even", "mod 2 = 0", Kind::Property),
    tile("tile-odd", "mod 2 = 1", Kind::Property),
    tile("tile-is", "=", Kind::Relation),
    tile("tile-is-not", "!=", Kind::Relation),
    tile("tile-more", ">", Kind::Relation),
    tile("tile-less", "<", Kind::Relation),
    tile("tile-multiple", "mod", Kind::Multiple),
    tile("tile-divided", "mod", Kind::Divided),
    tile("tile-remainder", "=", Kind::Remainder),
    tile("tile-plus", "+", Kind::Arithmetic),
    tile("tile-minus", "-", Kind::Arithmetic),
    tile("tile-and", "and", Kind::Join),
    tile("tile-or", "or", Kind::Join),
    digit("0"),
    digit("1"),
    digit("2"),
    digit("3"),
    digit("4"),
    digit("5"),
    digit("6"),
    digit("7"),
    digit("8"),
    digit("9"),
];

impl Tile {
    /// The tile with this message, or this digit.
    pub fn named(name: &str) -> Option<Self> {
        TILES.iter().copied().find(|tile| tile.name == name)
    }

    /// Its words in this game. Where the order of rows matters, `a` is the first row and not the biggest.
    pub fn phrase(self, setup: &Setup) -> Phrase {
        let words = phrase!(self.name, ordered = setup.rules().profile().order_matters);
        match self.kind {
            Kind::Digit => phrase!("tile-digit", digit = self.text),
            _ if self.is_about_rows() => games::style(setup.start()).naming_rows(words),
            _ => words,
        }
    }

    fn is_about_rows(self) -> bool {
        self.text == "paired"
            || (self.kind == Kind::Measure && self.text != "total" && self.secret().is_none())
    }

    pub fn is_digit(self) -> bool {
        self.kind == Kind::Digit
    }

    /// Whether it is offered in this game. A game of one row needs no tiles for rows, only the total.
    pub fn suits(self, setup: &Setup) -> bool {
        let needs_rows = self.is_about_rows() || self.secret().is_some();
        !needs_rows || setup.start().splits_rows() || setup.board().len() > 1
    }

    /// The idea that it would give away, to a pupil who has not met it.
    pub fn secret(self) -> Option<Idea> {
        match self.text {
            "nimsum" => Some(Idea::BaseTwo),
            "groups" | "biggest" | "each" => Some(Idea::Groups),
            _ => None,
        }
    }
}

/// A claim, or the start of one, as a list of tiles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(Vec<Tile>);

impl Sentence {
    /// The sentence that spells `text`, if tiles can.
    pub fn spelling(text: &str) -> Option<Self> {
        let bare = |text: &str| {
            text.to_lowercase().replace(|c: char| c.is_whitespace() || "()".contains(c), "")
        };
        let (letters, unspaced) =
            (bare(text), |text: &str| text.to_lowercase().replace(char::is_whitespace, ""));
        let mut open = vec![Self::default()];
        // Each `mod` can be spelled in two ways, so the search is bounded, or it could take exponential time.
        for _ in 0..20 * MOST_TILES {
            let sentence = open.pop()?;
            if unspaced(&sentence.text()) == unspaced(text) {
                return Some(sentence);
            }
            let longer =
                sentence.next_tiles().map(|tile| Self([&sentence.0[..], &[tile]].concat()));
            open.extend(
                longer.rev().filter(|longer| letters.starts_with(&bare(&longer.write(false)))),
            );
        }
        None
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }

    pub fn push(&mut self, tile: Tile) {
        if self.next_tiles().any(|next| next == tile) {
            self.0.push(tile);
        }
    }

    pub fn pop(&mut self) {
        self.0.pop();
    }

    /// The tiles since the last "and" or "or".
    fn clause(&self) -> &[Tile] {
        self.0.rsplit(|tile| tile.kind == Kind::Join).next().unwrap_or_default()
    }

    /// The clause's last operation or comparison.
    fn verb(&self) -> Option<Kind> {
        self.clause()
            .iter()
            .map(|tile| tile.kind)
            .rfind(|kind| !matches!(kind, Kind::Measure | Kind::Digit | Kind::Arithmetic))
    }

    pub fn is_complete(&self) -> bool {
        match self.clause().last().map(|tile| tile.kind) {
            Some(Kind::Fact | Kind::Property) => true,
            Some(Kind::Measure | Kind::Digit) => {
                matches!(self.verb(), Some(Kind::Relation | Kind::Multiple | Kind::Remainder))
            }
            _ => false,
        }
    }

    /// The tiles that may come next.
    pub fn next_tiles(&self) -> impl DoubleEndedIterator<Item = Tile> {
        let (last, verb) = (self.clause().last().copied(), self.verb());
        let digits = self.0.iter().rev().take_while(|tile| tile.is_digit()).count();
        let after_number =
            last.is_some_and(|last| matches!(last.kind, Kind::Measure | Kind::Digit));
        let fits = move |tile: &Tile| match (tile.kind, last.map(|last| last.kind)) {
            (Kind::Fact, before) => before.is_none(),
            (Kind::Measure, before) => {
                matches!(before, None | Some(Kind::Arithmetic | Kind::Relation))
            }
            (Kind::Digit, Some(Kind::Multiple | Kind::Divided)) => tile.text != "0",
            (Kind::Digit, Some(Kind::Digit)) => {
                digits < 4 && (digits > 1 || last.is_some_and(|last| last.text != "0"))
            }
            (Kind::Digit, before) => {
                matches!(before, Some(Kind::Arithmetic | Kind::Relation | Kind::Remainder))
            }
            (Kind::Arithmetic, _) => after_number && matches!(verb, None | Some(Kind::Relation)),
            (Kind::Relation | Kind::Property | Kind::Multiple | Kind::Divided, _) => {
                after_number && verb.is_none()
            }
            (Kind::Remainder, _) => after_number && verb == Some(Kind::Divided),
            (Kind::Join, _) => self.is_complete(),
        };
        TILES.iter().copied().filter(fits).filter(|_| self.0.len() < MOST_TILES)
    }

    /// The claim as it would be typed.
    pub fn text(&self) -> String {
        self.write(true)
    }

    /// With `closed`, a last "is a multiple of" gets its `= 0` though more digits might follow.
    fn write(&self, closed: bool) -> String {
        let (mut text, mut clause_start, mut ending) = (String::new(), 0, "");
        let mut after_digit = false;
        for tile in &self.0 {
            if tile.kind == Kind::Join {
                text += std::mem::take(&mut ending);
            }
            // `mod` binds tighter than a sum, but the words speak of the whole sum.
            if tile.text.starts_with("mod") && text[clause_start..].contains(['+', '-']) {
                text.insert(clause_start, '(');
                text.push(')');
            }
            let same_number = after_digit && tile.is_digit();
            if !text.is_empty() && !same_number {
                text.push(' ');
            }
            text += tile.text;
            after_digit = tile.is_digit();
            match tile.kind {
                Kind::Join => clause_start = text.len() + 1,
                Kind::Multiple => ending = " = 0",
                _ => {}
            }
        }
        text + if closed && after_digit { ending } else { "" }
    }
}
