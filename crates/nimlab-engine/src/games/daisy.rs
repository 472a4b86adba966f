//! Daisy.

use itertools::Either;
use nimlab_values::TakeSet;
use rand::{Rng, RngExt};

use super::octal::Octal;
use crate::{
    Board, Ending, Family, Flag, Game, Illegal, Look, Profile, Query, SetupError, Shortcut, Span,
    TooLarge, Working, moves::Cut,
};

/// Kayles that starts from a ring. The first move opens the ring into a row, which begins with
/// the petal after those taken.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Daisy {
    rows: Octal,
    closed: bool,
}

impl Daisy {
    /// The number of petals, while they still form a ring.
    pub fn ring(&self) -> Option<u64> {
        self.board().first().copied().filter(|_| self.closed)
    }

    fn open(rows: Octal) -> Self {
        Self { rows, closed: false }
    }
}

impl Game for Daisy {
    type Move = Cut;

    fn moves(&self) -> impl Iterator<Item = Cut> {
        let Some(petals) = self.ring() else { return Either::Left(self.rows.moves()) };
        Either::Right(
            (1..=petals.min(2)).flat_map(move |amount| {
                (0..petals).map(move |first| Cut { row: 0, amount, first })
            }),
        )
    }

    fn play(&self, cut: &Cut) -> Result<Self, Illegal> {
        let Some(petals) = self.ring() else { return self.rows.play(cut).map(Self::open) };
        let mut board = self.board().clone();
        board.take(cut.row, cut.amount)?;
        if cut.amount > 2 {
            return Err(Illegal::Amount { allowed: TakeSet::up_to(2) });
        }
        if cut.first >= petals {
            return Err(Illegal::TooMany { row: 0, holds: petals });
        }
        Ok(Self::open(Octal::kayles(board)))
    }

    fn size(&self) -> u128 {
        self.rows.size()
    }

    fn simplest(self) -> Self {
        Self { rows: self.rows.simplest(), ..self }
    }

    fn options(&self) -> impl Iterator<Item = Self> {
        let Some(petals) = self.ring() else {
            return Either::Left(self.rows.options().map(Self::open));
        };
        Either::Right(
            (1..=petals.min(2))
                .map(move |amount| Self::open(Octal::kayles([petals - amount].into()).simplest())),
        )
    }

    fn random_move(&self, rng: &mut dyn Rng) -> Option<Cut> {
        let Some(petals @ 1..) = self.ring() else { return self.rows.random_move(rng) };
        Some(Cut {
            row: 0,
            amount: rng.random_range(1..=petals.min(2)),
            first: rng.random_range(0..petals),
        })
    }

    /// A Kayles row is never safe, as the next player splits it into equal halves and copies.
    /// So the ring is won only by taking all of it.
    fn shortcut(&self, query: &mut Query) -> Shortcut<Cut> {
        match self.ring().filter(|_| query.ending == Ending::LastMoveWins) {
            Some(amount @ (1 | 2)) => {
                Ok(Some([Cut { row: 0, amount, first: 0 }].into_iter().take(query.most).collect()))
            }
            Some(_) => Ok(Some(Vec::new())),
            None => self.rows.shortcut(query),
        }
    }
}

impl Family for Daisy {
    const PROFILES: &'static [Profile] = &[Profile {
        name: "daisy",
        age: 7,
        preset: "board=11",
        flags: &[Flag::Misere],
        look: Look::Petals,
        order_matters: false,
        span: Span::Reached,
        start: |board, _| {
            SetupError::unless_rows(&board, 1)
                .map(|()| Self { rows: Octal::kayles(board), closed: true }.into())
        },
    }];

    fn board(&self) -> &Board {
        self.rows.board()
    }

    fn is_ring(&self) -> bool {
        self.ring().is_some()
    }

    fn continues_as(&self) -> Option<&'static str> {
        self.ring().is_none().then_some("kayles")
    }

    fn always_clears(&self) -> bool {
        true
    }

    fn working(&self, query: &mut Query) -> Result<Working, TooLarge> {
        match query.ending {
            Ending::LastMoveWins if self.closed => Ok(Working::Rule("ring")),
            _ => self.rows.working(query),
        }
    }
}
