//! Simulated pupils. They are written from the manual's table of ways, and share no code with the
//! quiz: they know a way only by its name, and a board only as a list of numbers.

use rand::{RngExt, seq::IndexedRandom};
use rand_pcg::Pcg64;

/// A row, counted from 0, and how many to take from it.
pub type Take = (usize, u64);

pub const NIM_WAYS: [&str; 14] = [
    "one-row",
    "equal-rows",
    "pairs",
    "1-2-3",
    "1-4-5",
    "groups",
    "even-total",
    "even-rows",
    "sum",
    "any-twin",
    "sequence",
    "takes-one",
    "takes-a-row",
    "random",
];
pub const COUNTING_WAYS: [&str; 7] =
    ["random", "takes-one", "takes-most", "last-move", "even-total", "first-safe", "multiples"];

/// What a pupil does by mistake, on one move in ten.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    Never,
    AnyMove,
    TakesOne,
    OffByOne,
    WrongRow,
}

/// How a pupil picks among moves that they like equally.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tie {
    Any,
    /// Any row, and then any amount.
    AnyRow,
    /// Any amount from the longest row.
    LongestRow,
    /// The top row, and the least from it.
    First,
    /// The bottom row, and the most from it.
    Last,
    Fewest,
    Most,
}

#[derive(Clone, Copy, Debug)]
pub struct Pupil {
    pub way: &'static str,
    pub slip: Slip,
    pub tie: Tie,
    /// In a game of one row, the most that may be taken.
    pub most: Option<u64>,
}

impl Pupil {
    /// Whether the tie-break makes every move one of another way. Always taking the fewest, with
    /// nothing else in mind, simply is `takes-one`.
    pub fn has_become_another(&self) -> bool {
        match self.tie {
            Tie::First | Tie::Fewest => self.way == "random",
            Tie::Last | Tie::Most => ["random", "one-row", "last-move"].contains(&self.way),
            Tie::Any | Tie::AnyRow | Tie::LongestRow => false,
        }
    }

    pub fn answer(&self, board: &[u64], rng: &mut Pcg64) -> Take {
        let mut legal = Vec::new();
        for (row, &pieces) in board.iter().enumerate() {
            legal.extend((1..=pieces.min(self.most.unwrap_or(pieces))).map(|amount| (row, amount)));
        }
        let (row, amount) = self.break_tie(self.liked(board, &legal), board, rng);
        if rng.random_range(0..10) > 0 {
            return (row, amount);
        }
        legal.retain(|&(other_row, other)| match self.slip {
            Slip::Never => false,
            Slip::AnyMove => true,
            Slip::TakesOne => other == 1,
            Slip::OffByOne => other_row == row && other.abs_diff(amount) == 1,
            Slip::WrongRow => other_row != row && other == amount.min(board[other_row]),
        });
        *legal.choose(rng).unwrap_or(&(row, amount))
    }

    fn liked(&self, board: &[u64], legal: &[Take]) -> Vec<Take> {
        let those = |test: &dyn Fn(Take) -> bool| -> Vec<Take> {
            legal.iter().copied().filter(|&take| test(take)).collect()
        };
        let last_piece = those(&|take| left_by(board, take).is_empty());
        let liked = match self.way {
            "random" => Vec::new(),
            "takes-one" => those(&|(_, amount)| amount == 1),
            "takes-a-row" => those(&|(row, amount)| amount == board[row]),
            "takes-most" => legal[legal.len() - 1..].to_vec(),
            "odd-singles" | "last-piece-loses" => {
                those(&|take| self.likes_to_leave(&left_by(board, take)))
            }
            _ if !last_piece.is_empty() => last_piece,
            _ => those(&|take| self.likes_to_leave(&left_by(board, take))),
        };
        if liked.is_empty() { legal.to_vec() } else { liked }
    }

    fn likes_to_leave(&self, rows: &[u64]) -> bool {
        let count = |size: u64| rows.iter().filter(|&&row| row == size).count();
        let (total, longest) = (rows.iter().sum::<u64>(), *rows.iter().max().unwrap_or(&0));
        let odd_ones: Vec<u64> = (1..=longest).filter(|&size| count(size) % 2 == 1).collect();
        let is_run =
            || rows.len() == 3 && (0..3).all(|down| longest > down && count(longest - down) == 1);
        let table = [[1, 2, 3], [1, 4, 5], [1, 6, 7], [2, 4, 6], [2, 5, 7], [3, 4, 7], [3, 5, 6]];
        let is_in_table = || odd_ones.is_empty() || table.iter().any(|safe| odd_ones == safe);
        match self.way {
            "one-row" | "last-move" => false,
            "equal-rows" => rows.len() == 2 && rows[0] == rows[1],
            "pairs" => odd_ones.is_empty(),
            "1-2-3" => odd_ones.is_empty() || odd_ones == [1, 2, 3],
            "1-4-5" => odd_ones.is_empty() || odd_ones == [1, 2, 3] || odd_ones == [1, 4, 5],
            "third-rows" => is_in_table(),
            "stand-ins" => {
                let (longest, others) = odd_ones.split_last().unwrap_or((&0, &[]));
                is_in_table()
                    || (others.iter().all(|row| row.is_power_of_two())
                        && others.iter().sum::<u64>() == *longest)
            }
            "odd-singles" => longest == 1 && total % 2 == 1,
            "last-piece-loses" if longest == 1 => total % 2 == 1,
            "groups" | "last-piece-loses" => [1, 2, 4, 8, 16, 32]
                .iter()
                .all(|size| rows.iter().map(|row| row / size).sum::<u64>() % 2 == 0),
            "threes" => total % 3 == 0,
            "fours" => total % 4 == 0,
            "tens" => total % 10 == 0,
            "even-total" => total % 2 == 0,
            "even-rows" => rows.len().is_multiple_of(2),
            "sum" => longest == total - longest,
            "any-twin" => rows.iter().any(|&row| count(row) > 1),
            "sequence" => odd_ones.is_empty() || is_run(),
            "first-safe" => total == self.most.unwrap() + 1,
            "multiples" => total % (self.most.unwrap() + 1) == 0,
            unknown => panic!("no pupil plays as {unknown}"),
        }
    }

    fn break_tie(&self, mut liked: Vec<Take>, board: &[u64], rng: &mut Pcg64) -> Take {
        let mut rows: Vec<usize> = liked.iter().map(|take| take.0).collect();
        rows.dedup();
        let row = match self.tie {
            Tie::Any => return *liked.choose(rng).unwrap(),
            Tie::First => return liked[0],
            Tie::Last => return liked[liked.len() - 1],
            Tie::Fewest => return liked.into_iter().min_by_key(|take| take.1).unwrap(),
            Tie::Most => return liked.into_iter().max_by_key(|take| take.1).unwrap(),
            Tie::AnyRow => *rows.choose(rng).unwrap(),
            Tie::LongestRow => rows.into_iter().max_by_key(|&row| board[row]).unwrap(),
        };
        liked.retain(|take| take.0 == row);
        *liked.choose(rng).unwrap()
    }
}

fn left_by(board: &[u64], (row, amount): Take) -> Vec<u64> {
    let mut rows = board.to_vec();
    rows[row] -= amount;
    rows.retain(|&pieces| pieces > 0);
    rows
}
