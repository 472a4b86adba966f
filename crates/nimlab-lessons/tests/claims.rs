use nimlab_engine::{MOST_BOARDS, Setup};
use nimlab_lessons::{
    claim::{Claim, Rows, Rule, Sentence},
    lab::{Check, Job, Robot, RobotReport},
};
use nimlab_words::Words;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

const MISERE_RULE: &str = "a > 1 and nimsum = 0 or a = 1 and rows mod 2 = 1";

/// Claim, where, set-up, and the first wrong and missed boards.
const BELIEFS: [(&str, &str, &str, &str, &str); 14] = [
    ("groups mod 2 = 0", "", "board=5-5-6", "1-2", ""),
    ("biggest mod 2 = 0", "", "board=5-5-6", "1-2-2", ""),
    ("each = 2", "", "board=5-5-6-3", "", "1-1-1-1"),
    ("each mod 2 = 0", "", "board=5-5-6-3", "", ""),
    ("false", "", "board=5-5-6", "", "1-1"),
    ("total mod 2 = 0", "rows = 2", "board=5-5-6", "1-3", ""),
    ("a = b + c", "rows = 3", "board=5-5-6", "1-1-2", "3-5-6"),
    ("a = b + 1 and b = c + 1", "rows = 3", "board=5-5-6", "2-3-4", "1-4-5"),
    ("a = b or b = c", "rows = 3", "board=5-5-6", "1-1-1", "1-2-3"),
    ("paired", "", "board=5-5-6", "", "1-2-3"),
    ("nimsum = 0", "", "board=5-5-6&misere=1", "1-1", "1"),
    ("nimsum = 0", "", "board=5-5-6", "", ""),
    (MISERE_RULE, "", "board=5-5-6-3&misere=1", "", ""),
    ("total mod 12 = 0", "", "board=100&take=1-11", "", ""),
];

fn value(claim: &str, setup: &str) -> Result<bool, String> {
    let setup: Setup = setup.parse().unwrap();
    Claim::read(claim)
        .unwrap()
        .holds(&Rows::of(&setup, setup.start()))
        .map_err(|cause| Words::english().say(&cause))
}

/// The claim with its fault between `»` and `«`, and the cause.
fn fault(claim: &str) -> (String, String) {
    let error = Claim::read(claim).unwrap_err();
    let [before, at, after] = error.around;
    (format!("{before}»{at}«{after}"), Words::english().say(&error.cause))
}

fn robot(claim: &str, about: &str, setup: &str) -> RobotReport {
    Robot::new(&setup.parse().unwrap(), &Rule::read(claim, about).unwrap(), MOST_BOARDS)
        .unwrap()
        .finish()
        .unwrap()
}

#[test]
fn each_belief_is_refuted_by_its_smallest_boards_and_the_true_rules_pass() {
    for (claim, about, setup, wrong, missed) in BELIEFS {
        let check =
            Check::new(&setup.parse().unwrap(), &Rule::read(claim, about).unwrap(), MOST_BOARDS);
        let verdict = check.unwrap().finish().unwrap();
        let found = [verdict.wrong, verdict.missed]
            .map(|fault| fault.map_or(String::new(), |position| position.board().to_string()));
        assert_eq!(found, [wrong, missed], "{claim}");
    }
}

#[test]
fn tiles_can_spell_every_belief_and_true_rule() {
    for text in BELIEFS
        .iter()
        .flat_map(|&(claim, about, ..)| [claim, about])
        .chain(["(a + b) mod 3 = 0 or total mod 4 = 1"])
    {
        assert_eq!(Sentence::spelling(text).map(|sentence| sentence.text()).as_deref(), Some(text));
    }
    assert_eq!(Sentence::spelling("a + b mod 3 = 0"), None);
}

#[test]
fn operators_bind_and_mean_as_at_school() {
    let true_of_2_7_4 = [
        "a = 7 and b = 4 and c = 2 and d = 0 and total = 13 and rows = 3 and largest = 7 and smallest = 2 and nimsum = 1",
        "1 + 2 * 3 = 7",
        "10 - 3 - 2 = 5",
        "7 mod 4 * 2 = 6",
        "1 + 1 xor 3 = 1",
        "(c - a) mod 3 = 1 and -a = 0 - 7",
        "a > b > c and not a = b = c and 4 = b = 2 * c",
        "not false and true or false and false",
        "NimSum == A ^ B ⊕ c AND a % 2 ≠ 0 && Nim-Sum ≤ 1",
        "d > 0 and a mod d = 0 or not not true",
    ];
    for claim in true_of_2_7_4 {
        assert_eq!(value(claim, "board=2-0-7-4"), Ok(true), "{claim}");
    }
    assert_eq!(value("a = 2 and b = 0 and c = 7", "game=staircase&board=2-0-7"), Ok(true));
    assert_eq!(
        [value("paired", "board=3-1-0-1-3"), value("paired", "board=2-2-2")],
        [Ok(true), Ok(false)]
    );
}

#[test]
fn an_unreadable_claim_points_at_the_place_and_says_what_was_expected() {
    let cases = [
        ("", "»«", "Expected a whole number"),
        ("total mod 2", "total mod 2»«", "Expected a sign"),
        ("totl = 2", "»totl« = 2", "found “totl”"),
        ("a = = b", "a = »=« b", "Expected a whole number"),
        ("a = b c", "a = b »c«", "“and”, “or” or the end"),
        ("(a = b", "(a = b»«", "closing bracket"),
        ("a and b = 1", "a »and« b = 1", "Expected a sign"),
        ("a = paired", "a = »paired«", "true or false"),
        ("a = 1.5", "a = »1.5«", "whole number"),
        ("a mod 0 = 1", "a mod »0« = 1", "divided by 0"),
    ];
    for (claim, place, cause) in cases {
        let (pointed, said) = fault(claim);
        assert!(pointed == place && said.contains(cause), "{claim}: {pointed} {said}");
    }
}

#[test]
fn monstrous_claims_get_a_message() {
    let nested = |depth| format!("{}true{}", "(".repeat(depth), ")".repeat(depth));
    assert!(Claim::read(&nested(50)).is_ok());
    assert!(fault(&nested(10_000)).1.contains("too many brackets"));
    assert!(Claim::read(&format!("{}1=1", "1+".repeat(498))).is_ok());
    assert!(fault(&format!("{}1=1", "1+".repeat(100_000))).1.contains("too long"));
    assert!(fault(&format!("a = {}", "9".repeat(40))).1.contains("too large"));
    assert!(value("a * a * a = 0", "board=1000000000000000000").unwrap_err().contains("overflow"));
    assert!(
        value("a mod b = 0", "board=3")
            .unwrap_err()
            .starts_with("On the board 3 the rule asks for “mod 0”")
    );
}

#[test]
fn a_robot_with_the_true_rule_never_loses_from_a_board_that_it_can_win() {
    let true_rules = [
        ("nimsum = 0", "board=5-5-6", 67),
        (MISERE_RULE, "board=3-4-5&misere=1", 40),
        ("total mod 4 = 0", "board=20&take=1-3", 15),
        ("total mod 3 = 2", "game=race-to-20", 14),
        ("a = 0", "game=staircase&board=0-2", 3),
    ];
    for (claim, setup, winnable) in true_rules {
        let report = robot(claim, "", setup);
        assert!(
            report.boards == winnable
                && report.losses + report.guesses == 0
                && report.lost_game.is_none(),
            "{claim}: {report:?}"
        );
    }
}

#[test]
fn a_robot_with_a_false_rule_is_shown_losing() {
    let (game, reasons) = robot("paired", "", "board=3-4-5").lost_game.unwrap();
    assert_eq!(game.setup().board().to_string(), "1-2-4");
    assert!(Words::english().say(&reasons[0]).contains("have to guess"));
    for (claim, setup) in [
        ("total mod 2 = 0", "board=3-4-5"),
        ("nimsum = 0", "board=3-4-5&misere=1"),
        ("false", "game=daisy"),
        ("true", "game=chomp"),
    ] {
        let (game, reasons) = robot(claim, "", setup).lost_game.unwrap();
        assert_eq!(
            (game.winner(), reasons.len()),
            (Some(nimlab_engine::Player::Second), game.moves_made().div_ceil(2)),
            "{claim}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_finished_row_of_tiles_is_a_readable_claim(picks in prop::collection::vec(any::<Index>(), 1..14)) {
        let mut sentence = Sentence::default();
        for pick in picks {
            let offered: Vec<_> = sentence.next_tiles().collect();
            prop_assert!(!offered.is_empty());
            sentence.push(*pick.get(&offered));
            prop_assert!(!sentence.is_complete() || Claim::read(&sentence.text()).is_ok(), "{}", sentence.text());
        }
    }

    #[test]
    fn any_text_is_read_or_pointed_at(text in "(a|b|1|0|mod|not|and|or|paired|é|[ ()=<!+*-]){0,12}") {
        if let Err(error) = Claim::read(&text) {
            prop_assert_eq!(error.around.concat(), text);
        }
    }
}

#[test]
fn the_tiles_speak_of_coins_in_nimble_and_can_be_said_in_every_game() {
    let words = nimlab_words::Words::english();
    for (name, _) in nimlab_engine::catalogue::by_age() {
        let setup = nimlab_engine::Setup::named(name).unwrap();
        let first_tiles = Sentence::default()
            .next_tiles()
            .map(|tile| words.say(&tile.phrase(&setup)))
            .collect::<Vec<_>>()
            .join(", ");
        assert!(!first_tiles.contains("tile-"), "{name}: {first_tiles}");
        assert_eq!(first_tiles.contains("row"), name != "nimble", "{name}: {first_tiles}");
    }
}
