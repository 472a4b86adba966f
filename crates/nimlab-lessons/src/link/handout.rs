//! What Give out makes, and that page's own link. Options for the pupils' visit begin with `pupil-`,
//! so that they do not hide Teach from the teacher.

use std::fmt;

use nimlab_engine::Setup;
use nimlab_play::{Against, LinkOptions, Match, Players, Side};
use nimlab_words::{Language, Phrase, phrase};

use super::{Page, Tool, Visit, web_address, write_text};
use crate::{guide::step_name, learn::Step};

/// What pupils are sent to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assignment {
    Play(Players),
    Learn,
    Step(&'static Step),
    Tool(Tool),
    Invent,
}

impl Assignment {
    /// Every assignment, in the order in which a teacher is offered them.
    pub fn all() -> Vec<Self> {
        let opponents = Against::NAMES.into_iter().rev().filter_map(Against::named);
        let games = opponents.map(|against| Self::Play(Players { against, first: Side::Near }));
        let tools = [Tool::Chart, Tool::Replies, Tool::FirstOrSecond, Tool::TestRule];
        let others = tools.into_iter().map(Self::Tool).chain([Self::Invent, Self::Learn]);
        games.chain(others).chain(Step::all().map(Self::Step)).collect()
    }

    /// Its name in the teacher's list, which also says what a step leads to.
    pub fn title_for_teacher(self) -> Phrase {
        match self {
            Self::Step(step) => phrase!("give-step", step = step_name(step)),
            _ => self.title(),
        }
    }

    /// Its name on what pupils are given.
    pub fn title(self) -> Phrase {
        match self {
            Self::Play(Players { against: Against::Friend, .. }) => phrase!("give-pairs"),
            Self::Play(players) => phrase!("give-against", who = players.name(Side::Far)),
            Self::Learn => phrase!("learn-title"),
            Self::Step(step) => phrase!("give-step", step = step.title()),
            Self::Tool(Tool::Chart) => phrase!("chart-title"),
            Self::Tool(Tool::Replies) => phrase!("replies-title"),
            Self::Tool(Tool::FirstOrSecond) => phrase!("choose-title"),
            Self::Tool(Tool::TestRule) => phrase!("rule-title"),
            Self::Invent => phrase!("maker-title"),
        }
    }

    /// Whether it uses the board and rules that the teacher chooses.
    pub fn has_board(self) -> bool {
        !matches!(self, Self::Learn | Self::Step(_))
    }
}

/// An assignment as the teacher gives it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handout {
    pub assignment: Assignment,
    pub setup: Setup,
    pub visit: Visit,
}

impl Handout {
    /// A game in pairs, with nothing hidden.
    pub fn new(setup: Setup) -> Self {
        let pairs = Players { against: Against::Friend, ..Players::default() };
        Self { assignment: Assignment::Play(pairs), setup, visit: Visit::default() }
    }

    pub fn page(&self) -> Page {
        let setup = self.setup.clone();
        match self.assignment {
            Assignment::Play(players) => Page::Play(Some(Match::new(setup, players))),
            Assignment::Learn => Page::Learn,
            Assignment::Step(step) => Page::Step(step),
            Assignment::Tool(tool) => tool.on(setup),
            Assignment::Invent => Page::Maker(setup),
        }
    }

    /// Whether its link hides Teach, so that a teacher who tries it needs a way back.
    pub fn hides_teach(&self) -> bool {
        self.visit.only || self.visit.spoilers == Some(false)
    }

    pub fn code(&self) -> String {
        self.page().code(&self.visit)
    }

    /// Its link on the copy of the app at `address`, if that is a web address.
    pub fn link(&self, address: &str) -> Option<String> {
        Some(format!("{}#/{}", web_address(address)?, self.code()))
    }
}

/// The assignments that `tool` names.
fn tools() -> impl Iterator<Item = (&'static str, Assignment)> {
    let lab = Tool::ALL.into_iter().map(|tool| (tool.name(), Assignment::Tool(tool)));
    lab.chain([("invent", Assignment::Invent), ("learn", Assignment::Learn)])
}

impl Handout {
    pub(super) fn read(mut query: LinkOptions) -> Result<Self, Phrase> {
        let names: Vec<_> = tools().map(|(name, _)| name).collect();
        let tool = query.choice("tool", &names, |given| {
            tools().find_map(|(name, assignment)| (name == given).then_some(assignment))
        })?;
        let ids: Vec<_> = Step::all().map(|step| step.id).collect();
        let step = query.choice("step", &ids, Step::named)?.map(Assignment::Step);
        let game = query.choice("against", &Against::NAMES, Against::named)?;
        let game = game.map(|against| Assignment::Play(Players { against, ..Players::default() }));
        let tags = Language::ALL.map(Language::tag);
        let visit = Visit {
            spoilers: query
                .choice("pupil-spoilers", &["off"], |word| (word == "off").then_some(false))?,
            lang: query
                .choice("pupil-lang", &tags, |tag| Some(Language::of_tag(tag)?.tag().into()))?,
            only: query.switch("pupil-only")?,
        };
        let usual = Self::new(query.into_setup()?);
        Ok(Self { assignment: tool.or(step).or(game).unwrap_or(usual.assignment), visit, ..usual })
    }
}

impl fmt::Display for Handout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "teach/give?{}", self.setup)?;
        match self.assignment {
            Assignment::Play(Players { against: Against::Friend, .. }) => {}
            Assignment::Play(players) => write_text(f, "against", players.against.name())?,
            Assignment::Step(step) => write_text(f, "step", step.id)?,
            other => tools()
                .filter(|(_, assignment)| *assignment == other)
                .try_for_each(|(name, _)| write_text(f, "tool", name))?,
        }
        let Visit { spoilers, lang, only } = &self.visit;
        write_text(f, "pupil-spoilers", if *spoilers == Some(false) { "off" } else { "" })?;
        write_text(f, "pupil-lang", lang.as_deref().unwrap_or_default())?;
        write_text(f, "pupil-only", if *only { "1" } else { "" })
    }
}
