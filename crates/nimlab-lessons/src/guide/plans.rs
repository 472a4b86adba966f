//! The shape of each lesson. Its words are messages named `LESSON-PART`, and its answers are [`Facts`](super::Facts).

use nimlab_words::Phrase;

/// The messages of the Lab's five tools, whose form `question` is the question.
pub const QUESTIONS: [&str; 5] =
    ["review-title", "chart-title", "replies-title", "choose-title", "rule-title"];

/// A page of the guide that is not a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Strategy,
    Standards,
    History,
    Home,
}

impl Topic {
    pub const ALL: [Self; 4] = [Self::Strategy, Self::Standards, Self::History, Self::Home];

    pub fn id(self) -> &'static str {
        ["strategy", "standards", "history", "home"][self as usize]
    }

    pub fn message(self, part: &str) -> Phrase {
        Phrase::new(format!("{}-{part}", self.id()))
    }

    /// Whether it is shown only once the reader has asked for it, knowing what it holds.
    pub fn gives_the_secret_away(self) -> bool {
        self == Self::Strategy
    }

    pub fn paragraphs(self) -> impl Iterator<Item = Phrase> {
        (1..=[5, 6, 3, 4][self as usize]).map(move |number| self.message(&number.to_string()))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: &'static str,
    /// The board that its discussion is about.
    board: &'static str,
    /// The link that prints all its sheets.
    pub sheets: &'static str,
    pub parts: &'static [Part],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Part {
    pub kind: &'static str,
    /// 0 for a part that is not timed, and does not count toward the length of the lesson.
    pub minutes: u64,
    /// For each link, the id of its label and its address after `#/`.
    pub links: &'static [(&'static str, &'static str)],
}

impl Lesson {
    /// The maths circle's harder problems. Each has the form `solution`.
    pub fn problems() -> impl Iterator<Item = Phrase> {
        (1..=6).map(|number| LESSONS[4].message(&format!("p{number}")))
    }

    /// The link that projects one of the five questions, counted from 1, with this lesson's board.
    pub fn question_link(&self, number: usize) -> String {
        format!("teach/project?board={}&view=questions&question={number}", self.board)
    }

    /// One of its messages: its `title`, or the text of a part.
    pub fn message(&self, part: &str) -> Phrase {
        Phrase::new(format!("{}-{part}", self.id))
    }

    pub fn minutes(&self) -> u64 {
        self.parts.iter().map(|part| part.minutes).sum()
    }
}

const fn part(
    kind: &'static str,
    minutes: u64,
    links: &'static [(&'static str, &'static str)],
) -> Part {
    Part { kind, minutes, links }
}

const PROJECT: (&str, &str) = ("go-project", "teach/project");
const CLASS_CHART: (&str, &str) = ("go-class-chart", "teach/project?view=chart");
const SMALL_CHART: (&str, &str) = ("go-class-chart", "teach/project?board=1-2-3&view=chart");
const CLAIM: (&str, &str) = ("go-claim", "teach/project?board=5-5-6&view=claim");
const BOARD: (&str, &str) = ("sheet-board", "print/board");
const GIVE: (&str, &str) = ("give-title", "teach/give");
const HAND_INS: (&str, &str) = ("hand-ins-title", "teach/hand-ins");
const HOME: (&str, &str) = ("sheet-home", "print/home");
const EXTENSIONS: &[(&str, &str)] = &[
    ("go-misere", "teach/project?misere=1"),
    ("go-more-rows", "teach/project?board=1-3-5-7"),
    ("go-calculator", "teach/project?game=race-to-20"),
];

pub static LESSONS: [Lesson; 5] = [
    Lesson {
        id: "first-games",
        board: "3-3",
        sheets: "print/board,games:3-4,words,home",
        parts: &[
            part("launch", 5, &[PROJECT]),
            part("play", 15, &[BOARD, ("sheet-games", "print/games?board=3-4"), GIVE]),
            part("talk", 7, &[("go-two-rows", "teach/project?board=3-3&first=class")]),
            part("close", 3, &[HOME]),
            part("extend", 0, EXTENSIONS),
        ],
    },
    Lesson {
        id: "safe-boards",
        board: "1-2-3",
        sheets: "print/board,chart:1-2-3,puzzles:1-2-3?key=1",
        parts: &[
            part("launch", 4, &[PROJECT]),
            part(
                "play",
                10,
                &[
                    BOARD,
                    ("sheet-chart", "print/chart?board=1-2-3"),
                    ("give-title", "teach/give?tool=chart&board=1-2-3"),
                ],
            ),
            part("talk", 12, &[SMALL_CHART]),
            part("close", 4, &[("sheet-puzzles", "print/puzzles?board=1-2-3&key=1")]),
            part("extend", 0, EXTENSIONS),
        ],
    },
    Lesson {
        id: "find-a-rule",
        board: "3-4-5",
        sheets: "print/board,chart,questions?key=1",
        parts: &[
            part("launch", 3, &[PROJECT]),
            part(
                "play",
                10,
                &[
                    ("sheet-chart", "print/chart?key=1"),
                    CLASS_CHART,
                    ("give-title", "teach/give?tool=chart"),
                ],
            ),
            part("talk", 13, &[CLAIM, ("go-give-rule", "teach/give?tool=rule&board=5-5-6")]),
            part("close", 4, &[("sheet-questions", "print/questions"), HAND_INS]),
            part("extend", 0, EXTENSIONS),
        ],
    },
    Lesson {
        id: "why-base-two",
        board: "3-5-6",
        sheets: "print/base-two,puzzles?key=1",
        parts: &[
            part("launch", 4, &[CLASS_CHART]),
            part(
                "play",
                10,
                &[
                    ("sheet-base-two", "print/base-two?key=1"),
                    ("go-sizes-step", "learn/which-sizes"),
                    ("go-groups-step", "learn/groups"),
                ],
            ),
            part(
                "talk",
                11,
                &[
                    ("go-reveal", "teach/project?board=3-5-6&view=base-two"),
                    ("go-why-step", "learn/why"),
                ],
            ),
            part(
                "close",
                5,
                &[("sheet-puzzles", "print/puzzles?key=1"), ("strategy-title", "teach/strategy")],
            ),
            part("extend", 0, EXTENSIONS),
        ],
    },
    Lesson {
        id: "circle",
        board: "3-4-5",
        sheets: "print/board,chart,base-two,problems?key=1",
        parts: &[
            part("launch", 10, &[PROJECT]),
            part("play", 20, &[("sheet-chart", "print/chart"), CLASS_CHART]),
            part("talk", 20, &[CLAIM, ("go-reveal", "teach/project?board=3-5-6&view=base-two")]),
            part(
                "problems",
                32,
                &[
                    ("sheet-problems", "print/problems?key=1"),
                    ("go-misere", "teach/project?misere=1"),
                    ("go-takes", "lab/chart?board=21&take=1,3,4"),
                    ("game-staircase", "teach/project?game=staircase"),
                    ("game-wythoff", "lab/chart?game=wythoff&board=10-10"),
                ],
            ),
            part("close", 8, &[("history-title", "teach/history")]),
            part(
                "extend",
                0,
                &[
                    ("maker-title", "lab/invent"),
                    ("go-calculator", "teach/project?game=number-pad"),
                ],
            ),
        ],
    },
];
