use std::collections::HashSet;

use nimlab_engine::{Game, Level, Player, Record, Setup, Solver, catalogue};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const ENDINGS: [&str; 2] = ["", "misere=1"];

/// Plays a game out. `None` stands for a player who moves at random.
fn winner(
    setup: Setup,
    [first, second]: [Option<Level>; 2],
    solver: &mut Solver,
    rng: &mut Pcg64,
) -> Player {
    let mut record = Record::new(setup);
    loop {
        if let Some(winner) = record.winner() {
            return winner;
        }
        let chosen = match if record.to_move() == Player::First { first } else { second } {
            Some(level) => level.choose(record.position(), solver, rng).unwrap(),
            None => record.position().random_move(rng),
        };
        record.play(chosen.unwrap()).unwrap();
    }
}

fn percent_won(player: Option<Level>, against: Level, ending: &str) -> usize {
    const GAMES: usize = 1000;
    let rules: Setup = ending.parse().unwrap();
    let (solver, rng) = (&mut Solver::new(rules.ending()), &mut Pcg64::seed_from_u64(7));
    let wins = (0..GAMES).filter(|&game| {
        let setup = rules
            .with_board((0..rng.random_range(3..=4)).map(|_| rng.random_range(1..=7)).collect())
            .unwrap();
        let seat = Player::making(game);
        let players =
            if seat == Player::First { [player, Some(against)] } else { [Some(against), player] };
        winner(setup, players, solver, rng) == seat
    });
    100 * wins.count() / GAMES
}

/// The boards that `level` leaves from `text`, over many seeds.
fn leaves(level: Level, text: &str) -> Vec<String> {
    let setup: Setup = text.parse().unwrap();
    let solver = &mut Solver::new(setup.ending());
    let chosen = (0..200).map(|seed| {
        level.choose(setup.start(), solver, &mut Pcg64::seed_from_u64(seed)).unwrap().unwrap()
    });
    let boards: HashSet<_> =
        chosen.map(|chosen| setup.start().play(&chosen).unwrap().board().to_string()).collect();
    itertools::sorted(boards).collect()
}

#[test]
fn each_level_beats_the_one_below() {
    for ending in ENDINGS {
        for &[weaker, stronger] in Level::ALL.array_windows() {
            let won = percent_won(Some(stronger), weaker, ending);
            println!("{stronger:?} beats {weaker:?} in {won}% {ending}");
            assert!(won >= 60, "{stronger:?} beats {weaker:?} in only {won}% {ending}");
        }
    }
}

#[test]
fn a_random_player_often_beats_level_one() {
    let won = percent_won(None, Level::One, "");
    println!("random beats One in {won}%");
    assert!(won >= 25, "only {won}%");
}

#[test]
fn level_four_never_loses_a_game_that_it_can_win() {
    let rng = &mut Pcg64::seed_from_u64(4);
    for (name, _) in catalogue::by_age() {
        for setup in ENDINGS
            .iter()
            .filter_map(|ending| format!("game={name}&{ending}").parse::<Setup>().ok())
        {
            let solver = &mut Solver::new(setup.ending());
            let starts = !Solver::searching(setup.ending()).is_safe(setup.start()).unwrap();
            for other in Level::ALL.map(Some).into_iter().chain([None; 4]) {
                let (players, seat) = if starts {
                    ([Some(Level::Four), other], Player::First)
                } else {
                    ([other, Some(Level::Four)], Player::Second)
                };
                assert_eq!(
                    winner(setup.clone(), players, solver, rng),
                    seat,
                    "{setup} against {other:?}"
                );
            }
        }
    }
}

#[test]
fn levels_differ_in_what_they_know() {
    for level in Level::ALL {
        assert_eq!(leaves(level, "board=0-9"), ["0-0"]);
        assert_eq!(leaves(level, "board=0-9&misere=1"), ["0-1"]);
        assert_eq!(leaves(level, "board=1000000000000000000"), ["0"]);
    }
    let emptied_a_row = |level| leaves(level, "board=5-6").iter().any(|board| board.contains('0'));
    assert!(emptied_a_row(Level::One) && !emptied_a_row(Level::Two));
    assert!(leaves(Level::Two, "board=2-6").len() > 1);
    assert_eq!(leaves(Level::Three, "board=2-6"), ["2-2"]);
    assert!(leaves(Level::Three, "board=3-4-5").len() > 1);
    assert_eq!(leaves(Level::Four, "board=3-4-5"), ["1-4-5"]);
}

#[test]
fn a_lost_perfect_player_makes_the_win_hard() {
    assert_eq!(leaves(Level::Four, "board=5-5"), ["4-5", "5-4"]);
    assert_eq!(leaves(Level::Four, "board=2-2&misere=1"), ["1-2", "2-1"]);
    // Taking one from a 3 is as long a game, but leaves three winning replies and not one.
    assert_eq!(leaves(Level::Four, "board=2-2-3-3"), ["2-2-2-3", "2-2-3-2"]);
    assert_eq!(leaves(Level::Four, "board=1000001-1000001"), ["1000000-1000001"]);
}

#[test]
fn equal_moves_vary_and_a_seed_repeats_them() {
    assert_eq!(leaves(Level::Four, "board=3-5-7"), ["2-5-7", "3-4-7", "3-5-6"]);
    assert_eq!(leaves(Level::Four, "board=20&take=1-3"), ["17", "18", "19"]);
    let setup: Setup = "board=9-20-30".parse().unwrap();
    for level in Level::ALL {
        let choose = || {
            level.choose(
                setup.start(),
                &mut Solver::new(setup.ending()),
                &mut Pcg64::seed_from_u64(3),
            )
        };
        assert_eq!(choose(), choose());
    }
}
