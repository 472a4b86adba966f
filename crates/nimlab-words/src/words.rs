use std::{
    borrow::Cow,
    cell::{OnceCell, RefCell},
};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::{Arg, Language, Phrase, language::TERMINAL_FILES};

/// The texts of a language's Fluent files. Each is asked for only when those before lack a message.
pub type Files = Box<dyn Iterator<Item = Cow<'static, str>>>;
pub type Loader = fn(Language) -> Files;

/// Turns phrases into text. Whatever its language lacks, it says in English.
pub struct Words {
    language: Language,
    load: Loader,
    own: OnceCell<RefCell<Messages>>,
    english: OnceCell<RefCell<Messages>>,
}

/// Files are parsed only as they are needed, since a first screen or a command uses few of them.
struct Messages {
    parsed: FluentBundle<FluentResource>,
    waiting: Files,
}

impl Messages {
    fn new(language: Language, load: Loader) -> RefCell<Self> {
        let mut parsed = FluentBundle::new(vec![language.tag().parse().unwrap_or_default()]);
        // The marks that isolate arguments show as boxes in terminals.
        parsed.set_use_isolating(false);
        RefCell::new(Self { parsed, waiting: load(language) })
    }

    /// The text of the message `name`, which is `id` or `id.attribute`, if there is one.
    fn text(&mut self, name: &str, args: &FluentArgs) -> Option<String> {
        let (id, form) = name.split_once('.').map_or((name, None), |(id, form)| (id, Some(form)));
        while !self.parsed.has_message(id) {
            let resource = FluentResource::try_new(self.waiting.next()?.into_owned());
            self.parsed.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        let message = self.parsed.get_message(id)?;
        let pattern = match form {
            Some(form) => message.get_attribute(form)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let text = self.parsed.format_pattern(pattern, Some(args), &mut errors);
        debug_assert!(errors.is_empty(), "`{name}`: {errors:?}");
        Some(text.into_owned())
    }
}

impl Words {
    /// The app's words.
    pub fn of(language: Language) -> Self {
        Self::loaded_by(language, |language| {
            Box::new(language.files().iter().map(|&file| file.into()))
        })
    }

    /// The app's words in English, and the command line's.
    pub fn english() -> Self {
        Self::loaded_by(Language::ENGLISH, |english| {
            Box::new(TERMINAL_FILES.iter().chain(english.files()).map(|&file| file.into()))
        })
    }

    /// Words whose files are kept apart from the program. A language is loaded when it is first needed.
    pub fn loaded_by(language: Language, load: Loader) -> Self {
        Self { language, load, own: OnceCell::new(), english: OnceCell::new() }
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let args: FluentArgs =
            phrase.args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        let choices = [(self.language, &self.own), (Language::ENGLISH, &self.english)];
        let text = choices.into_iter().find_map(|(language, messages)| {
            let messages = messages.get_or_init(|| Messages::new(language, self.load));
            messages.borrow_mut().text(phrase.id(), &args)
        });
        debug_assert!(text.is_some(), "no message `{}`", phrase.id());
        text.unwrap_or_else(|| phrase.id().to_owned())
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
