use std::collections::BTreeSet;

use nimlab_values::{
    HeapGame, MAX_ROW, OctalCode, OctalError, OutOfReach, Period, Plot, Sequence, TakeSet,
};
use proptest::{prelude::*, test_runner::RngSeed};

fn octal(code: &str) -> HeapGame {
    HeapGame::Octal(code.parse().unwrap())
}

fn reached(game: HeapGame, row: u64) -> Sequence {
    let mut sequence = Sequence::new(game);
    sequence.reach(row).unwrap();
    sequence
}

fn first_values(game: HeapGame, rows: u64) -> Vec<u64> {
    let sequence = reached(game, rows);
    (0..rows).map(|row| sequence.value(row)).collect()
}

/// Values from a list of each row's options, sharing no code with the crate.
fn by_definition(rows: usize, options: impl Fn(usize) -> Vec<(usize, usize)>) -> Vec<u64> {
    let mut values = vec![0];
    for row in 1..rows {
        let seen: BTreeSet<u64> =
            options(row).iter().map(|&(a, b)| values[a] ^ values[b]).collect();
        values.push((0..).find(|value| !seen.contains(value)).unwrap());
    }
    values
}

#[test]
fn kayles_and_dawsons_chess_have_their_known_periods() {
    // Guy and Smith (1956).
    assert_eq!(reached(octal("0.77"), MAX_ROW).period(), Some(Period { start: 71, length: 12 }));
    assert_eq!(reached(octal("0.137"), MAX_ROW).period(), Some(Period { start: 52, length: 34 }));
}

#[test]
fn late_periods_are_proved_within_the_budget() {
    // `ogsolve` proves the same periods.
    for (code, start, length) in
        [("0.127", 46_578, 4), ("0.16", 105_351, 149_459), ("0.56", 326_640, 144)]
    {
        assert_eq!(reached(octal(code), MAX_ROW).period(), Some(Period { start, length }));
    }
}

#[test]
fn values_past_sixteen_bits_are_kept_whole() {
    let takes = TakeSet::from_ranges([1..=70_000, 1_000_000..=1_000_000]).unwrap();
    let sequence = reached(HeapGame::Takes(takes), 200_000);
    assert!((0..200_000).all(|row| sequence.value(row) == row % 70_001));
}

#[test]
fn a_small_effort_is_a_small_step() {
    let mut sequence = Sequence::new(octal("0.007"));
    sequence.advance(20_000, u64::MAX);
    assert_eq!(sequence.rows(), 20_001);
    assert!(!sequence.advance(MAX_ROW, 100_000));
    assert!((20_002..20_200).contains(&sequence.rows()));
}

#[test]
fn a_plot_fills_the_cells_that_its_rows_fall_in() {
    let sequence = Sequence::new(HeapGame::Takes(TakeSet::up_to(2)));
    let exact = Plot::new(&sequence, 3, 100, 100, 1);
    assert_eq!((exact.columns, exact.levels), (4, 3));
    assert_eq!(exact.safe_path().to_string(), "M1 2h-1v1h1zM4 2h-1v1h1z");
    assert_eq!(exact.value_path().to_string(), "M2 1h-1v1h1zM3 0h-1v1h1z");
    let sampled = Plot::new(&sequence, MAX_ROW, 10, 2, 30);
    assert_eq!(sampled.safe_path().to_string(), "M10 1h-10v1h10z");
    assert_eq!(sampled.value_path().to_string(), "M10 0h-10v1h10z");
    let nothing = Plot::new(&Sequence::new(HeapGame::Grundy), 9, 10, 10, 10);
    assert_eq!(nothing.safe_path().to_string(), "");
}

#[test]
fn two_games_that_agree_for_518_rows_differ_at_the_next() {
    let (one, other) = (first_values(octal("0.161"), 520), first_values(octal("0.36"), 520));
    assert_eq!(one[..519], other[..519]);
    assert_ne!(one[519], other[519]);
}

#[test]
fn grundys_game_and_the_squares_match_their_definitions() {
    let unequal = |row: usize| (1..row).filter(|a| 2 * a != row).map(|a| (a, row - a)).collect();
    assert_eq!(first_values(HeapGame::Grundy, 300), by_definition(300, unequal));
    let squares = |row: usize| (1..=row.isqrt()).map(|root| (row - root * root, 0)).collect();
    assert_eq!(first_values(HeapGame::Takes(TakeSet::SQUARES), 900), by_definition(900, squares));
}

#[test]
fn a_row_past_the_budget_is_refused_and_shorter_rows_still_work() {
    let game = HeapGame::Takes(TakeSet::from_amounts([5, 19, 80, 94, 99]).unwrap());
    let mut sequence = Sequence::new(game);
    assert_eq!(sequence.reach(MAX_ROW), Err(OutOfReach { longest: 5_000_000 }));
    assert_eq!(sequence.reach(5_000_000), Ok(()));
    assert!(sequence.reach(5_000_001).is_err());
    let mut squares = Sequence::new(HeapGame::Takes(TakeSet::SQUARES));
    assert_eq!(squares.reach(MAX_ROW), Err(OutOfReach { longest: 1_000_000 }));
}

#[test]
fn octal_codes_are_read_as_books_print_them() {
    for text in ["0.137", ".137", "·137", "0,137", " 0.13700 "] {
        assert_eq!(text.parse::<OctalCode>().unwrap().to_string(), "0.137");
    }
    assert_eq!("0.18".parse::<OctalCode>(), Err(OctalError::NotOctal('8')));
    assert_eq!("137".parse::<OctalCode>(), Err(OctalError::Start));
    assert_eq!("1.37".parse::<OctalCode>(), Err(OctalError::Start));
    assert_eq!("0.00".parse::<OctalCode>(), Err(OctalError::NoMove));
    assert!(format!("0.{}", "7".repeat(100)).parse::<OctalCode>().is_ok());
    assert_eq!(format!("0.{}", "7".repeat(101)).parse::<OctalCode>(), Err(OctalError::TooLong));
}

fn take_sets() -> impl Strategy<Value = Vec<u64>> {
    let range = (1..8u64, 0..8u64).prop_map(|(low, more)| (low..=low + more).collect());
    prop_oneof![range, prop::collection::vec(1..14u64, 1..5)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1901), failure_persistence: None, ..Default::default() })]

    #[test]
    fn take_sets_match_the_definition_far_past_their_period(amounts in take_sets()) {
        let takes = TakeSet::from_amounts(amounts.clone()).unwrap();
        let expected = by_definition(1500, |row| {
            amounts.iter().filter_map(|&take| Some((row.checked_sub(take as usize)?, 0))).collect()
        });
        let sequence = reached(HeapGame::Takes(takes.clone()), MAX_ROW);
        prop_assert_eq!(&(0..1500).map(|row| sequence.value(row)).collect::<Vec<_>>(), &expected);

        let Period { start, length } = sequence.period().unwrap();
        let repeats = |from: u64, by: u64| (from..700).all(|row| expected[row as usize] == expected[(row + by) as usize]);
        prop_assert!((1..length).all(|shorter| !repeats(start, shorter)));
        prop_assert!(start == 0 || !repeats(start - 1, length));

        for (row, wanted) in (0..60).flat_map(|row| (0..10).map(move |wanted| (row, wanted))) {
            let leaving: Vec<u64> = takes.within(row).filter(|take| expected[(row - take) as usize] == wanted).collect();
            prop_assert_eq!(sequence.takes_leaving(&takes, row, wanted).collect::<Vec<_>>(), leaving);
        }
    }

    #[test]
    fn octal_codes_match_the_definition(code in "[04]\\.[0-7]{0,3}[1-7]") {
        let digits: Vec<u32> = code.chars().filter_map(|digit| digit.to_digit(8)).collect();
        let expected = by_definition(260, |row| {
            let rests = digits.iter().enumerate().filter_map(|(take, &digit)| Some((row.checked_sub(take)?, digit)));
            let all = rests.flat_map(|(rest, digit)| (0..=rest / 2).map(move |left| (left, rest - left, digit)));
            all.filter(|&(a, b, digit)| digit >> (u32::from(a > 0) + u32::from(b > 0)) & 1 == 1)
                .map(|(a, b, _)| (a, b))
                .collect()
        });
        let sequence = reached(octal(&code), 260);
        prop_assert_eq!(&(0..260).map(|row| sequence.value(row)).collect::<Vec<_>>(), &expected);
        for (pieces, wanted) in [0, 1, 2, 9, 258, 259].into_iter().flat_map(|row| (0..8).map(move |wanted| (row, wanted))) {
            let leaving: Vec<u64> = (1..pieces).filter(|&left| expected[left as usize] ^ expected[(pieces - left) as usize] == wanted).collect();
            prop_assert_eq!(sequence.splits_leaving(pieces, wanted).collect::<Vec<_>>(), leaving);
        }
    }
}
