//! How likely each move is, from a pupil with a given way and habit.
//!
//! A habit is how a pupil picks among the moves that their way allows. Nobody is told theirs, but
//! without habits a child who takes one piece whenever they see nothing better would be mistaken
//! for one who always takes one.

use super::{TakeGame, Way, outcome::Outcome};

/// A number for each habit: picks any, takes the fewest, takes the most.
pub(super) type PerHabit = [f32; 3];

/// How often a pupil makes any move at all, whatever their way.
pub(super) const SLIP: f32 = 0.1;
/// How often a pupil with a habit picks any move that their way allows.
const LAPSE: f32 = 0.15;

/// How likely `way` is to come with each habit, before any move.
pub(super) fn shares(way: Way) -> PerHabit {
    // A habit can turn a way into another one, which then has the better claim to the moves.
    match way {
        Way::Random => [1.0, 0.0, 0.0],
        Way::OneRow | Way::LastMove => [0.8, 0.2, 0.0],
        _ => [0.6, 0.2, 0.2],
    }
}

/// The chance of each of the moves from one board. Those of the first move come first, in the order
/// of `ways`.
pub(super) fn chances(game: &TakeGame, ways: &[Way], moves: &[Outcome]) -> Vec<PerHabit> {
    let slip = SLIP / moves.len() as f32;
    let mut chances = vec![[slip; 3]; moves.len() * ways.len()];
    for (column, way) in ways.iter().enumerate() {
        let choices = way.choices(game, moves);
        let (mut count, mut fewest, mut most) = (0.0, Extreme::NONE, Extreme::NONE);
        for (one, _) in moves.iter().zip(&choices).filter(|(_, is_chosen)| **is_chosen) {
            count += 1.0;
            fewest.see(one.take.amount, u64::lt);
            most.see(one.take.amount, u64::gt);
        }
        for (index, one) in moves.iter().enumerate().filter(|(index, _)| choices[*index]) {
            let any = (1.0 - SLIP) / count;
            let by = |extreme: &Extreme| {
                LAPSE * any + (1.0 - LAPSE) * (1.0 - SLIP) * extreme.share(one.take.amount)
            };
            chances[index * ways.len() + column] =
                [slip + any, slip + by(&fewest), slip + by(&most)];
        }
    }
    chances
}

/// The smallest or the largest amount among some moves, and how many of them take it.
struct Extreme {
    amount: u64,
    moves: f32,
}

impl Extreme {
    const NONE: Self = Self { amount: 0, moves: 0.0 };

    fn see(&mut self, amount: u64, goes_further: fn(&u64, &u64) -> bool) {
        if self.amount == 0 || goes_further(&amount, &self.amount) {
            *self = Self { amount, moves: 0.0 };
        }
        self.moves += f32::from(amount == self.amount);
    }

    fn share(&self, amount: u64) -> f32 {
        if amount == self.amount { 1.0 / self.moves } else { 0.0 }
    }
}
