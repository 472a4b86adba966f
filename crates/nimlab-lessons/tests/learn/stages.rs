//! What the stages ask, against answers that are worked out here.

use std::collections::BTreeSet;

use nimlab_lessons::{
    claim::RuleText,
    learn::{ItemState, Part, Phase, StageInput, StageOutcome, StageView, Step},
};
use nimlab_play::Piece;

use super::{at, learner::say};

#[test]
fn stage_ids_are_stable_and_every_step_ends_in_showing() {
    let line = |step: &Step| {
        let ids: Vec<&str> = step.stages.iter().map(|stage| stage.id).collect();
        assert!(ids.iter().collect::<BTreeSet<_>>().len() == ids.len() && ids.ends_with(&["show"]));
        format!("{}: {}\n", step.id, ids.join(" "))
    };
    insta::assert_snapshot!(Step::all().map(line).collect::<String>());
}

#[test]
fn one_two_three_is_called_safe_only_once_all_six_moves_are_answered() {
    let mut learner = at("1-2-3", "replies");
    let open = learner.items().into_iter().filter(|item| item.pick.is_some());
    let given: BTreeSet<String> =
        open.map(|item| say(&item.caption).replace("Owl leaves ", "")).collect();
    assert_eq!(given, ["2-3", "1-1-3", "1-3", "1-2-2", "1-1-2", "1-2"].map(String::from).into());
    learner.moves = 0;
    learner.act_until(|it| it.said().contains("safe"));
    assert_eq!((learner.moves, learner.phase()), (6, Phase::Solved));
}

#[test]
fn the_table_of_third_rows_ends_as_the_table_of_exclusive_or() {
    let mut learner = at("third-row", "table");
    learner.act_until(|it| it.said().contains("full"));
    let StageView::Parts { parts, .. } = learner.view() else { panic!() };
    let table = (0..8).map(|one| (0..8).map(|other| Some(one ^ other)).collect()).collect();
    assert_eq!(parts[0], Part::ThirdRows(table, Some([3, 5])));
}

#[test]
fn a_row_is_special_only_once_every_cut_of_it_has_lost() {
    let (mut learner, mut special) = (at("which-sizes", "cuts"), Vec::new());
    while learner.stage() == "cuts" {
        if learner.said().contains("tried every cut") {
            let cuts = learner
                .items()
                .into_iter()
                .filter(|item| !item.pictures.is_empty() && item.sign.is_none());
            special.push(cuts.inspect(|cut| assert_eq!(cut.state, ItemState::Tried)).count() * 2);
        }
        learner.act();
    }
    assert_eq!(special, [2, 4, 8]);
    learner.press("12");
    assert!(learner.said().starts_with("Owl cuts 12 into 8 and 4."));
    learner.send(StageInput::Rewind);
    learner.press("16");
    assert_eq!(learner.phase(), Phase::Solved);
}

#[test]
fn any_sizes_may_be_tried_and_only_powers_of_two_hold() {
    let start = at("which-sizes", "sizes");
    let tried = |sizes: &[&str]| {
        let mut learner = start.clone();
        sizes.iter().for_each(|size| learner.press(size));
        learner.send(StageInput::Confirm);
        learner
    };
    assert!(tried(&["3"]).said().starts_with("Your sizes make 2 into 1 and 1."));
    assert!(tried(&["2", "3"]).said().starts_with("Your sizes make 4 into 3 and 1."));
    assert!(tried(&["2", "4", "5"]).said().starts_with("Your sizes make 6 into 5 and 1."));
    assert!(tried(&["2", "3", "4", "8"]).said().contains("stand in for 3"));
    let solved = tried(&["8", "2", "4"]);
    assert_eq!(
        solved.run.built(&solved.progress).iter().map(say).collect::<Vec<_>>(),
        ["My sizes of bundle: 1, 2, 4 and 8."]
    );
}

#[test]
fn bundling_one_piece_at_a_time_carries_up_to_base_two() {
    let mut learner = at("groups", "bundle");
    for (row, pieces) in [3, 5, 6].into_iter().enumerate() {
        for index in 0..pieces {
            learner.send(StageInput::Tap(Piece { row, index }));
            learner.send(StageInput::Confirm);
            while learner.said().starts_with("This row has a group") {
                learner.send(StageInput::Confirm);
            }
        }
    }
    assert!(learner.said().starts_with("3-5-6 is safe"));
}

#[test]
fn a_false_rule_gets_a_board_and_only_a_rule_that_holds_reaches_the_notebook() {
    let mut learner = at("groups", "rule");
    ["the total", "is even"].into_iter().for_each(|tile| learner.press(tile));
    learner.send(StageInput::Confirm);
    assert_eq!(
        (&*learner.said(), learner.outcomes.len()),
        ("The rule calls 2 safe to leave, but it is not.", 0)
    );
    learner.send(StageInput::Rewind);

    // On three rows a size cannot come four times, so this rule holds until the boards get bigger.
    let tiles = ["the number of groups of each size", "equals", "2"];
    let mut bigger = at("bigger-boards", "rule");
    for pupil in [&mut learner, &mut bigger] {
        tiles.into_iter().for_each(|tile| pupil.press(tile));
        pupil.send(StageInput::Confirm);
    }
    let [StageOutcome::RuleBuilt(built)] = &learner.outcomes[..] else { panic!("no rule") };
    assert_eq!(built.1, RuleText { claim: "each = 2".into(), about: String::new() });
    assert_eq!(bigger.said(), "The rule misses 1-1-1-1, which is safe to leave.");
}

#[test]
fn the_app_writes_no_digit_that_the_pupil_has_not() {
    let mut learner = at("base-two", "cards");
    let digits = |view: StageView| {
        let StageView::Parts { parts, .. } = view else { panic!() };
        let Part::Digits(_, lines) = &parts[0] else { panic!() };
        let line = |cells: &[nimlab_lessons::learn::DigitCell]| {
            cells
                .iter()
                .map(|cell| cell.digit.map_or('_', |digit| (b'0' + digit).into()))
                .collect::<String>()
        };
        lines.iter().map(|it| line(&it.cells)).collect::<Vec<_>>().join(" ")
    };
    for (said, shown) in [
        ("Write 1", "____ ____ ____"),
        ("Under each", "0101 1001 1110 ____"),
        ("Your last", "0101 1001 1110 0010"),
    ] {
        learner.act_until(|it| it.said().starts_with(said));
        assert_eq!(digits(learner.view()), shown);
    }
}

#[test]
fn the_pupil_marks_a_strip_back_from_the_end_and_then_carries_its_rhythm_on() {
    let mut learner = at("take-up-to-three", "strip");
    for row in 1..=9 {
        assert!(learner.said().ends_with(&format!("Is {row} safe to leave?")));
        learner.send(StageInput::Pick((row % 4 != 0).into()));
        assert_eq!(learner.phase(), Phase::Refuted);
        learner.send(StageInput::Rewind);
        learner.send(StageInput::Pick((row % 4 == 0).into()));
    }
    learner.press("16");
    assert_eq!(learner.said(), "Is there a safe number before that one?");
    ["12", "16", "20"].into_iter().for_each(|row| learner.press(row));
    assert_eq!(learner.phase(), Phase::Solved);
}

#[test]
fn help_recalls_what_the_pupil_has_found() {
    let nudge = |id| say(&super::step(id).nudge());
    assert_eq!(
        nudge("third-row"),
        "Your table has 1-2-3, 1-4-5, 1-6-7, 2-4-6, 2-5-7, 3-4-7 and 3-5-6."
    );
    assert!(
        nudge("3-4-5").ends_with("twin rows, 1-2-3 and 1-4-5.")
            && nudge("calculator").contains("10, 20 and 30.")
    );
}

/// The snapshot has each card that does not serve, with the rows that refute it and what is said of them.
#[test]
fn one_card_of_each_deal_serves_and_every_other_is_answered() {
    let (mut learner, mut answers) = (at("why", "spoil"), BTreeSet::new());
    while learner.stage() != "words" {
        let cards: Vec<_> = learner
            .items()
            .into_iter()
            .filter(|item| item.pick.is_some() && say(&item.caption).len() > 20)
            .collect();
        let refuted = cards.iter().filter_map(|card| {
            let mut copy = learner.clone();
            copy.send(StageInput::Pick(card.pick?));
            copy.act_until(|it| it.phase() != Phase::Asking);
            let StageView::Parts { parts, .. } = copy.view() else { panic!() };
            let rows = parts
                .iter()
                .flat_map(|part| if let Part::Board(scene) = part { scene.trays() } else { &[] });
            let rows: Vec<usize> =
                rows.map(|tray| tray.groups.iter().map(|row| row.spots.len()).sum()).collect();
            (copy.phase() == Phase::Refuted)
                .then(|| format!("{}\n  {rows:?} {}\n", say(&card.caption), copy.said()))
        });
        let refuted: Vec<String> = refuted.collect();
        assert_eq!(refuted.len(), cards.len().saturating_sub(1));
        answers.extend(refuted);
        learner.act();
    }
    insta::assert_snapshot!(answers.into_iter().collect::<String>());
}
