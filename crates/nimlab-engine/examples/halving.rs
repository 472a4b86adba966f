//! A new game, written and solved: take at least one piece, but no more than half of them.

use nimlab_engine::{Ending, Game, Illegal, Solver, TooLarge};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Halving(u64);

impl Game for Halving {
    type Move = u64;

    fn moves(&self) -> impl Iterator<Item = u64> {
        1..=self.0 / 2
    }

    fn play(&self, &amount: &u64) -> Result<Self, Illegal> {
        match amount {
            0 => Err(Illegal::Nothing),
            _ if amount > self.0 / 2 => Err(Illegal::AtMost { most: self.0 / 2 }),
            _ => Ok(Self(self.0 - amount)),
        }
    }

    fn size(&self) -> u128 {
        self.0.into()
    }
}

fn main() -> Result<(), TooLarge> {
    let mut solver = Solver::new(Ending::LastMoveWins);
    for pieces in 1..=100 {
        if solver.is_safe(&Halving(pieces))? {
            println!("{pieces} is safe to leave");
        }
    }
    Ok(())
}
