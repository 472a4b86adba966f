//! The games that the quiz and the Lab set a pupil.

mod contest;

pub use contest::{StarterQuestion, who_should_start};
use nimlab_engine::Record;
use nimlab_play::{Idea, Known, Match, Table, games};
use nimlab_words::Phrase;

/// A game against the computer, with no hints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub game: Match,
    /// What is shown until the pupil has moved.
    pub intro: Vec<Phrase>,
    /// Whether only the pupil's first move is asked for.
    pub is_one_move: bool,
}

impl Challenge {
    /// A whole game.
    pub fn new(game: Match, intro: impl IntoIterator<Item = Phrase>) -> Self {
        Self { game, intro: intro.into_iter().collect(), is_one_move: false }
    }

    /// The table to play it at. It goes on from `saved` if that is this game, further on.
    pub fn table(&self, saved: &Match, seed: u64) -> Result<Table, Phrase> {
        let resumes = !self.is_one_move && saved.continues(&self.game);
        Ok(Table::new(if resumes { saved } else { &self.game }.clone(), seed)?.teaching())
    }

    /// The game at `table`, once the one move that was asked for has been made.
    pub fn answer_at(&self, table: &Table) -> Option<Record> {
        let has_moved = table.record().moves_made() > self.game.record.moves_made();
        (self.is_one_move && has_moved).then(|| table.record().clone())
    }

    /// Whether the pupil may switch the groups on and off.
    pub fn offers_groups(&self, known: Known) -> bool {
        !self.is_one_move
            && games::shows_groups(self.game.record.setup())
            && known.has(Idea::Groups)
    }
}
