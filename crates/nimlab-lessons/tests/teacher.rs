use itertools::Itertools;
use nimlab_engine::{Game, Setup, Solver, catalogue};
use nimlab_lessons::{
    guide::{Facts, LESSONS, Lesson, Topic},
    learn::{Status, Step},
    link::{Assignment, Handout, Link, Page, Visit},
    pupil::{HandIn, Note, Pupil},
    sheets::{BoardsToSort, Printout, Puzzles},
};
use nimlab_play::groups;
use nimlab_words::Words;

fn printout(options: &str) -> Printout {
    let Ok(Page::Print(printout)) = Link::read(&format!("print/puzzles?{options}")).page else {
        panic!("{options}")
    };
    printout
}

fn every_game() -> impl Iterator<Item = String> {
    let named = catalogue::by_age()
        .into_iter()
        .flat_map(|(name, _)| [format!("game={name}"), format!("game={name}&misere=1")]);
    let largest = [
        format!("board={}", [30; 10].iter().join("-")),
        "target=9999".into(),
        "keypad=touching&board=9999".into(),
        "game=daisy&board=100".into(),
    ];
    named.filter(|options| options.parse::<Setup>().is_ok()).chain(largest)
}

#[test]
fn every_key_agrees_with_the_search_and_no_sheet_repeats_a_puzzle() {
    for options in every_game() {
        let printout = printout(&format!("{options}&versions=5"));
        let mut search = Solver::searching(printout.setup.ending());
        for sheet in Puzzles::for_printout(&printout).versions {
            assert!(
                sheet.len() >= 3
                    && sheet.iter().map(|puzzle| puzzle.setup.to_string()).all_unique(),
                "{options}"
            );
            for puzzle in sheet {
                let results = puzzle
                    .setup
                    .start()
                    .moves()
                    .map(|chosen| puzzle.setup.start().play(&chosen).unwrap());
                let right = results
                    .filter(|after| search.is_safe(after).unwrap())
                    .map(|after| after.board().clone())
                    .sorted()
                    .dedup();
                assert_eq!(puzzle.answers, right.collect_vec(), "{}", puzzle.setup);
                assert!(!puzzle.find_move || !puzzle.answers.is_empty());
            }
        }
        let Ok(BoardsToSort { boards: chart, .. }) = BoardsToSort::of(&printout.setup, 96) else {
            assert!(printout.setup.start().remembers(), "{options}");
            continue;
        };
        assert!(
            !chart.is_empty()
                && chart.iter().all(|(board, safe)| search.is_safe(board.start()) == Ok(*safe)),
            "{options}"
        );
    }
}

#[test]
fn thirty_versions_differ_and_too_few_boards_are_owned_up_to() {
    let full = Puzzles::for_printout(&printout("versions=30"));
    assert!(full.warnings.is_empty() && full.versions.iter().all(|sheet| sheet.len() == 12));
    assert!(full.versions.iter().tuple_combinations().all(|(one, other)| one != other));
    let warnings = Words::english()
        .say_all(&Puzzles::for_printout(&printout("board=1-1&versions=30")).warnings);
    assert!(
        warnings.contains("too few different boards") && warnings.contains("some are the same")
    );
}

/// If this changes, sheets that teachers have printed no longer match their keys.
#[test]
fn a_link_prints_the_same_puzzles_for_ever() {
    let links = every_game()
        .filter(|options| !options.contains("misere"))
        .chain(["versions=3&seed=77&misere=1".into()]);
    let listing = links.map(|options| {
        let versions = Puzzles::for_printout(&printout(&options)).versions;
        format!(
            "{options}: {}",
            versions
                .iter()
                .map(|sheet| sheet.iter().map(|puzzle| puzzle.setup.board()).join(" "))
                .join(" | ")
        )
    });
    insta::assert_snapshot!(listing.format("\n").to_string());
}

#[test]
fn every_lesson_fits_its_time_and_all_its_words_and_links_work() {
    let (words, facts) = (Words::english(), Facts::work_out());
    assert_eq!(LESSONS.iter().map(Lesson::minutes).collect_vec(), [30, 30, 30, 30, 90]);
    let mut all = Topic::ALL.into_iter().flat_map(Topic::paragraphs).collect_vec();
    for lesson in &LESSONS {
        let links = lesson.parts.iter().flat_map(|part| part.links).map(|(_, code)| *code);
        assert!(
            links.chain([lesson.sheets]).all(|code| Link::read(code).page.is_ok()),
            "{}",
            lesson.id
        );
        all.extend(lesson.parts.iter().map(|part| lesson.message(part.kind)));
        all.extend((1..=5).flat_map(|number| {
            ["says", "ask"].map(|form| lesson.message(&format!("q{number}")).form(form))
        }));
    }
    all.extend(Lesson::problems().map(|problem| problem.form("solution")));
    let text = words.say_all(&all.into_iter().map(|phrase| facts.fill(phrase)).collect_vec());
    for answer in [
        "1-1, 2-2, 1-2-3, 3-3, 4-4 and 1-4-5",
        "2, 5, 8, 11, 14, 17 and 20",
        "6-11-13, 7-10-13 or 7-11-12",
        "35. Any two",
        "1-2, 3-5, 4-7 and 6-10",
    ] {
        assert!(text.contains(answer), "{answer}");
    }
}

#[test]
fn teachers_links_survive_being_written() {
    let codes = [
        "print/board,base-two:2-5?game=kayles&paper=a4&key=1&versions=30&seed=5&title=%3Cb%3E+%26+co",
        "teach/project?moves=1+2&first=class&view=claim&claim=a%3Db",
        "teach/circle",
    ];
    for page in codes.map(|code| Link::read(code).page.unwrap()) {
        assert_eq!(Link::read(&page.to_string()).page, Ok(page));
    }
    assert!(
        ["print/bord", "print/puzzles?versions=61", "teach/project?question=6"]
            .iter()
            .all(|code| Link::read(code).page.is_err())
    );

    let visit = Visit { spoilers: Some(false), lang: Some("en".into()), only: true };
    let handout = Handout {
        assignment: Assignment::Step(Step::named("why").unwrap()),
        setup: Setup::default(),
        visit: visit.clone(),
    };
    let link = handout.link(" school.test/nim.html#/teach ").unwrap();
    assert_eq!(link, "https://school.test/nim.html#/learn/why?spoilers=off&only=1&lang=en");
    assert_eq!(Link::read(&link), Link { page: Ok(handout.page()), visit });
    assert!(
        ["", "file:///nimlab.html", "javascript:alert(1)"]
            .iter()
            .all(|address| handout.link(address).is_none())
    );
}

fn work(number: usize) -> HandIn {
    let mut pupil = Pupil { name: format!("Zoë {number} <b>&amp;"), ..Pupil::default() };
    pupil.steps.entry("groups".into()).or_default().status = Status::ShownAlone;
    pupil.notes.push(Note {
        link: "lab/rule?board=5-5-6&claim=a%3Db".into(),
        words: "I copy.\nnimlab-work: &end=1".into(),
    });
    HandIn::of(&pupil)
}

#[test]
fn one_damaged_hand_in_among_thirty_is_named_and_the_rest_open() {
    let mut texts = (0..30).map(|number| work(number).write()).collect_vec();
    texts[7].truncate(85);
    let wrapped =
        |text: &String| text.as_bytes().chunks(50).map(String::from_utf8_lossy).join("\r\n> ");
    let found = HandIn::read_all(
        &texts
            .iter()
            .map(|text| format!("Here is mine:\n{}\nThanks!\n", wrapped(text)))
            .collect::<String>(),
    );
    for (number, found) in found.iter().enumerate() {
        match found {
            Err(cause) => {
                assert!(number == 7 && Words::english().say(cause).contains("Zoë 7"), "{number}")
            }
            Ok(read) => assert_eq!(*read, work(number)),
        }
    }
    assert_eq!((found.len(), found[7].is_err()), (30, true));
    assert_eq!(HandIn::read_all(&Pupil::default().write()), [Ok(HandIn::default())]);
    assert!(HandIn::read_all("hello")[0].is_err());
}

#[test]
fn the_place_value_key_agrees_with_written_base_two_and_with_the_search() {
    for number in 1..=100 {
        let digits =
            groups::sizes_up_to(number).into_iter().map(|size| groups::digit(number, size));
        assert_eq!(digits.format("").to_string(), format!("{number:b}"));
    }
    let mut search = Solver::searching(Setup::default().ending());
    for (board, _) in BoardsToSort::of(&Setup::default(), 96).unwrap().boards {
        assert_eq!(
            search.is_safe(board.start()),
            Ok(groups::nim_sum(board.board()) == 0),
            "{board}"
        );
    }
}

#[test]
fn only_the_teachers_list_says_what_a_step_leads_to() {
    let say = |phrase| Words::english().say(&phrase);
    for step in Step::all() {
        let (assignment, idea) = (Assignment::Step(step), say(step.idea()));
        assert!(say(assignment.title_for_teacher()).contains(&idea));
        assert!(!say(assignment.title()).contains(&idea));
    }
}
