//! The Fluent files and the code that uses them, held against each other.

mod computed;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement},
    parser,
};
use nimlab_lessons::{guide::LESSONS, learn::Step};
use nimlab_words::{Language, Phrase, Words};
use regex::Regex;

/// Texts in the code that look like ids, and name something else.
const NOT_MESSAGES: [&str; 8] = [
    "first-or-second",
    "hand-in",
    "nim-sum",
    "nimlab-class",
    "nimlab-pupil",
    "pupil-lang",
    "pupil-only",
    "pupil-spoilers",
];

/// The text of every file under `folder`.
fn texts(folder: impl AsRef<Path>) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(
            |path| {
                if path.is_dir() { texts(path) } else { vec![fs::read_to_string(path).unwrap()] }
            },
        )
        .collect()
}

fn messages(folder: &str) -> Vec<Message<String>> {
    let files = texts(format!("../nimlab-words/{folder}")).into_iter();
    let entries = files.flat_map(|text| parser::parse(text).unwrap().body);
    entries
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None })
        .collect()
}

fn message_ids() -> Vec<String> {
    ["locales/en", "terminal"]
        .into_iter()
        .flat_map(messages)
        .map(|message| message.id.name)
        .collect()
}

fn variables_in(pattern: &Pattern<String>) -> Vec<String> {
    fn in_expression(expression: &Expression<String>) -> Vec<String> {
        let (inline, variants) = match expression {
            Expression::Select { selector, variants } => (selector, &variants[..]),
            Expression::Inline(inline) => (inline, &[][..]),
        };
        let own = match inline {
            InlineExpression::VariableReference { id } => vec![id.name.clone()],
            InlineExpression::Placeable { expression } => in_expression(expression),
            _ => Vec::new(),
        };
        own.into_iter()
            .chain(variants.iter().flat_map(|variant| variables_in(&variant.value)))
            .collect()
    }
    let in_element = |element: &PatternElement<String>| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

/// Each message and each of its forms, with the variables that it uses.
fn forms(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut forms = BTreeMap::new();

    for Message { id, value, attributes, .. } in messages(&format!("locales/{}", language.tag())) {
        let attributes = attributes
            .into_iter()
            .map(|form| (format!("{}.{}", id.name, form.id.name), form.value));
        for (id, pattern) in
            value.map(|value| (id.name.clone(), value)).into_iter().chain(attributes)
        {
            assert!(
                forms.insert(id.clone(), variables_in(&pattern).into_iter().collect()).is_none(),
                "{id} is there twice"
            );
        }
    }
    forms
}

fn source() -> String {
    [
        "src",
        "../nimlab/src",
        "../nimlab-play/src",
        "../nimlab-words/src",
        "../nimlab-class/src",
        "../nimlab-web/src",
        "../nimlab-web/page",
    ]
    .into_iter()
    .flat_map(texts)
    .chain([include_str!("../../../nimlab-words/build.rs").to_owned()])
    .collect()
}

fn found(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Every id that English has, as `message` or `message.form`.
fn english_ids() -> BTreeSet<String> {
    let with_forms = |Message { id, value, attributes, .. }: Message<String>| {
        let forms = attributes.iter().map(|form| format!("{}.{}", id.name, form.id.name));
        forms.chain(value.map(|_| id.name.clone())).collect::<Vec<_>>()
    };
    ["locales/en", "terminal"].into_iter().flat_map(messages).flat_map(with_forms).collect()
}

fn assert_exist(ids: impl IntoIterator<Item = String>) {
    let english = english_ids();
    let missing: Vec<String> = ids.into_iter().filter(|id| !english.contains(id)).collect();
    assert!(missing.is_empty(), "English has no message for {missing:?}");
}

#[test]
fn every_message_is_defined_once_and_used() {
    let (ids, source) = (message_ids(), source());
    assert_eq!(ids.len(), BTreeSet::from_iter(&ids).len());
    let mut used = found(r#""([a-z0-9-]+)["\.]"#, &source);
    used.extend(found(r"\{\{([a-z-]+)\}\}", &source));
    let computed = computed::ids().into_values().flatten();
    used.extend(computed.map(|id| id.split('.').next().unwrap().to_owned()));
    let unused: Vec<_> = ids.iter().filter(|id| !used.contains(*id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn every_message_that_the_code_names_exists() {
    let (source, call) = (source(), r"\b(?:t!|phrase!|Phrase::new)\(\s*");
    assert_exist(found(&format!(r#"{call}"([a-z0-9.-]+)""#), &source));
}

/// Finds the ids that reach `phrase!` through a table, an `if` or a variable.
#[test]
fn every_text_in_the_code_that_looks_like_an_id_is_a_message() {
    let (english, engine) = (message_ids(), texts("../nimlab-engine/src").concat());
    // Such texts also name styles, pictures, games, options, steps, ways, lessons, facts and links.
    let mut others = found(r"([a-z0-9-]+)", &texts("../nimlab-web/page").concat());
    others.extend(found(r#""([a-z0-9-]+)""#, &engine));
    others.extend(
        Step::all().map(|step| step.id).chain(LESSONS.iter().map(|it| it.id)).map(String::from),
    );
    others.extend(Step::all().flat_map(|step| step.stages).map(|stage| stage.id.to_owned()));
    others.extend(found(r"\$([a-z0-9-]+)", &texts("../nimlab-words/locales/en").concat()));
    others.extend(found(r#""((?:aria|data)-[a-z]+)""#, &source()));
    // A game's own rule, which is the end of an id.
    others.extend(found(r#"::Rule\("([a-z-]+)""#, &source()));
    others.extend(computed::way_ids().chain(NOT_MESSAGES).map(String::from));

    // A misspelt id still shares its first word, or all its other words, with a message.
    let is_like_a_message = |text: &str| {
        let (first, rest) = text.split_once('-').unwrap();
        let mut parts = english.iter().filter_map(|id| id.split_once('-'));
        parts.any(|(their_first, their_rest)| their_first == first || their_rest == rest)
    };
    let mut suspects = found(r#""([a-z][a-z0-9]*(?:-[a-z0-9]+)+(?:\.[a-z-]+)?)""#, &source());
    suspects.retain(|text| {
        is_like_a_message(text) && !others.contains(text) && !english.contains(text)
    });
    assert_exist(suspects);
}

#[test]
fn every_id_that_is_put_together_exists() {
    let source = source();
    let mut templates = found(r#"\b(?:t!|phrase!|Phrase::new)\(\s*format!\(\s*"([^"]+)""#, &source);
    // An id may also be put together first, and handed to `phrase!` later.
    let mut handed_on = found(r#"format!\(\s*"([a-z-]+-\{[^}"]*\})""#, &source);
    let ids = message_ids();
    handed_on.retain(|it| ids.iter().any(|id| id.starts_with(it.split('{').next().unwrap())));
    templates.extend(handed_on);
    let hole = Regex::new(r"\{[^}]*\}").unwrap();
    let templates: BTreeSet<_> = templates.iter().map(|it| hole.replace_all(it, "{}")).collect();

    let computed = computed::ids();
    let listed: BTreeSet<_> = computed.keys().map(|&template| template.into()).collect();
    let odd: Vec<_> = templates.symmetric_difference(&listed).collect();
    assert!(odd.is_empty(), "`computed::ids` must list just the code's templates: {odd:?}");
    for (template, ids) in computed {
        assert!(!ids.is_empty(), "{template} has no values");
        assert_exist(ids);
    }
}

#[test]
fn every_form_that_is_asked_of_a_message_in_a_table_exists() {
    assert_exist(computed::forms());
}

#[test]
fn every_language_has_every_message_and_no_other_and_can_say_them_all() {
    let english = forms(Language::ENGLISH);
    for language in Language::ALL {
        let (translated, words) = (forms(language), Words::of(language));
        let odd: Vec<_> = english
            .keys()
            .chain(translated.keys())
            .filter(|id| english.contains_key(*id) != translated.contains_key(*id))
            .collect();
        assert!(odd.is_empty(), "{language:?}: {odd:?}");
        for (id, used) in translated {
            // The code gives `you` with every `who`, and `gender` with every `animal`.
            let mut given = english[&id].clone();
            for (name, companion) in [("who", "you"), ("animal", "gender")] {
                given.extend(given.contains(name).then(|| companion.to_owned()));
            }
            let needed =
                english[&id].iter().filter(|name| !["who", "you"].contains(&name.as_str()));
            assert!(
                used.is_subset(&given) && needed.into_iter().all(|name| used.contains(name)),
                "{language:?}: {id} uses {used:?}"
            );
            let phrase = given
                .into_iter()
                .fold(Phrase::new(id.clone()), |phrase, name| phrase.with(name.leak(), 2_u64));
            assert!(
                !words.say(&phrase).is_empty() && words.say(&phrase) != id,
                "{language:?}: {id}"
            );
        }
    }
}

#[test]
fn no_message_speaks_of_a_winning_position() {
    let all = [texts("../nimlab-words/locales"), texts("../nimlab-words/terminal")]
        .concat()
        .concat()
        .to_lowercase();
    for words in ["winning position", "posición ganadora", "position gagnante"] {
        assert!(!all.contains(words), "{words}");
    }
}
