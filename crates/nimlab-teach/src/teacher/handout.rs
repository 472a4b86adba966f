use nimlab_engine::Setup;
use qrcode::{Color, EcLevel, QrCode};

use crate::{Match, Page, Players, Tool, Visit, learn::Step};

/// What pupils are sent to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Play(Players),
    Learn,
    Step(&'static Step),
    Tool(Tool),
    Invent,
}

impl Activity {
    /// Whether the teacher's board and rules have a say in it.
    pub fn has_board(self) -> bool {
        !matches!(self, Self::Learn | Self::Step(_))
    }
}

/// A task as the teacher gives it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handout {
    pub activity: Activity,
    pub setup: Setup,
    pub visit: Visit,
}

impl Handout {
    pub fn page(&self) -> Page {
        let setup = self.setup.clone();
        match self.activity {
            Activity::Play(players) => Page::Play(Some(Match::new(setup, players))),
            Activity::Learn => Page::Learn,
            Activity::Step(step) => Page::Step(step),
            Activity::Tool(tool) => tool.on(setup),
            Activity::Invent => Page::Maker(setup),
        }
    }

    pub fn code(&self) -> String {
        self.page().code(&self.visit)
    }

    /// Its link on the copy of the app at `address`, if that is a web address.
    pub fn link(&self, address: &str) -> Option<String> {
        Some(format!("{}#/{}", web_address(address)?, self.code()))
    }
}

/// A typed or pasted address of the app, without its fragment, if it is one on the web.
pub fn web_address(typed: &str) -> Option<String> {
    let address = typed.split('#').next()?.trim();
    let scheme = match address.split_once("://") {
        Some(("http" | "https", host)) if !host.is_empty() => "",
        None if address.contains('.') => "https://",
        _ => return None,
    };
    (!address.contains(char::is_whitespace)).then(|| format!("{scheme}{address}"))
}

/// The side of a QR code for `link` with its quiet border, and an SVG path of its dark squares.
pub fn qr_path(link: &str) -> Option<(usize, String)> {
    const BORDER: usize = 4;
    let code = QrCode::with_error_correction_level(link, EcLevel::M).ok()?;
    let side = code.width();
    let dark =
        code.into_colors().into_iter().enumerate().filter(|(_, colour)| *colour == Color::Dark);
    Some((
        side + 2 * BORDER,
        dark.map(|(index, _)| {
            format!("M{} {}h1v1h-1z", BORDER + index % side, BORDER + index / side)
        })
        .collect(),
    ))
}
