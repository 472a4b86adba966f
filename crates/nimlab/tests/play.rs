//! Games in the terminal, through a pipe.

use assert_cmd::Command;
use nimlab_engine::{Game, Record, Setup, Solver, catalogue};

/// Standard output and standard error.
fn play(args: &str, input: &str) -> (String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimlab"));
    let output = command
        .arg("play")
        .args(args.split_whitespace())
        .write_stdin(input)
        .assert()
        .success()
        .get_output()
        .clone();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn last_line(args: &str, input: &str) -> String {
    play(args, input).0.lines().last().unwrap().to_owned()
}

#[test]
fn the_last_line_names_the_winner() {
    assert_eq!(last_line("5", "5\n"), "You win.");
    assert_eq!(last_line("5 --misere", "5\n"), "The computer wins.");
    assert_eq!(last_line("2 2 --against 4", "1 2\n"), "The computer wins.");
    assert_eq!(last_line("1 1 --first computer", "1 1\n2 1\n"), "You win.");
    assert_eq!(last_line("1 1 --against friend", "\u{feff}1 1\r\n2 1\r\n"), "Moon wins.");
}

#[test]
fn a_bad_line_is_explained_and_costs_no_turn() {
    let (out, refusals) = play("3 0", "1 0\n1 -1\n1 4\n0 1\n2 1\n3 1\nbanana\n\n1 3\n");
    let causes = [
        "at least one",
        "negative",
        "only has 3",
        "no row 0",
        "Row 2 is empty",
        "only 2 rows",
        "For example",
    ];
    assert_eq!(refusals.lines().count(), causes.len());
    refusals
        .lines()
        .zip(causes)
        .for_each(|(refusal, cause)| assert!(refusal.contains(cause), "{refusal}"));
    assert!(out.ends_with("You win.\n"));
}

#[test]
fn quitting_and_the_end_of_input_are_quiet() {
    for input in ["", "quit\n1 1\n"] {
        let (out, messages) = play("", input);
        assert!(out.ends_with("Your turn:\n") && messages.is_empty() && !out.contains("took"));
    }
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_vary_it() {
    let opening = |seed| play(&format!("9 20 30 --first computer --seed {seed}"), "").0;
    assert_eq!(opening(1), opening(1));
    assert!((2..8).any(|seed| opening(seed) != opening(1)));
}

#[test]
fn undo_takes_back_the_computers_reply_too() {
    let (out, _) = play("2 2 --against 4", "undo\n1 1\nundo\n1 2\n");
    assert!(
        out.contains("no move to take back") && out.contains("You took 2 from row 1."),
        "{out}"
    );
}

#[test]
fn rows_too_long_to_draw_are_played_by_number() {
    let (out, _) = play(
        "1000000000000000000 999999999999999999 --against 4",
        "hint\nhint\nhint\n1 1000000000000000000\n",
    );
    assert!(out.contains("Type “1 1”.") && out.ends_with("The computer wins.\n"), "{out}");
}

/// Two players who take the first winning move, or else the middle one, with the hints for the first turn.
#[test]
fn every_game_has_a_transcript() {
    for (name, _) in catalogue::by_age() {
        let mut record = Record::new(Setup::named(name).unwrap());
        let mut solver = Solver::new(record.setup().ending());
        let mut input = "hint\nhint\nhint\n".to_owned();
        while record.winner().is_none() {
            let (position, mut moves) =
                (record.position(), record.position().moves().collect::<Vec<_>>());
            let chosen = solver
                .winning_moves(position, 1)
                .unwrap()
                .pop()
                .unwrap_or_else(|| moves.swap_remove(moves.len() / 2));
            input += &format!("{}\n", position.write_move(&chosen));
            record.play(chosen).unwrap();
        }
        let (transcript, refusals) =
            play(&format!("--game {name} --against friend --seed 1"), &input);
        assert_eq!(refusals, "");
        insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!(name, transcript) });
    }
}

#[test]
fn a_line_without_end_ends_the_game_with_a_reason() {
    let status = |length| {
        Command::new(env!("CARGO_BIN_EXE_nimlab"))
            .arg("play")
            .write_stdin(" ".repeat(length))
            .output()
            .unwrap()
            .status
            .code()
    };
    assert_eq!((status(1_000_000), status(1_000_001)), (Some(0), Some(2)));
}
