//! Moves that nobody at this screen makes: the computer's, and those that a class server reports.
//! Each takes two steps, so that a child can follow it.

use nimlab_engine::{Level, Move, Player};
use nimlab_words::Phrase;

use super::{Table, Ticket};
use crate::{Against, Character, Match, Side, limits::SEARCH_STEP, reason::pairing_move};

/// A screen that has missed more moves than this jumps to the present board.
const MOST_MOVES_REPLAYED: usize = 2;

impl Table {
    /// Catches up with a `game` that a class server or a stage of Learn decides.
    pub fn follow(&mut self, game: &Match) {
        let shown = self.record().moves_made();
        let goes_on = game.players == self.players()
            && game.record.moves_made() <= shown + MOST_MOVES_REPLAYED
            && game.record.up_to(shown) == *self.record();
        self.coming.clear();
        if !goes_on {
            self.game = game.clone();
            return self.rewind_to(usize::MAX);
        }
        for (index, (_, chosen, _)) in game.record.turns().enumerate().skip(shown) {
            let side = self.players().side_of(Player::making(index));
            if index == shown && self.players().is_you(side) {
                self.show(chosen.clone());
            } else {
                self.coming.push_back(chosen.clone());
            }
        }
    }

    /// Whether the next step should follow a pause for thought. A search goes on at once.
    pub fn opponent_thinks(&self) -> bool {
        let mover = self.to_move().map(|side| self.players().at(side));
        !self.turn.searching && matches!(mover, Some(Character::Computer(_)))
    }

    /// The ticket for the computer's next step, if it has the move.
    pub fn computer_ticket(&self) -> Option<Ticket> {
        let has_move = match self.players().against {
            Against::Remote { .. } => !self.coming.is_empty(),
            _ => self.to_move().is_some() && !self.awaits_person(),
        };
        has_move.then_some(self.ticket)
    }

    /// The computer's first step lifts its pieces, and its second takes them.
    pub fn computer_step(&mut self, ticket: Ticket) -> Result<(), Phrase> {
        if self.computer_ticket() != Some(ticket) {
            return Ok(());
        }
        if let Some(planned) = self.turn.planned.take() {
            self.coming.pop_front();
            self.apply(planned);
            return Ok(());
        }
        let Some(level) = self.players().computer_at(Side::Far).filter(|_| self.coming.is_empty())
        else {
            self.plan(self.coming.front().cloned());
            return Ok(());
        };
        self.turn.searching = !self.is_prepared()?;
        if self.turn.searching {
            self.ticket.0 = self.ticket.0.wrapping_add(1);
            return Ok(());
        }
        let mut planned =
            level.choose(self.game.record.position(), &mut self.solver, &mut self.rng)?;
        if self.teaches && level == Level::Four {
            planned = pairing_move(self.game.record.position(), &mut self.solver)?.or(planned);
        }
        self.plan(planned);
        Ok(())
    }

    fn plan(&mut self, planned: Option<Move>) {
        self.next_turn();
        self.lift(planned.as_ref());
        self.turn.planned = planned;
    }

    /// Searches a little, and says whether a move or a hint would now come at once.
    pub fn is_prepared(&mut self) -> Result<bool, Phrase> {
        Ok(self.solver.prepare_to_choose(self.game.record.position(), SEARCH_STEP)?)
    }

    /// Whether the computer has lifted its pieces and not yet taken them.
    pub fn computer_has_lifted(&self) -> bool {
        self.turn.planned.is_some()
    }

    pub fn computer_moved_last(&self) -> bool {
        let last_mover = self.players().side_of(self.record().to_move().other());
        self.record().moves_made() > 0 && !self.players().is_here(last_mover)
    }
}
