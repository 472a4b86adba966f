//! What is on each sheet, page by page.

use dioxus::prelude::*;
use nimlab_engine::{Board, Game, Record, Setup};
use nimlab_lessons::{
    guide::{Facts, Lesson, QUESTIONS},
    judge::Judge,
    link::Page,
    sheets::{BoardsToSort, Printout, Puzzle, Puzzles, Sheet},
};
use nimlab_play::{Against, Match, Players, games, groups, wording};
use nimlab_words::{Arg, Phrase, game_title, phrase};

use super::boards::{how_to_keep_count, to_look_at, to_play_on};
use crate::{
    board::picture,
    controls::icon,
    ui::{address_for_others, qr},
    words::{self, language, say, say_all, say_in},
};

const CHART_BOARDS_PER_PAGE: usize = 48;
const KEYS_PER_PAGE: usize = 4;

pub fn name(sheet: Sheet) -> Phrase {
    Phrase::new(format!("sheet-{}", sheet.name()))
}

/// Every page, with the keys last, and what the teacher should know about them.
pub fn lay_out(printout: &Printout) -> (Vec<Element>, Vec<Phrase>) {
    let mut laid_out = Pages {
        printout: printout.clone(),
        sheet: Sheet::Board,
        pages: Vec::new(),
        keys: Vec::new(),
        warnings: Vec::new(),
    };
    for &sheet in &printout.sheets {
        let printout = &printout.for_sheet(sheet);
        (laid_out.sheet, laid_out.printout) = (sheet, printout.clone());
        match sheet {
            Sheet::Board => laid_out.page(
                "",
                true,
                rsx! { {laid_out.keeping_count()} {to_play_on(&printout.setup, (6, 7))} },
            ),
            Sheet::Games => laid_out.games(),
            Sheet::Questions => laid_out.questions(),
            Sheet::Chart => laid_out.chart(),
            Sheet::Puzzles => laid_out.puzzles(),
            Sheet::BaseTwo => laid_out.base_two(),
            Sheet::Words => laid_out.words(),
            Sheet::Home => laid_out.home(),
            Sheet::Problems => laid_out.problems(),
        }
    }
    laid_out.pages.extend(laid_out.keys.into_iter().filter(|_| printout.key));
    laid_out.warnings.dedup();
    (laid_out.pages, laid_out.warnings)
}

struct Pages {
    printout: Printout,
    sheet: Sheet,
    pages: Vec<Element>,
    keys: Vec<Element>,
    warnings: Vec<Phrase>,
}

impl Pages {
    /// `sentences`, and under them their translation where this sheet has two languages.
    fn text(&self, sentences: &[Phrase]) -> Element {
        let second =
            self.printout.also.filter(|&also| self.sheet.is_bilingual() && also != language());
        let second = second.filter(|&also| words::has(also));
        let (text, second) =
            (say_all(sentences), second.map(|also| (also, say_in(also, &mut sentences.iter()))));
        rsx! {
            "{text}"
            if let Some((second, translation)) = second.filter(|(_, translation)| *translation != text) {
                i { lang: second.tag(), {translation} }
            }
        }
    }

    fn keeping_count(&self) -> Option<Element> {
        how_to_keep_count(&self.printout.setup).map(|how| rsx! { small { {self.text(&[how])} } })
    }

    fn headed(&self, sheet: Phrase, corner: Element, body: Element) -> Element {
        let Printout { title, setup, .. } = &self.printout;
        let title = if title.trim().is_empty() {
            self.text(&[game_title(setup.name())])
        } else {
            rsx! { "{title}" }
        };
        rsx! {
            div { class: "masthead", div { h2 { {title} } p { {self.text(&[sheet])} } } {corner} }
            {body}
        }
    }

    fn page(&mut self, version: &str, with_rules: bool, body: Element) {
        let corner = rsx! { div { if self.sheet != Sheet::Board { p { class: "blank", {self.text(&[phrase!("sheet-name")])} } } small { "{version}" } } };
        let rules = with_rules.then(
            || rsx! { p { class: "rules", {self.text(&wording::rules(&self.printout.setup))} } },
        );
        let has_later_boards = matches!(self.sheet, Sheet::Chart | Sheet::Puzzles);
        let note =
            games::style(self.printout.setup.start()).paper_note.filter(|_| has_later_boards);
        let body = rsx! { {rules} if let Some(note) = note { small { {t!(note)} } } {body} };
        self.pages.push(self.headed(name(self.sheet), corner, body));
    }

    fn key(&mut self, body: Element) {
        self.keys.push(self.headed(
            phrase!("sheet-key", sheet = name(self.sheet)),
            VNode::empty(),
            body,
        ));
    }

    fn games(&mut self) {
        let setup = &self.printout.setup.clone();
        let (class, count, shape) = if setup.start().size() <= 45 {
            ("across-2", 6, (5, 3))
        } else {
            ("across-1", 2, (2, 1))
        };
        let game = rsx! {
            div { class: "box",
                {to_play_on(setup, shape)}
                div { class: "record", p { class: "blank", {t!("sheet-started")} } p { class: "blank", {t!("sheet-won")} } }
            }
        };
        let how =
            self.keeping_count().unwrap_or_else(|| rsx! { small { {t!("sheet-cross-out")} } });
        self.page(
            "",
            true,
            rsx! { {how} div { class: "tiles {class}", {(0..count).map(|_| game.clone())} } },
        );
    }

    fn questions(&mut self) {
        let boxes = (1..).zip(QUESTIONS).map(|(number, question)| {
            rsx! { div { class: "box written", strong { {say(&Phrase::new(question).form("question"))} } em { {t!(format!("starter-{number}"))} } } }
        });
        self.page("", true, rsx! { div { class: "tiles across-1", {boxes} } });
    }

    fn chart(&mut self) {
        let BoardsToSort { boards, cut_down_to } =
            match BoardsToSort::of(&self.printout.setup, 2 * CHART_BOARDS_PER_PAGE) {
                Ok(boards) => boards,
                Err(cause) => return self.warnings.push(phrase!("print-no-chart", cause = cause)),
            };
        self.warnings.extend(cut_down_to.map(|board| phrase!("print-cut-down", board = &board)));
        for boards in boards.chunks(CHART_BOARDS_PER_PAGE) {
            let body = rsx! {
                small { {t!("sheet-sort")} }
                div { class: "tiles across-6",
                    for (board, _) in boards {
                        div { class: "box", {to_look_at(board)} div { class: "record", span { {t!("sheet-safe")} } span { {t!("sheet-not-safe")} } } }
                    }
                }
            };
            self.page("", true, body);
        }
        let safe: Vec<&Setup> =
            boards.iter().filter(|(_, safe)| *safe).map(|(board, _)| board).collect();
        self.key(rsx! {
            p { if safe.is_empty() { {t!("sheet-none-safe")} } else { {t!("sheet-safe-list", count = safe.len(), boards = boards.len())} } }
            p { {t!("sheet-rest-not-safe")} }
            div { class: "tiles across-6", for board in &safe { div { class: "box", {to_look_at(board)} } } }
        });
    }

    fn puzzles(&mut self) {
        let Puzzles { versions, warnings } = Puzzles::for_printout(&self.printout);
        self.warnings.extend(warnings);
        let versions: Vec<(String, Vec<Puzzle>)> =
            (1_usize..).map(|number| t!("sheet-version", number = number)).zip(versions).collect();
        let only_starts = Judge::of(&self.printout.setup).is_err();
        for (version, puzzles) in &versions {
            let body = rsx! {
                if only_starts {
                    small { {t!("sheet-only-starts")} }
                }
                for difficulty in 0..Puzzles::DIFFICULTIES {
                    h3 { {t!(format!("difficulty-{difficulty}"))} }
                    div { class: "tiles across-4",
                        for (number, puzzle) in (1..).zip(puzzles).filter(|(_, puzzle)| puzzle.difficulty == difficulty) {
                            div { class: "box puzzle",
                                small { "{number}. " if puzzle.find_move { {t!("puzzle-move")} } else { {t!("puzzle-start")} } }
                                {to_look_at(&puzzle.setup)}
                                p { class: "blank" }
                            }
                        }
                    }
                }
            };
            self.page(version, true, body);
        }
        let answer = |puzzle: &Puzzle| {
            let id = match (puzzle.find_move, puzzle.answers.is_empty()) {
                (true, _) => "puzzle-leave",
                (false, false) => "puzzle-first",
                (false, true) => "puzzle-second",
            };
            t!(id, boards = Arg::one_of(&puzzle.answers))
        };
        for versions in versions.chunks(KEYS_PER_PAGE) {
            self.key(rsx! {
                div { class: "tiles across-2 answers",
                    for (version, puzzles) in versions {
                        div { class: "box written", h3 { "{version}" } ol { for puzzle in puzzles { li { strong { "{puzzle.setup.board()}" } " " {answer(puzzle)} } } } }
                    }
                }
            });
        }
    }

    fn base_two(&mut self) {
        let cards = [(8, 4), (4, 4), (2, 4), (1, 4)].map(|(size, copies)| {
            rsx! {
                for _ in 0..copies {
                    div { class: "cut-out", div { class: "pips", for _ in 0..size { i {} } } strong { "{size}" } }
                }
            }
        });
        // The cards come before base two is named, so their page does not name it.
        let body = rsx! { p { {t!("sheet-cut-out")} } div { class: "tiles across-4", {cards.into_iter()} } };
        self.pages.push(self.headed(phrase!("sheet-cards"), VNode::empty(), body));

        let setup = &self.printout.setup.clone();
        let (rows, practice) =
            (Some(setup.board()).filter(|board| board.len() > 1), Board::from_iter(1..=15));
        let tables = |filled: bool| {
            rsx! {
                p { {t!("sheet-place-value")} }
                div { class: "tables",
                    {place_value(&practice, false, filled)}
                    {place_value(rows.unwrap_or(Setup::default().board()), true, filled)}
                }
            }
        };
        self.page("", false, tables(false));
        self.key(tables(true));
    }

    fn words(&mut self) {
        let board = |text: &str| {
            text.parse::<Record>().map_or_else(|_| VNode::empty(), |record| picture(&record))
        };
        let words = [
            ("word-piece", board("board=1")),
            ("word-row", board("board=4")),
            ("word-take", board("board=4&moves=2")),
            ("word-turn", icon("tap")),
            ("word-last", board("board=4&moves=3")),
            ("word-win", icon("wins")),
            ("word-equal", board("board=3-3")),
            ("word-safe", icon("safe")),
        ];
        let boxes = words.into_iter().map(|(word, drawn)| {
            rsx! { div { class: "box", div { class: "fill", {drawn} } h3 { {t!(word)} } p { {say(&Phrase::new(word).form("means"))} } p { class: "blank", {t!("sheet-own-language")} } } }
        });
        self.page("", false, rsx! { div { class: "tiles across-2", {boxes} } });
    }

    fn problems(&mut self) {
        let facts = Facts::work_out();
        let boxes = |solved: bool| {
            rsx! {
                div { class: "tiles across-1",
                    for problem in Lesson::problems() {
                        div { class: "box written", strong { {say(&problem)} } if solved { p { {say(&facts.fill(problem.form("solution")))} } } }
                    }
                }
            }
        };
        self.page("", false, boxes(false));
        self.key(boxes(true));
    }

    fn home(&mut self) {
        let setup = &self.printout.setup.clone();
        let game = Page::Play(Some(Match::new(
            setup.clone(),
            Players { against: Against::Friend, ..Players::default() },
        )));
        let body = rsx! {
            p { {self.text(&[phrase!("sheet-home-intro")])} }
            {self.keeping_count()}
            {to_play_on(setup, (5, 4))}
            div { class: "masthead",
                div { h3 { {self.text(&[phrase!("sheet-home-ask")])} } ol { for id in ["home-question-1", "home-question-2", "home-question-3"] { li { {self.text(&[Phrase::new(id)])} } } } }
                {address_for_others().map(|home| rsx! { div { class: "scan", {qr(&format!("{home}#/{game}"))} small { {self.text(&[phrase!("sheet-home-scan")])} } } })}
            }
        };
        self.page("", true, body);
    }
}

fn place_value(numbers: &Board, with_sum: bool, filled: bool) -> Element {
    let sizes = groups::sizes_up_to(numbers.largest().max(8));
    let line = |label: String, number: u64| rsx! { tr { th { scope: "row", {label} } for size in &sizes { td { if filled { "{groups::digit(number, *size)}" } } } } };
    rsx! {
        table {
            thead { tr { th { scope: "col", {t!("sheet-number")} } for size in &sizes { th { scope: "col", "{size}" } } } }
            tbody {
                {numbers.iter().map(|&number| line(number.to_string(), number))}
                {with_sum.then(|| line(t!("sheet-odd-columns"), groups::nim_sum(numbers)))}
            }
        }
    }
}
