use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use nimlab_engine::Board;

const ENGLISH: &[&str] = &[
    include_str!("../locales/en/games.ftl"),
    include_str!("../locales/en/moves.ftl"),
    include_str!("../locales/en/table.ftl"),
    include_str!("../locales/en/refusals.ftl"),
    include_str!("../locales/en/solve.ftl"),
    include_str!("../locales/en/terminal.ftl"),
    include_str!("../locales/en/values.ftl"),
    include_str!("../locales/en/app.ftl"),
    include_str!("../locales/en/claims.ftl"),
    include_str!("../locales/en/lab.ftl"),
    include_str!("../locales/en/learn.ftl"),
    include_str!("../locales/en/teach.ftl"),
    include_str!("../locales/en/guide.ftl"),
    include_str!("../locales/en/sheets.ftl"),
    include_str!("../locales/en/class.ftl"),
    include_str!("../locales/en/desk.ftl"),
    include_str!("../locales/en/server.ftl"),
];

/// Nobody reads a longer list, or a board with more rows, so the rest is left out.
const LONGEST_LIST: usize = 40;

/// Something to say, in no language yet: a Fluent message, as `id` or `id.attribute`, and its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    id: Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
}

/// Builds a [`Phrase`]: `phrase!("move-take", amount = 2, row = 1)`.
#[macro_export]
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::new($id)$(.with(stringify!($name), $value))*
    };
}

impl Phrase {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    /// One of the message's attributes, with the same arguments.
    #[must_use]
    pub fn form(self, attribute: &str) -> Self {
        Self { id: format!("{}.{attribute}", self.id).into(), ..self }
    }
}

/// A value inside a [`Phrase`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    Number(u64),
    Text(Cow<'static, str>),
    Phrase(Box<Phrase>),
}

impl Arg {
    /// "1, 2 or 3".
    pub fn one_of(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list("list-or", items.into_iter().map(Into::into).collect())
    }

    /// "1, 2 and 3".
    pub fn all_of(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list("list-and", items.into_iter().map(Into::into).collect())
    }

    fn list(ending: &'static str, mut items: Vec<Self>) -> Self {
        let last = items.pop().unwrap_or_else(|| "".into());
        if items.len() > LONGEST_LIST {
            items.truncate(LONGEST_LIST);
            items.push("…".into());
        }
        match items
            .into_iter()
            .reduce(|list, next| phrase!("list-more", list = list, next = next).into())
        {
            Some(list) => phrase!(ending, list = list, last = last).into(),
            None => last,
        }
    }
}

macro_rules! arg_from {
    ($($type:ty: $value:ident => $arg:expr,)*) => {
        $(impl From<$type> for Arg {
            fn from($value: $type) -> Self {
                $arg
            }
        })*
    };
}

arg_from! {
    u64: number => Self::Number(number),
    usize: number => Self::Number(number as u64),
    bool: yes => Self::Text(if yes { "yes" } else { "no" }.into()),
    &'static str: text => Self::Text(text.into()),
    String: text => Self::Text(text.into()),
    &String: text => text.clone().into(),
    &Board: board => match board.get(..LONGEST_LIST) {
        Some(start) if start.len() < board.len() => format!("{}-…", Board::from(start)).into(),
        _ => board.to_string().into(),
    },
    Phrase: phrase => Self::Phrase(Box::new(phrase)),
}

/// Turns phrases into text.
pub struct Words(FluentBundle<FluentResource>);

impl Words {
    /// The tag of each language that there is, with its own name for itself.
    pub const LANGUAGES: [(&str, &str); 1] = [("en", "English")];

    pub fn english() -> Self {
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap_or_default()]);
        // The marks that isolate arguments show as boxes in terminals.
        bundle.set_use_isolating(false);
        for &source in ENGLISH {
            let resource =
                FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
        }
        Self(bundle)
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let pattern = match phrase.id.split_once('.') {
            Some((id, form)) => self
                .0
                .get_message(id)
                .and_then(|message| Some(message.get_attribute(form)?.value())),
            None => self.0.get_message(&phrase.id).and_then(|message| message.value()),
        };
        debug_assert!(pattern.is_some(), "no message `{}`", phrase.id);
        let Some(pattern) = pattern else { return phrase.id.to_string() };
        let args: FluentArgs =
            phrase.args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "`{}`: {errors:?}", phrase.id);
        text.into_owned()
    }

    /// Whole sentences, one after another.
    pub fn say_all<'a>(&self, sentences: impl IntoIterator<Item = &'a Phrase>) -> String {
        sentences.into_iter().map(|sentence| self.say(sentence)).collect::<Vec<_>>().join(" ")
    }

    fn value<'a>(&self, arg: &'a Arg) -> FluentValue<'a> {
        match arg {
            // Fluent's numbers are floats, which would round a long row.
            Arg::Number(number) => {
                u32::try_from(*number).map_or_else(|_| number.to_string().into(), Into::into)
            }
            Arg::Text(text) => (&**text).into(),
            Arg::Phrase(phrase) => self.say(phrase).into(),
        }
    }
}
