//! Bouton's argument. Its links are earned on boards in terms of groups, and are then put together
//! in terms of digits, so that the pupil has to know them again in other words.

use super::puzzles;
use crate::learn::{
    Aid,
    tasks::{
        Card::{BesideThePoint, False, Serves},
        Earning, Proof, Puzzle, Puzzles, Reason, Spoiling,
    },
};

pub static SPOIL: Earning = Earning {
    boards: &Spoiling(&["board=3-5-6", "board=2-8-10"]),
    reason: Reason {
        ask: "why-spoil",
        cards: &[
            Serves("card-one-row"),
            False("card-total-odd", "board=3-5-6&moves=3+2"),
            BesideThePoint("card-i-tried"),
        ],
    },
};

pub static MEND: Earning = Earning {
    boards: &Puzzles {
        icon: "mend",
        ..puzzles(
            Aid::LonelyGroups,
            "mend-ask",
            &[
                Puzzle::Move("board=1-2-4"),
                Puzzle::Move("board=3-4-5"),
                Puzzle::Move("board=1-6-8"),
            ],
        )
    },
    reason: Reason {
        ask: "why-mend",
        cards: &[
            Serves("card-enough"),
            False("card-take-lonely", "board=1-2-4"),
            BesideThePoint("card-can-bundle"),
        ],
    },
};

pub static RUN_OUT: Earning = Earning {
    boards: &puzzles(Aid::LonelyGroups, "run-out-ask", &[Puzzle::Game("board=1-2-3")]),
    reason: Reason {
        ask: "why-end",
        cards: &[
            Serves("card-empty-board"),
            False("card-take-more", "board=4-4&moves=1+3,2+3"),
            BesideThePoint("card-owl-lost"),
        ],
    },
};

pub static WHOLE: Proof = Proof(&[
    Reason {
        ask: "link-spoil",
        cards: &[
            Serves("card-digit-changes"),
            False("card-every-column", "board=3-5-6&moves=1+1"),
            False("card-ones-column", "board=3-5-6&moves=1+2"),
            BesideThePoint("card-fewer-pieces"),
        ],
    },
    Reason {
        ask: "link-row",
        cards: &[
            Serves("card-odd-column"),
            False("card-longest-row", "board=3-4-5"),
            False("card-any-row", "board=1-2-4"),
            BesideThePoint("card-rows-not-empty"),
        ],
    },
    Reason {
        ask: "link-enough",
        cards: &[
            Serves("card-left-outweighs"),
            False("card-take-nim-sum", "board=1-2-4"),
            False("card-only-ones-go", "board=1-6-8&moves=3+1"),
            BesideThePoint("card-one-way-to-write"),
        ],
    },
    Reason {
        ask: "link-end",
        cards: &[
            Serves("card-zero-is-mine"),
            False("card-starter-wins", "board=2-2"),
            False("card-sum-falls", "board=2-2&moves=1+2"),
            BesideThePoint("card-computer-checked"),
        ],
    },
]);
