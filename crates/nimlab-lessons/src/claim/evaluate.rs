use nimlab_engine::{Board, Position, Setup};
use nimlab_play::{groups, reason::is_paired};
use nimlab_words::{Phrase, phrase};

use super::{Condition, Measure, Number, Operator, Relation};

/// A board as a claim sees it.
pub struct Rows<'a> {
    board: &'a Board,
    /// The rows that have pieces, smallest first.
    sorted: Board,
    order_matters: bool,
}

impl<'a> Rows<'a> {
    pub fn of(setup: &Setup, position: &'a Position) -> Self {
        let board = position.board();
        Self {
            board,
            sorted: board.clone().sorted(),
            order_matters: setup.rules().profile().order_matters,
        }
    }

    /// The sizes of the groups on the board, largest first.
    fn sizes(&self) -> impl Iterator<Item = u64> {
        groups::sizes(self.board.iter().fold(0, |all, row| all | row))
    }

    fn groups_of(&self, size: u64) -> i128 {
        self.board.iter().filter(|&row| row & size != 0).count() as i128
    }

    /// `size` is the size of group that [`Measure::Each`] stands for just now.
    fn measure(&self, measure: Measure, size: u64) -> i128 {
        let row = match measure {
            Measure::Total => return self.board.pieces() as i128,
            Measure::Rows => return self.sorted.len() as i128,
            Measure::NimSum => return groups::nim_sum(self.board).into(),
            Measure::Groups => return self.sizes().map(|size| self.groups_of(size)).sum(),
            Measure::Biggest => return self.groups_of(self.sizes().next().unwrap_or(0)),
            Measure::Each => return self.groups_of(size),
            Measure::Largest => self.sorted.last(),
            Measure::Smallest => self.sorted.first(),
            Measure::Row(index) if self.order_matters => self.board.get(index),
            Measure::Row(index) => self.sorted.iter().rev().nth(index),
        };
        row.copied().unwrap_or(0).into()
    }

    fn fault(&self, id: &'static str) -> Phrase {
        phrase!(id, board = if self.order_matters { self.board } else { &self.sorted })
    }
}

impl Condition {
    /// `and`, `or` and chains stop as soon as their answer is known, so `b > 0 and a mod b = 0` is safe.
    pub(super) fn holds(&self, rows: &Rows) -> Result<bool, Phrase> {
        let any_is = |parts: &[Self], wanted: bool| {
            let mut answers = parts.iter().map(|part| part.holds(rows));
            answers.find(|answer| *answer != Ok(!wanted)).transpose().map(|found| found.is_some())
        };
        match self {
            Self::Always(truth) => Ok(*truth),
            Self::Paired => Ok(is_paired(&rows.sorted)),
            Self::Not(inner) => Ok(!inner.holds(rows)?),
            Self::All(parts) => Ok(!any_is(parts, false)?),
            Self::Any(parts) => any_is(parts, true),
            Self::Chain(first, rest)
                if first.has_each() || rest.iter().any(|(_, next)| next.has_each()) =>
            {
                let mut answers = rows.sizes().map(|size| chain_holds(first, rest, rows, size));
                answers.find(|answer| *answer != Ok(true)).unwrap_or(Ok(true))
            }
            Self::Chain(first, rest) => chain_holds(first, rest, rows, 0),
        }
    }
}

fn chain_holds(
    first: &Number,
    rest: &[(Relation, Number)],
    rows: &Rows,
    size: u64,
) -> Result<bool, Phrase> {
    let mut left = first.value(rows, size)?;
    for (relation, next) in rest {
        let right = next.value(rows, size)?;
        if !relation.holds(left, right) {
            return Ok(false);
        }
        left = right;
    }
    Ok(true)
}

impl Relation {
    fn holds(self, left: i128, right: i128) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::More => left > right,
            Self::AtLeast => left >= right,
        }
    }
}

impl Number {
    fn has_each(&self) -> bool {
        match self {
            Self::Arithmetic(_, sides) => sides.iter().any(Self::has_each),
            other => *other == Self::Measure(Measure::Each),
        }
    }

    fn value(&self, rows: &Rows, size: u64) -> Result<i128, Phrase> {
        let (operator, left, right) = match self {
            Self::Literal(number) => return Ok(*number),
            Self::Measure(measure) => return Ok(rows.measure(*measure, size)),
            Self::Arithmetic(operator, sides) => {
                (operator, sides[0].value(rows, size)?, sides[1].value(rows, size)?)
            }
        };
        let result = match operator {
            Operator::Mod if right == 0 => return Err(rows.fault("claim-mod-zero-on")),
            Operator::Mod => left.checked_rem_euclid(right),
            Operator::Times => left.checked_mul(right),
            Operator::Plus => left.checked_add(right),
            Operator::Minus => left.checked_sub(right),
            Operator::Xor => Some(left ^ right),
        };
        result.ok_or_else(|| rows.fault("claim-overflow"))
    }
}
