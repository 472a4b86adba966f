use divan::{Bencher, black_box};
use nimlab_engine::{Board, Level, Setup, Solver};
use rand::SeedableRng;
use rand_pcg::Pcg64;

const GAMES: [&str; 6] = [
    "board=3-4-5",
    "board=30-29-17-23-9-28-30-11-26-19",
    "game=moore&board=30-29-17-23-9-28-30-11-26-19",
    "game=kayles&board=1000000007",
    "game=number-pad",
    "game=chomp&board=8-8-8-8-8-8",
];

fn main() {
    divan::main();
}

#[divan::bench]
fn read_a_board() -> Board {
    black_box("3, 4, 5").parse().unwrap()
}

#[divan::bench(args = GAMES)]
fn solve_from_nothing(bencher: Bencher, game: &str) {
    let setup: Setup = game.parse().unwrap();
    bencher.bench(|| {
        Solver::new(setup.ending()).winning_moves(black_box(setup.start()), 1000).unwrap()
    });
}

#[divan::bench(args = GAMES)]
fn perfect_move_with_a_warm_solver(bencher: Bencher, game: &str) {
    let setup: Setup = game.parse().unwrap();
    let (solver, rng) = (&mut Solver::new(setup.ending()), &mut Pcg64::seed_from_u64(1));
    bencher.bench_local(|| Level::Four.choose(black_box(setup.start()), solver, rng).unwrap());
}
