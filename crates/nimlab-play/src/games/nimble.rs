use nimlab_engine::{
    Board, Family, Illegal, Record, Setup,
    games::nimble::Nimble,
    moves::{Slide, Variant},
};
use nimlab_words::{Arg, Phrase, phrase};

use super::{Playable, SetupForm, Style, Touches};
use crate::{
    hand::{Hand, Piece},
    limits::{self, require},
    moves::{Clues, Grip, Tappable},
    scene::{
        Group, Look, Scene, Spot, Tray,
        text::{Ink, Pen},
    },
};

/// The last square of the longest strip that is drawn.
const LAST_SQUARE: u64 = 30;
/// The squares on one line of text.
const TEXT_WIDTH: usize = 16;

impl Playable for Nimble {
    const STYLE: Style = Style {
        look: Look::Strip,
        has_rows: false,
        ending: "ending-move",
        prompt: "act-pick-coin",
        total: "chart-squares",
        rows_form: Some("coins"),
        form: SetupForm { row: "form-coin", sizes: |_| 1..=LAST_SQUARE, ..SetupForm::ROWS },
        ..Style::ROWS
    };

    /// The strip is one tray, whose slots are the squares. Each coin is a row of its own.
    fn scene(&self, record: &Record, touches: &Touches) -> Scene {
        let held = |tap: usize| touches.hand.taps().get(tap).map(|square| square.index as usize);
        let (source, destination) = (held(0), held(1));
        let lifted = self.board().iter().rposition(|&square| Some(square as usize) == source);
        let coin = |(row, &square): (usize, &u64)| {
            let lifted = lifted == Some(row);
            let slot = destination.filter(|_| lifted).unwrap_or(square as usize);
            let came_from = lifted.then_some((0, square as usize));
            let spot = Spot { piece: square_at(square), slot, lifted, special: false, came_from };
            Group {
                row,
                hinted: touches.hinted.contains(&row),
                spots: vec![spot],
                bundles: Vec::new(),
            }
        };
        let last_slide = record.turns().next_back().and_then(|(_, chosen, _)| Slide::of(chosen));
        let strip = Tray {
            mirrored: false,
            slots: record.setup().board().largest() as usize + 1,
            groups: self.board().iter().enumerate().map(coin).collect(),
            outlines: destination
                .and(source)
                .or(last_slide.map(|slide| slide.from as usize))
                .into_iter()
                .collect(),
            destinations: (0..source.unwrap_or(0)).collect(),
            bundled: false,
        };
        Scene::Trays(Self::STYLE.look, vec![strip])
    }

    fn as_text(&self, scene: &Scene, pen: &Pen) -> Vec<String> {
        let strip = &scene.trays()[0];
        let coins =
            |square: usize| match self.board().iter().filter(|&&at| at == square as u64).count() {
                0 if strip.outlines.contains(&square) => (Ink::Faint, "·".to_owned()),
                0 => (Ink::Faint, String::new()),
                1 => (Ink::Piece, "●".to_owned()),
                pile => (Ink::Piece, format!("{pile}●")),
            };
        let squares: Vec<usize> = (0..strip.slots).collect();
        let line = |squares: &[usize], cell: &dyn Fn(usize) -> (Ink, String)| {
            let cells = squares.iter().map(|&square| cell(square));
            cells
                .map(|(ink, text)| format!("|{}", (pen.paint)(ink, &format!("{text:^3}"))))
                .collect::<String>()
                + "|"
        };
        let number = |square: usize| (Ink::Strong, square.to_string());
        squares
            .chunks(TEXT_WIDTH)
            .flat_map(|squares| [line(squares, &coins), line(squares, &number)])
            .collect()
    }

    fn board_now(&self) -> Phrase {
        let squares = self.board().iter().copied();
        phrase!("coins-now", coins = squares.len(), squares = Arg::all_of(squares))
    }

    fn game_over(&self) -> Phrase {
        phrase!("over-coins")
    }

    fn can_draw(&self) -> bool {
        self.board().largest() <= 100 && self.board().len() <= 99
    }

    fn fits_screen(&self, _: &Setup) -> Result<(), Phrase> {
        let fits = self.board().len() <= limits::ROWS && self.board().largest() <= LAST_SQUARE;
        require(fits, || phrase!("app-strip", coins = limits::ROWS, last = LAST_SQUARE))
    }
}

fn square_at(index: u64) -> Piece {
    Piece { row: 0, index }
}

/// What is tapped is a square: first the coin's, and then the one that it goes to.
impl Tappable for Slide {
    const GRIP: Grip = Grip::Carry;

    fn taps(&self, _: &Board) -> Hand {
        [self.from, self.to].map(square_at).into_iter().collect()
    }

    fn meant(hand: &Hand, _: &Board) -> Result<Vec<Self>, Illegal> {
        match *hand.taps() {
            [from, to] => Ok(vec![Self { from: from.index, to: to.index }]),
            _ => Err(Illegal::Rule("slide-where")),
        }
    }

    fn tap(hand: &mut Hand, square: Piece, coins: &Board) -> Result<(), Illegal> {
        let taps = match *hand.taps() {
            [from, ..] if square == from => vec![],
            [from, to] if square == to => vec![from],
            [from, ..] if square < from => vec![from, square],
            [_, ..] if !coins.contains(&square.index) => {
                return Err(Illegal::Rule("slide-direction"));
            }
            _ if !coins.contains(&square.index) => return Err(Illegal::Rule("no-coin")),
            _ if square.index == 0 => return Err(Illegal::Rule("coin-at-end")),
            _ => vec![square],
        };
        *hand = taps.into_iter().collect();
        Ok(())
    }

    fn in_words(&self, _: &Board) -> Phrase {
        phrase!("move-slide", from = self.from, to = self.to)
    }

    fn how_to_type(_: usize) -> &'static str {
        "typed-slide"
    }

    fn clues(&self, coins: &Board) -> Clues {
        let coin = coins.iter().rposition(|&square| square == self.from);
        let own =
            (coins.filled_rows().count() > 1).then(|| phrase!("look-at-coin", square = self.from));
        Clues {
            rows: coin.into_iter().collect(),
            number: self.to,
            try_these: "look-at-squares",
            own,
        }
    }
}
