//! From one row to base two. Each idea is needed before it is named.

use nimlab_play::Idea;

use super::{proof, puzzles, stage};
use crate::{
    evidence::{Strategy, Way},
    learn::{
        Aid, Step,
        tasks::{
            BuildRule, Bundling, Cards, Choose, Cuts, Digits, NextSize, OwnWords,
            Puzzle::{Game, Move, WhoStarts},
            Puzzles, Replies, Showing, Sizes, ThirdRows, Wanted, Watch,
        },
    },
};

const GROUP_TILES: &[&str] = &[
    "tile-total",
    "tile-groups",
    "tile-biggest",
    "tile-each",
    "tile-even",
    "tile-odd",
    "tile-is",
    "1",
    "2",
    "3",
];
const ROW_TILES: &[&str] =
    &["tile-rows", "tile-groups", "tile-each", "tile-even", "tile-odd", "tile-is", "1", "2", "3"];
const EACH_IS_EVEN: &[&str] = &["tile-each", "tile-even"];

const fn showing(way: Way, frames: &'static [(&'static str, &'static str)]) -> Showing {
    Showing::of(Strategy::Way(way), frames)
}

static ONE_ROW: Showing = showing(Way::OneRow, &[("board=40", "")]).asking("show-win-now");
static EQUAL_ROWS: Showing = showing(Way::EqualRows, &[("board=15-15", "rows = 2")]).after_owl();
static UNEQUAL_ROWS: Showing = showing(Way::EqualRows, &[("board=20-20", "rows = 2")]);
static SEVERAL_PAIRS: Showing = showing(Way::Pairs, &[("board=9-9-9-9", "rows > 2")]);
static ONE_TWO_THREE: Showing = showing(
    Way::OneTwoThree,
    &[
        ("board=20-3-3", "rows = 3"),
        ("board=10-3-3-3", "rows = 4"),
        ("board=7-7-7-3-2", "rows = 5 and total < 21"),
    ],
);
static THREE_FOUR_FIVE: Showing = showing(
    Way::OneFourFive,
    &[("board=20-5-5", "rows = 3 and b > 3"), ("board=10-5-5-5", "rows = 4 and b > 3")],
);
static THIRD_ROW: Showing =
    Showing::of(Strategy::ThirdRows, &[("board=12-7-7", "rows = 3")]).asking("recall-the-table");
static WHICH_SIZES: Showing = Showing::of(
    Strategy::StandIns,
    &[("board=15-12-10", "rows = 3"), ("board=10-8-7-4", "rows = 4 and a > 6")],
);
static GROUPS: Showing =
    showing(Way::Groups, &[("board=12-12-12", "rows = 3"), ("board=7-7-7-7", "rows = 4")]);
static BASE_TWO: Showing = showing(Way::Groups, &[("board=15-15-15", "rows = 3 and b > 8")]);
static WHY: Showing = showing(Way::Groups, &[("board=14-14-14", "rows = 3 and b > 7")]);
static LAST_PIECE_LOSES: Showing =
    showing(Way::SafeNumbers, &[("board=7-7-7-7", "b > 1"), ("board=12-1-1-1-1", "rows > 1")]);
static BIGGER_BOARDS: Showing = showing(
    Way::Groups,
    &[("board=10-10-10-10", "rows = 4 and b > 7"), ("board=7-7-6-5-4", "rows = 5 and b > 4")],
);

pub static STEPS: [Step; 13] = [
    Step {
        id: "one-row",
        setup: "board=4",
        stages: &[
            stage(
                "watch",
                &Watch {
                    game: "board=4&against=1&moves=1,1,2",
                    aid: Aid::None,
                    about: "watch-moves",
                },
            ),
            stage(
                "puzzles",
                &puzzles(Aid::None, "show-win-now", &[Move("board=1"), Move("board=2")]),
            ),
            stage("show", &ONE_ROW),
        ],
        finds: None,
        aid: Aid::Mirror,
        teaches: &[],
    },
    Step {
        id: "equal-rows",
        setup: "board=3-3",
        stages: &[
            stage(
                "watch",
                &Watch {
                    game: "board=5-5&moves=1+2,2+2,2+1,1+1,1+2,2+2",
                    aid: Aid::Mirror,
                    about: "watch-mirror",
                },
            ),
            stage(
                "mirror",
                &Puzzles {
                    icon: "mirror",
                    ..puzzles(Aid::Mirror, "be-the-mirror", &[Game("board=2-2"), Game("board=5-5")])
                },
            ),
            stage(
                "safe",
                &Choose {
                    boards: &[
                        &["board=4-1", "board=3-3", "board=4-3", "board=1-2"],
                        &["board=5-3", "board=2-3", "board=4-4", "board=3-4"],
                    ],
                    wanted: Wanted::Safe,
                    ask: "pick-safe",
                },
            ),
            stage("show", &EQUAL_ROWS),
        ],
        finds: None,
        aid: Aid::Mirror,
        teaches: &[Idea::Pairs],
    },
    Step {
        id: "unequal-rows",
        setup: "board=2-4",
        stages: &[
            stage(
                "mirror",
                &Puzzles {
                    icon: "mirror",
                    ..puzzles(
                        Aid::Mirror,
                        "show-ask",
                        &[Move("board=3-2"), Move("board=2-5"), Move("board=4-1")],
                    )
                },
            ),
            stage(
                "who-starts",
                &puzzles(Aid::None, "win-game", &[WhoStarts("board=3-3"), WhoStarts("board=2-4")]),
            ),
            stage("show", &UNEQUAL_ROWS),
        ],
        finds: None,
        aid: Aid::Mirror,
        teaches: &[Idea::Pairs],
    },
    Step {
        id: "several-pairs",
        setup: "board=1-1-2-3",
        stages: &[
            stage(
                "mirror",
                &Puzzles {
                    icon: "mirror",
                    ..puzzles(Aid::Mirror, "be-the-mirror", &[Game("board=1-1-3-3")])
                },
            ),
            stage(
                "safe",
                &Choose {
                    boards: &[&["board=3-3-2", "board=3-3-2-1", "board=2-2-2", "board=3-3-2-2"]],
                    wanted: Wanted::Safe,
                    ask: "pick-safe",
                },
            ),
            stage(
                "puzzles",
                &puzzles(Aid::None, "show-ask", &[Move("board=2-2-1-4"), Move("board=4-4-2")]),
            ),
            stage("show", &SEVERAL_PAIRS),
        ],
        finds: None,
        aid: Aid::Mirror,
        teaches: &[Idea::Pairs],
    },
    Step {
        id: "1-2-3",
        setup: "board=1-2-4",
        stages: &[
            stage(
                "find",
                &Choose {
                    boards: &[&["board=1-2-1", "board=1-2-2", "board=1-2-3", "board=1-2-4"]],
                    wanted: Wanted::Unbeaten,
                    ask: "pick-unbeaten",
                },
            ),
            stage("replies", &Replies { board: "board=1-2-3", knows_two_rows: false }),
            stage(
                "puzzles",
                &puzzles(
                    Aid::None,
                    "show-ask",
                    &[Move("board=1-2-5"), Move("board=3-4-2"), Move("board=4-4-1-2-5")],
                ),
            ),
            stage("show", &ONE_TWO_THREE),
        ],
        finds: None,
        aid: Aid::Mirror,
        teaches: &[Idea::Pairs, Idea::OneTwoThree],
    },
    Step {
        id: "3-4-5",
        setup: "board=3-4-5",
        stages: &[
            stage(
                "find",
                &Choose {
                    boards: &[&["board=1-4-2", "board=1-4-3", "board=1-4-4", "board=1-4-5"]],
                    wanted: Wanted::Unbeaten,
                    ask: "pick-unbeaten",
                },
            ),
            stage("replies", &Replies { board: "board=1-4-5", knows_two_rows: true }),
            stage("game", &puzzles(Aid::None, "win-game", &[WhoStarts("board=3-4-5")])),
            stage("show", &THREE_FOUR_FIVE),
        ],
        finds: Some("board=5-5-5"),
        aid: Aid::Mirror,
        teaches: &[],
    },
    Step {
        id: "third-row",
        setup: "board=2-4-7",
        stages: &[
            stage("table", &ThirdRows(&[[1, 2], [1, 4], [2, 4], [1, 6], [3, 4], [2, 5], [3, 5]])),
            stage("cuts", &Cuts { rows: &[5, 6], keeps_list: false }),
            stage(
                "swap",
                &Choose {
                    boards: &[
                        &["board=3-6-3-2", "board=3-6-4-1"],
                        &["board=3-5-5-1", "board=3-5-4-2", "board=3-5-3-3"],
                    ],
                    wanted: Wanted::Safe,
                    ask: "pick-swap",
                },
            ),
            stage(
                "puzzles",
                &Puzzles {
                    recalls: true,
                    ..puzzles(
                        Aid::None,
                        "use-the-table",
                        &[Move("board=2-4-7"), Move("board=6-3-7")],
                    )
                },
            ),
            stage("show", &THIRD_ROW),
        ],
        finds: Some("board=7-7-7"),
        aid: Aid::None,
        teaches: &[],
    },
    Step {
        id: "which-sizes",
        setup: "board=3-5-7",
        stages: &[
            stage("cuts", &Cuts { rows: &[2, 3, 4, 7, 8], keeps_list: true }),
            stage("next-size", &NextSize(9..=20)),
            stage("sizes", &Sizes),
            stage(
                "puzzles",
                &puzzles(
                    Aid::Bundles,
                    "use-stand-ins",
                    &[Move("board=9-8-3"), Move("board=7-4-2-3"), Move("board=10-5-8")],
                ),
            ),
            stage("show", &WHICH_SIZES),
        ],
        finds: None,
        aid: Aid::Bundles,
        teaches: &[],
    },
    Step {
        id: "groups",
        setup: "board=2-4-7",
        stages: &[
            stage("bundle", &Bundling(&["board=3-5-6", "board=3-5-7"])),
            stage(
                "rule",
                &BuildRule {
                    within: "board=7-7-7",
                    about: "",
                    examples: &[
                        "board=3-5-6",
                        "board=3-5-7",
                        "board=1-4-5",
                        "board=2-4-4",
                        "board=2-5-7",
                        "board=3-4-5",
                    ],
                    aid: Aid::Bundles,
                    tiles: GROUP_TILES,
                    guide: EACH_IS_EVEN,
                    ask: "build-partners",
                },
            ),
            stage(
                "puzzles",
                &puzzles(
                    Aid::Bundles,
                    "give-partners",
                    &[
                        Move("board=2-5-6"),
                        Move("board=3-8-9"),
                        Move("board=1-2-4"),
                        Move("board=1-5-8"),
                        Move("board=4-6-7"),
                    ],
                ),
            ),
            stage("show", &GROUPS),
        ],
        finds: None,
        aid: Aid::LonelyGroups,
        teaches: &[Idea::Groups],
    },
    Step {
        id: "base-two",
        setup: "board=3-5-7",
        stages: &[
            stage("cards", &Cards([5, 9, 14])),
            stage("digits", &Digits),
            stage(
                "rule",
                &BuildRule {
                    within: "board=9-9-9",
                    about: "",
                    examples: &["board=1-2-3", "board=3-4-5", "board=2-5-7", "board=2-4-7"],
                    aid: Aid::Bundles,
                    tiles: &[
                        "tile-total",
                        "tile-nim-sum",
                        "tile-even",
                        "tile-odd",
                        "tile-is",
                        "tile-is-not",
                        "0",
                        "1",
                        "2",
                    ],
                    guide: &["tile-nim-sum", "tile-is", "0"],
                    ask: "build-nim-sum",
                },
            ),
            stage(
                "puzzles",
                &puzzles(
                    Aid::Bundles,
                    "reach-zero",
                    &[Move("board=5-9-14"), Move("board=6-10-15")],
                ),
            ),
            stage("show", &BASE_TWO),
        ],
        finds: None,
        aid: Aid::LonelyGroups,
        teaches: &[Idea::Groups, Idea::BaseTwo],
    },
    Step {
        id: "why",
        setup: "board=2-5-6",
        stages: &[
            stage("spoil", &proof::SPOIL),
            stage("mend", &proof::MEND),
            stage("run-out", &proof::RUN_OUT),
            stage("proof", &proof::WHOLE),
            stage("words", &OwnWords),
            stage("show", &WHY),
        ],
        finds: None,
        aid: Aid::LonelyGroups,
        teaches: &[Idea::Groups, Idea::BaseTwo],
    },
    Step {
        id: "last-piece-loses",
        setup: "board=1-3-4&misere=1",
        stages: &[
            stage(
                "exception",
                &Choose {
                    boards: &[&["board=2-2", "board=1-2-3", "board=1-1", "board=1-1-2-2"]],
                    wanted: Wanted::Exception,
                    ask: "pick-exception",
                },
            ),
            stage(
                "singles",
                &BuildRule {
                    within: "board=1-1-1-1-1-1-1",
                    about: "a = 1",
                    examples: &["board=1", "board=1-1", "board=1-1-1", "board=1-1-1-1"],
                    aid: Aid::None,
                    tiles: ROW_TILES,
                    guide: &["tile-rows", "tile-odd"],
                    ask: "build-singles",
                },
            ),
            stage(
                "others",
                &BuildRule {
                    within: "board=5-5-5-5",
                    about: "a > 1",
                    examples: &["board=2-2", "board=1-1-2", "board=1-2-3", "board=2-3"],
                    aid: Aid::Bundles,
                    tiles: ROW_TILES,
                    guide: EACH_IS_EVEN,
                    ask: "build-others",
                },
            ),
            stage(
                "puzzles",
                &puzzles(Aid::None, "show-ask", &[Move("board=1-1-4"), WhoStarts("board=1-3-4")]),
            ),
            stage("show", &LAST_PIECE_LOSES),
        ],
        finds: None,
        aid: Aid::Bundles,
        teaches: &[Idea::Groups, Idea::OddSingles],
    },
    Step {
        id: "bigger-boards",
        setup: "board=3-6-9-10",
        stages: &[
            stage(
                "rule",
                &BuildRule {
                    within: "board=7-7-7-7",
                    about: "rows = 4",
                    examples: &["board=1-3-5-7", "board=1-3-5-6", "board=4-5-6-7", "board=2-4-5-7"],
                    aid: Aid::Bundles,
                    tiles: GROUP_TILES,
                    guide: EACH_IS_EVEN,
                    ask: "build-bigger",
                },
            ),
            stage(
                "puzzles",
                &puzzles(
                    Aid::Bundles,
                    "show-ask",
                    &[Move("board=3-6-9-10"), Move("board=2-5-7-9-10"), WhoStarts("board=1-3-5-7")],
                ),
            ),
            stage("show", &BIGGER_BOARDS),
        ],
        finds: None,
        aid: Aid::LonelyGroups,
        teaches: &[Idea::Groups],
    },
];
