//! Every state worth sharing, as the part of an address after `#`.

use std::fmt;

use nimlab_engine::{Options, Record, Setup, excerpt};

use crate::{Against, Arg, Phrase, Players, Side, limits, phrase};

/// Far above the longest game that the app allows.
const LONGEST: usize = 32_000;

/// A game and who plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub record: Record,
    pub players: Players,
}

impl Match {
    pub fn new(setup: Setup, players: Players) -> Self {
        Self { record: Record::new(setup), players }
    }
}

impl Default for Match {
    fn default() -> Self {
        Self::new(Setup::default(), Players::default())
    }
}

/// A screen of the app, with what it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    /// With no game given, the one that this device was playing.
    Play(Option<Match>),
    Games,
    Maker(Setup),
}

/// The options that stay with a visitor from page to page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    /// Whether hints and answers may be shown, if the link says.
    pub spoilers: Option<bool>,
    pub lang: Option<String>,
}

/// A link, which may be damaged and still say how the visit is to go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub page: Result<Page, Phrase>,
    pub visit: Visit,
}

impl Link {
    /// Reads a whole address, the part after its `#`, or that part as a pasted code.
    pub fn read(text: &str) -> Self {
        if text.len() > LONGEST {
            return Self { page: Err(phrase!("link-too-long")), visit: Visit::default() };
        }
        // Mail programs wrap long lines, and web pages escape the ampersand.
        let text = text.replace(['\r', '\n'], "").replace("&amp;", "&");
        let fragment = text.split_once('#').map_or(&*text, |(_, fragment)| fragment).trim();
        let (path, query) = match fragment.split_once('?') {
            None if fragment.contains('=') => ("", fragment),
            parts => parts.unwrap_or((fragment, "")),
        };
        let pairs = form_urlencoded::parse(query.as_bytes());
        let mut query = Query(
            pairs.map(|(name, value)| (name.trim().to_lowercase(), value.into_owned())).collect(),
        );

        let spoilers = query.choice("spoilers", &["on", "off"], |value| {
            ["off", "on"].iter().position(|&word| word == value)
        });
        let lang = query.take("lang").filter(|lang| {
            lang.len() < 12 && lang.chars().all(|c| c.is_ascii_alphabetic() || c == '-')
        });
        let visit = Visit { spoilers: spoilers.clone().ok().flatten().map(|on| on == 1), lang };
        Self { page: spoilers.and_then(|_| Page::read(path.trim_matches('/'), query)), visit }
    }
}

impl Page {
    fn read(path: &str, query: Query) -> Result<Self, Phrase> {
        Ok(match path.to_lowercase().as_str() {
            "" | "play" if query.0.is_empty() => Self::Play(None),
            "" | "play" => Self::Play(Some(query.into_match()?)),
            "games" => Self::Games,
            "lab" | "lab/invent" => Self::Maker(query.into_setup()?),
            _ => return Err(phrase!("link-unknown-page", name = excerpt(path))),
        })
    }

    /// This page's link without its `#/`, which is also its code.
    pub fn code(&self, visit: &Visit) -> String {
        let mut code = self.to_string();
        let spoilers = (visit.spoilers == Some(false)).then_some(("spoilers", "off"));
        for (name, value) in
            spoilers.into_iter().chain(visit.lang.as_deref().map(|lang| ("lang", lang)))
        {
            code = format!("{code}{}{name}={value}", if code.contains('?') { '&' } else { '?' });
        }
        code
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(None) => f.write_str("play"),
            Self::Play(Some(game)) => write!(f, "play?{game}"),
            Self::Games => f.write_str("games"),
            Self::Maker(setup) => write!(f, "lab/invent?{setup}"),
        }
    }
}

impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.record.fmt(f)?;
        let Players { against, first } = self.players;
        if against != Players::default().against {
            write!(f, "&against={}", against.name())?;
        }
        match (first, against) {
            (Side::Near, _) => Ok(()),
            (Side::Far, Against::Friend) => f.write_str("&first=friend"),
            (Side::Far, Against::Computer(_)) => f.write_str("&first=computer"),
        }
    }
}

/// A link's options, which are taken out as they are understood.
struct Query(Vec<(String, String)>);

impl Query {
    fn take(&mut self, name: &str) -> Option<String> {
        self.0.extract_if(.., |(given, _)| given == name).last().map(|(_, value)| value)
    }

    fn choice<Choice>(
        &mut self,
        name: &'static str,
        choices: &[&'static str],
        read: impl Fn(&str) -> Option<Choice>,
    ) -> Result<Option<Choice>, Phrase> {
        let Some(value) = self.take(name) else { return Ok(None) };
        let refusal = || {
            phrase!(
                "option-choice",
                flag = name,
                text = excerpt(&value),
                choices = Arg::one_of(choices.iter().copied())
            )
        };
        read(&value.trim().to_lowercase()).map(Some).ok_or_else(refusal)
    }

    fn into_setup(self) -> Result<Setup, Phrase> {
        let mut options = Options::default();
        for (name, value) in &self.0 {
            options.set_named(name, value)?;
        }
        let setup = Setup::new(options)?;
        limits::fits_app(&setup)?;
        Ok(setup)
    }

    fn into_match(mut self) -> Result<Match, Phrase> {
        let usual = Players::default();
        let players = Players {
            against: self
                .choice("against", &Against::NAMES, Against::named)?
                .unwrap_or(usual.against),
            first: self.choice("first", &["you", "computer"], Side::named)?.unwrap_or(usual.first),
        };
        let moves = self.take("moves").unwrap_or_default();
        Ok(Match { record: Record::replay(self.into_setup()?, &moves)?, players })
    }
}
