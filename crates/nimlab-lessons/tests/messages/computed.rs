//! Every value that an id can take where the code puts it together.

use std::{collections::BTreeMap, fmt::Display};

use nimlab_engine::{Flag, Level, Setup, catalogue, games::keypad::Keypad};
use nimlab_lessons::{
    evidence::Way,
    guide::{LESSONS, Lesson, QUESTIONS, Topic},
    learn::Step,
    sheets::{Puzzles, Sheet},
};
use nimlab_play::{Animal, wording};

use super::{found, source, texts};

/// Each of `ids` with each of `forms`. The empty form is the message itself.
fn with(forms: &[&str], ids: impl IntoIterator<Item: Display>) -> Vec<String> {
    let each =
        |id| forms.iter().map(move |form| format!("{id}.{form}").trim_end_matches('.').into());
    ids.into_iter().flat_map(each).collect()
}

/// By the template that the code gives to `format!`, with its holes written as `{}`.
pub fn ids() -> BTreeMap<&'static str, Vec<String>> {
    let source = source() + &texts("../nimlab-engine/src").concat();
    let named_by = |variant: &str| found(&format!(r#"{variant}\("([a-z-]+)""#), &source);
    let games = catalogue::by_age().into_iter().map(|(name, _)| name);
    let profiles = || catalogue::profiles();
    let keypads = [Keypad::Line, Keypad::Touching].map(Keypad::name);
    let animals = || (0..Animal::COUNT as u8).map(Animal);
    let one_ending = profiles().filter(|it| !it.flags.contains(&Flag::Misere)).map(|it| it.name);
    let rules = games.clone().flat_map(|name| wording::rules(&Setup::named(name).unwrap()));
    let rules = rules.filter_map(|phrase| Some(phrase.id().strip_prefix("rules-")?.to_owned()));
    let parts = LESSONS.iter().flat_map(|lesson| lesson.parts).map(|part| part.kind);
    let prompts = found(r"const READY: u8 = (\d+)", &source).pop_first().unwrap().parse().unwrap();
    let titles = found(r#"title: "(activity-[a-z]+)""#, &source);

    let just = &[""];
    let values = [
        ("animal-{}", with(&["", "gender"], animals().map(Animal::kind))),
        ("colour-{}", with(just, animals().map(Animal::colour))),
        ("columns-{}", with(&["", "label"], named_by("Counted::Own"))),
        ("difficulty-{}", with(just, 0..Puzzles::DIFFICULTIES)),
        ("game-{}", with(just, games.chain(profiles().map(|it| it.name)))),
        ("illegal-keypad-{}", with(just, keypads)),
        ("illegal-{}", with(just, named_by("Illegal::Rule"))),
        ("keypad-{}", with(just, keypads)),
        ("level-{}", with(&["", "knows"], Level::ALL.map(|level| level as u8))),
        ("octal-digit-{}", with(just, 1..=7)),
        ("only-ending-{}", with(just, one_ending)),
        ("part-{}", with(just, parts)),
        ("prompt-{}", with(just, 1..=prompts)),
        ("rules-{}", with(just, rules)),
        ("setup-{}", with(just, named_by("SetupError::Rule"))),
        ("sheet-{}", with(just, Sheet::ALL.map(Sheet::name))),
        ("starter-{}", with(just, 1..=QUESTIONS.len())),
        (
            "stage-{}",
            with(just, Step::all().flat_map(|step| step.stages).map(|stage| stage.icon())),
        ),
        ("step-{}", with(&["", "idea", "nudge"], Step::all().map(|step| step.id))),
        ("way-{}", with(just, way_ids())),
        ("working-{}", with(just, named_by("Working::Rule"))),
        ("{}.about", with(just, titles)),
    ];
    let filled = values.into_iter().map(|(template, values)| {
        (template, values.iter().map(|value| template.replace("{}", value)).collect())
    });
    filled.chain([("{}-{}", guide())]).collect()
}

pub fn way_ids() -> impl Iterator<Item = &'static str> {
    Way::OF_NIM.into_iter().chain(Way::OF_ONE_ROW).map(Way::id)
}

/// The messages of the guide's pages, each of which is named `PAGE-PART`.
fn guide() -> Vec<String> {
    let mut ids = Vec::new();
    for topic in Topic::ALL {
        ids.extend(with(&["", "about"], [topic.message("title").id()]));
        ids.extend(topic.paragraphs().map(|paragraph| paragraph.id().to_owned()));
    }
    for lesson in &LESSONS {
        let id = |part: &str| lesson.message(part).id().to_owned();
        ids.extend(with(&["", "for", "aim"], [id("title")]));
        ids.extend(lesson.parts.iter().map(|part| id(part.kind)));
        if lesson.parts.iter().any(|part| part.kind == "talk") {
            let questions = (1..=QUESTIONS.len()).map(|number| id(&format!("q{number}")));
            ids.extend(with(&["says", "ask"], questions));
        }
    }
    ids.extend(with(&["", "solution"], Lesson::problems().map(|it| it.id().to_owned())));
    ids
}

/// The forms that a screen asks of each message in one of its tables.
pub fn forms() -> Vec<String> {
    let screens = |file: &str| std::fs::read_to_string(format!("../nimlab-web/src/screens/{file}"));
    let in_table = |file: &str, ids: &str| {
        let ids = found(&format!(r#"(?m)^\s+\(.*"({ids})""#), &screens(file).unwrap());
        assert!(!ids.is_empty(), "{file} has no table");
        ids
    };
    [
        with(&["question"], QUESTIONS),
        with(&["question"], found(r#"Heading \{ title: "([a-z-]+)""#, &source())),
        with(&["question"], in_table("lab/hub.rs", "[a-z-]+-title")),
        with(&["about"], in_table("teach/hub.rs", "[a-z-]+-title")),
        with(&["means"], in_table("print/sheets.rs", "word-[a-z]+")),
    ]
    .concat()
}
