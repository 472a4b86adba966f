//! Games of one row. The pupil marks numbers back from the end, and sees their rhythm before it is named.

use nimlab_play::Idea;

use super::{puzzles, stage};
use crate::{
    evidence::{Strategy, Way},
    learn::{
        Aid, Step,
        tasks::{
            BuildRule, Line, OwnWords,
            Puzzle::{Move, WhoStarts},
            Showing, Strip, Watch,
        },
    },
};

const TILES: &[&str] = &[
    "tile-total",
    "tile-even",
    "tile-odd",
    "tile-is",
    "tile-multiple",
    "0",
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "7",
    "8",
    "9",
];

const fn showing(frames: &'static [(&'static str, &'static str)]) -> Showing {
    Showing::of(Strategy::Way(Way::Multiples), frames)
}

static ONE_OR_TWO: Showing = showing(&[("board=70", "total > 6")]);
static UP_TO_THREE: Showing = showing(&[("board=70", "total > 8")]);
static CALCULATOR: Showing = showing(&[("board=99", "total > 20")]);
static ANY_KEYS: Showing = showing(&[
    ("board=60&take=1-5", "total > 12"),
    ("board=60&take=1-7", "total > 16"),
    ("board=60&take=1-8", "total > 18"),
]);

pub static STEPS: [Step; 4] = [
    Step {
        id: "1-2-nim",
        setup: "board=7&take=1-2",
        stages: &[
            stage(
                "watch",
                &Watch {
                    game: "board=5&against=1&moves=1,2,2",
                    aid: Aid::None,
                    about: "watch-one-or-two",
                },
            ),
            stage("strip", &Strip(&[Line { game: "board=21", judged: 7 }])),
            stage("game", &puzzles(Aid::None, "win-game", &[WhoStarts("board=5")])),
            stage("show", &ONE_OR_TWO),
        ],
        finds: Some("board=12"),
        aid: Aid::None,
        teaches: &[],
    },
    Step {
        id: "take-up-to-three",
        setup: "board=13&take=1-3",
        stages: &[
            stage("strip", &Strip(&[Line { game: "board=20", judged: 9 }])),
            stage(
                "rule",
                &BuildRule {
                    within: "board=30",
                    about: "",
                    examples: &["board=4", "board=6", "board=8", "board=9"],
                    aid: Aid::None,
                    tiles: TILES,
                    guide: &["tile-total", "tile-multiple", "4"],
                    ask: "build-rhythm",
                },
            ),
            stage("game", &puzzles(Aid::None, "win-game", &[WhoStarts("board=12")])),
            stage("show", &UP_TO_THREE),
        ],
        finds: Some("board=16"),
        aid: Aid::None,
        teaches: &[],
    },
    Step {
        id: "calculator",
        setup: "game=calculator&board=34&take=1-9",
        stages: &[
            stage("strip", &Strip(&[Line { game: "board=31", judged: 2 }])),
            stage("game", &puzzles(Aid::None, "win-game", &[WhoStarts("board=34")])),
            stage(
                "rule",
                &BuildRule {
                    within: "board=60",
                    about: "",
                    examples: &["board=10", "board=18", "board=20", "board=25"],
                    aid: Aid::None,
                    tiles: TILES,
                    guide: &["tile-total", "tile-multiple", "1", "0"],
                    ask: "build-rhythm",
                },
            ),
            stage("show", &CALCULATOR),
        ],
        finds: Some("board=30"),
        aid: Aid::None,
        teaches: &[],
    },
    Step {
        id: "multiples",
        setup: "game=calculator&board=23&take=1-4",
        stages: &[
            stage(
                "strip",
                &Strip(&[
                    Line { game: "board=16&take=1-4", judged: 0 },
                    Line { game: "board=22&take=1-6", judged: 0 },
                ]),
            ),
            stage(
                "puzzles",
                &puzzles(
                    Aid::None,
                    "show-ask",
                    &[Move("board=23&take=1-4"), Move("board=25&take=1-6")],
                ),
            ),
            stage("words", &OwnWords),
            stage("show", &ANY_KEYS),
        ],
        finds: None,
        aid: Aid::None,
        teaches: &[Idea::Multiples],
    },
];
