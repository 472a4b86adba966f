use itertools::Itertools;
use nimlab_engine::{
    Ending, Game, ListingError, MAX_ROW, Player, Record, Setup, Solver, TooLarge, boards_within,
};

fn setup(text: &str) -> Setup {
    text.parse().unwrap()
}

fn is_safe(text: &str) -> Result<bool, TooLarge> {
    let setup = setup(text);
    Solver::new(setup.ending()).is_safe(setup.start())
}

/// Each winning move, as `move -> board`.
fn winning(text: &str) -> Vec<String> {
    let setup = setup(text);
    let start = setup.start();
    let moves = Solver::new(setup.ending()).winning_moves(start, 1000).unwrap();
    moves
        .iter()
        .map(|chosen| {
            format!("{} -> {}", start.write_move(chosen), start.play(chosen).unwrap().board())
        })
        .collect()
}

fn safe_boards(text: &str) -> Vec<String> {
    let setup = setup(text);
    let mut solver = Solver::new(setup.ending());
    let safe =
        boards_within(&setup).unwrap().into_iter().filter(|board| solver.is_safe(board).unwrap());
    safe.map(|board| setup.listed_rows(&board).iter().join("-")).collect()
}

#[test]
fn the_standard_board_has_one_winning_move_under_both_endings() {
    assert_eq!(winning("board=3-4-5"), ["1 2 -> 1-4-5"]);
    assert_eq!(winning("board=3-4-5&misere=1"), ["1 2 -> 1-4-5"]);
    assert_eq!(boards_within(&Setup::default()).unwrap().len(), 47);
    assert_eq!(safe_boards("board=3-4-5"), ["1-1", "2-2", "1-2-3", "3-3", "4-4", "1-4-5"]);
}

#[test]
fn bouton_counted_35_safe_boards_of_three_rows_under_16() {
    assert_eq!(
        safe_boards("board=15-15-15")
            .iter()
            .filter(|board| board.matches('-').count() == 2)
            .count(),
        35
    );
}

#[test]
fn the_endings_part_ways_at_single_pieces() {
    assert_eq!(winning("board=1-1-5"), ["3 5 -> 1-1-0"]);
    assert_eq!(winning("board=1-1-5&misere=1"), ["3 4 -> 1-1-1"]);
}

#[test]
fn whoever_empties_the_board_loses_when_the_last_piece_loses() {
    assert_eq!("board=2&moves=2".parse::<Record>().unwrap().winner(), Some(Player::First));
    assert_eq!(
        "board=2&misere=1&moves=2".parse::<Record>().unwrap().winner(),
        Some(Player::Second)
    );
}

#[test]
fn one_solver_keeps_apart_positions_that_differ_only_in_their_state() {
    for make in [Solver::new, Solver::searching] {
        let mut solver = make(Ending::LastMoveWins);
        let mut safe = |text| solver.is_safe(setup(text).start()).unwrap();
        assert!(
            safe("game=fibonacci&board=3&last-take=1")
                && !safe("game=fibonacci&board=3&last-take=2")
        );
        assert!(safe("keypad=line&board=1&last-key=5") && !safe("keypad=line&board=1&last-key=2"));
        assert!(safe("board=4&take=1-3") && !safe("board=4&take=1-2") && !safe("board=4"));
        assert!(safe("game=daisy&board=4") && !safe("game=kayles&board=4"));
    }
}

#[test]
fn wythoffs_pairs() {
    assert_eq!(safe_boards("game=wythoff&board=10-10"), ["1-2", "3-5", "4-7", "6-10"]);
    assert_eq!(
        safe_boards("game=wythoff&board=10-10&misere=1"),
        ["1", "2-2", "3-5", "4-7", "6-10"]
    );
    // Fibonacci numbers 2n and 2n + 1 are a safe pair; a float cannot tell them from their neighbours.
    assert_eq!(is_safe("game=wythoff&board=420196140727489673-679891637638612258"), Ok(true));
    assert_eq!(is_safe("game=wythoff&board=420196140727489674-679891637638612259"), Ok(false));
}

#[test]
fn the_second_player_wins_fibonacci_nim_on_fibonacci_numbers() {
    let safe =
        (1..400).filter(|pieces| is_safe(&format!("game=fibonacci&board={pieces}")).unwrap());
    assert_eq!(safe.collect_vec(), [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377]);
    assert_eq!(is_safe("game=fibonacci&board=679891637638612258"), Ok(true));
}

#[test]
fn the_second_player_wins_daisy_from_three_petals_up() {
    for petals in (1..40).chain([MAX_ROW]) {
        assert_eq!(is_safe(&format!("game=daisy&board={petals}")), Ok(petals >= 3));
    }
}

#[test]
fn the_number_pad_game_of_fink_and_guy() {
    assert_eq!(winning("game=number-pad"), ["3 -> 3", "9 -> 9"]);
    let safe = (1..120).filter(|target| is_safe(&format!("keypad=line&target={target}")).unwrap());
    assert_eq!(safe.collect_vec(), [27, 43, 64]);
}

#[test]
fn keypad_periods_agree_with_the_search_far_out() {
    for rules in [
        "keypad=line",
        "keypad=touching&misere=1",
        "keypad=line&take=2-8",
        "keypad=touching&take=1,5,6,9",
    ] {
        let rules = setup(rules);
        let (mut direct, mut search) =
            (Solver::new(rules.ending()), Solver::searching(rules.ending()));
        for shown in 0..1500 {
            let start = rules.with_board([shown].into()).unwrap();
            assert_eq!(
                direct.winning_moves(start.start(), 9),
                search.winning_moves(start.start(), 9),
                "{start}"
            );
        }
    }
}

#[test]
fn chomp_on_three_by_five() {
    assert_eq!(winning("game=chomp&board=5-5-5"), ["3 4 -> 5-5-3"]);
}

#[test]
fn winning_moves_on_the_largest_boards_leave_safe_boards() {
    let rows = "99999999999999999-12345678901234567-3-98765432109876543-55555555555555555-1-77777777777777-2024-31415926535897932-8";
    let games = [
        "nim",
        "nim&take=2,4,7",
        "nim&take=1,3,4&misere=1",
        "moore",
        "moore&rows-per-move=4&misere=1",
        "staircase",
        "kayles",
        "octal&octal=0.137",
    ];
    for game in games {
        let setup = setup(&format!("game={game}&board={rows}"));
        let mut solver = Solver::new(setup.ending());
        let moves = solver.winning_moves(setup.start(), 1000).unwrap();
        assert!(!moves.is_empty(), "{game}");
        assert!(
            moves
                .iter()
                .all(|chosen| solver.is_safe(&setup.start().play(chosen).unwrap()).unwrap()),
            "{game}"
        );
    }
    // 10^18 leaves 1 when divided by 7, and with takes of 1, 3 and 4 the safe rows leave 0 or 2.
    assert_eq!(winning(&format!("board={MAX_ROW}&take=1,3,4")), [format!("1 -> {}", MAX_ROW - 1)]);
}

#[test]
fn limits_hold_from_both_sides() {
    assert!(is_safe("game=kayles&misere=1&board=20-25").is_ok());
    assert_eq!(is_safe("game=kayles&misere=1&board=20-26"), Err(TooLarge::Pieces { most: 45 }));
    assert_eq!(is_safe(&format!("game=chomp&board={}", [10; 10].iter().join("-"))), Ok(false));
    assert_eq!(
        is_safe(&format!("game=chomp&board={}", [11; 10].iter().join("-"))),
        Err(TooLarge::Bar { side: 10 })
    );
    assert_eq!(is_safe(&format!("game=chomp&board={MAX_ROW}")), Err(TooLarge::Bar { side: 10 }));
    assert!(matches!(is_safe(&format!("game=grundy&board={MAX_ROW}")), Err(TooLarge::Row { .. })));
    assert_eq!(boards_within(&setup("board=1000000")).map(|boards| boards.len()), Ok(1_000_000));
    assert_eq!(
        boards_within(&setup("board=1000001")),
        Err(ListingError::TooMany { most: 1_000_000 })
    );
    assert_eq!(boards_within(&setup("game=fibonacci")), Err(ListingError::Remembers));
}

#[test]
fn a_search_in_short_steps_ends_with_the_same_answer() {
    let setup = setup("game=chomp&board=5-5-5");
    let mut solver = Solver::new(setup.ending());
    let steps = (1..).find(|_| solver.prepare(setup.start(), 1).unwrap()).unwrap();
    assert!(steps > 10);
    let moves = solver.winning_moves(setup.start(), 9).unwrap();
    assert_eq!(moves, [setup.start().read_move("3 4").unwrap()]);
}
