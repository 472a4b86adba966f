use nimlab_values::HeapGame;

use crate::{
    Board, Flag, Game, Options, Position, Query, SetupError, TooLarge, Working, moves::Notation,
};

/// A [`Game`] that the [`catalogue`](crate::catalogue) can offer by name.
pub trait Family: Game<Move: Notation> {
    /// The games that this type plays.
    const PROFILES: &'static [Profile];

    /// The rows as they are written.
    fn board(&self) -> &Board;

    /// Whether the legal moves depend on the move before, so that a board alone says too little.
    fn remembers(&self) -> bool {
        false
    }

    /// Whether play always goes on until no piece is left, so that the last move is the last piece.
    fn always_clears(&self) -> bool {
        false
    }

    /// Whether the board is one closed ring, whose last piece is next to its first.
    fn is_ring(&self) -> bool {
        false
    }

    /// The most that may be taken now, where that changes from move to move.
    fn most_to_take(&self) -> Option<u64> {
        None
    }

    /// The game that this position now belongs to, if play has turned it into another.
    fn continues_as(&self) -> Option<&'static str> {
        None
    }

    /// The rule for one row, if the game is played on rows that each have a nim-value.
    fn heap_game(&self) -> Option<HeapGame> {
        None
    }

    /// The arithmetic behind [`Game::shortcut`].
    fn working(&self, _query: &mut Query) -> Result<Working, TooLarge> {
        Ok(Working::Backwards)
    }
}

/// What the catalogue knows of a game.
#[derive(Debug)]
pub struct Profile {
    /// Its name after `--game`.
    pub name: &'static str,
    /// The age from which children enjoy it.
    pub age: u8,
    /// Its usual board and options, in their text form.
    pub preset: &'static str,
    /// The flags that have a meaning in it, beside the game and the board.
    pub flags: &'static [Flag],
    /// What its pieces are.
    pub look: Look,
    /// Whether two boards with the same rows in another order are different games.
    pub order_matters: bool,
    /// The boards that belong to a given board.
    pub span: Span,
    /// Checks a board, and gives the first position.
    pub start: fn(Board, &Options) -> Result<Position, SetupError>,
}

impl PartialEq for Profile {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Profile {}

/// What a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Counters in trays.
    Counters,
    /// Pins that leave gaps where they fall.
    Pins,
    /// Blocks in rows that break apart.
    Blocks,
    /// A ring of petals.
    Petals,
    /// Animals in pens.
    Animals,
    /// Counters on stairs, the first row lowest.
    Stairs,
    /// A bar of chocolate.
    Chocolate,
    /// A calculator and a number line.
    Calculator,
}

/// Which boards are listed for a given board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// All that fit inside it.
    Inside,
    /// Itself and all that play can reach.
    Reached,
}
