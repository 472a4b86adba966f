use std::cmp::Reverse;

use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{Ending, Game, Solver, TooLarge};

/// A longer move list is sampled.
const MOVES_WEIGHED: usize = 320;
/// The most winning moves that are fetched to compare or to choose from.
const WINS_WEIGHED: usize = 24;

/// The four computer opponents. They differ in how far ahead they see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Sees only a win in one move.
    #[default]
    One = 1,
    /// Also sees when a move would give the other player such a win.
    Two,
    /// Sees wins and losses up to three turns away.
    Three,
    /// Perfect.
    Four,
}

impl Level {
    /// From weakest to strongest.
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Three, Self::Four];

    /// The level with this number, from 1 to 4.
    pub fn numbered(number: u64) -> Option<Self> {
        Self::ALL.into_iter().find(|&level| level as u64 == number)
    }

    /// This opponent's move, or `None` if the game is over. Equal moves are chosen among by `rng`.
    pub fn choose<G: Game>(
        self,
        position: &G,
        solver: &mut Solver<G>,
        rng: &mut dyn Rng,
    ) -> Result<Option<G::Move>, TooLarge> {
        let mut sight = Sight { solver };
        // In turns of one player: how far away it sees its own win, and the other's.
        let (wins_seen, losses_seen) = match self {
            Self::One => (1, 0),
            Self::Two => (1, 1),
            Self::Three => (3, 3),
            Self::Four => return sight.perfect_move(position, rng),
        };
        if let Some(chosen) = sight.quickest_win(position, wins_seen, rng)? {
            return Ok(Some(chosen));
        }
        let candidates = candidates(position, rng);
        for turns in (0..=losses_seen).rev() {
            for (chosen, after) in &candidates {
                if !sight.mover_wins_within(after, turns)? {
                    return Ok(Some(chosen.clone()));
                }
            }
        }
        Ok(candidates.into_iter().next().map(|(chosen, _)| chosen))
    }
}

/// Moves with their results, shuffled: all of them, or a sample of a long list.
fn candidates<G: Game>(position: &G, rng: &mut dyn Rng) -> Vec<(G::Move, G)> {
    let mut moves: Vec<G::Move> = position.moves().take(MOVES_WEIGHED + 1).collect();
    if moves.len() > MOVES_WEIGHED {
        // Lists start with the smallest moves, which a random sample would hardly ever meet.
        moves.truncate(2);
        moves.extend((0..MOVES_WEIGHED / 4).filter_map(|_| position.random_move(rng)));
    }
    moves.shuffle(rng);
    with_results(position, moves)
}

fn with_results<G: Game>(position: &G, moves: Vec<G::Move>) -> Vec<(G::Move, G)> {
    moves
        .into_iter()
        .filter_map(|chosen| position.play(&chosen).ok().map(|after| (chosen, after)))
        .collect()
}

/// Looks a few turns ahead. The solver only spares it trying moves that cannot win.
struct Sight<'a, G> {
    solver: &'a mut Solver<G>,
}

impl<G: Game> Sight<'_, G> {
    fn perfect_move(
        &mut self,
        position: &G,
        rng: &mut dyn Rng,
    ) -> Result<Option<G::Move>, TooLarge> {
        if let Some(chosen) = self.quickest_win(position, 1, rng)? {
            return Ok(Some(chosen));
        }
        if let Some(chosen) = self.solver.winning_moves(position, MOVES_WEIGHED)?.choose(rng) {
            return Ok(Some(chosen.clone()));
        }
        // Lost: keep the game long even against the best reply, then leave few such replies among many.
        let mut best = None;
        for (chosen, after) in candidates(position, rng) {
            let replies = self.wins(&after)?;
            let length = replies.first().map(|(_, left)| left.size());
            let rank = (length, Reverse(replies.len()), after.moves().take(WINS_WEIGHED).count());
            if best.as_ref().is_none_or(|(best_rank, _)| rank > *best_rank) {
                best = Some((rank, chosen));
            }
        }
        Ok(best.map(|(_, chosen)| chosen))
    }

    /// Winning moves with their results, smallest result first.
    fn wins(&mut self, position: &G) -> Result<Vec<(G::Move, G)>, TooLarge> {
        let mut wins = with_results(position, self.solver.winning_moves(position, WINS_WEIGHED)?);
        wins.sort_by_key(|(_, after)| after.size());
        Ok(wins)
    }

    fn quickest_win(
        &mut self,
        position: &G,
        turns: u8,
        rng: &mut dyn Rng,
    ) -> Result<Option<G::Move>, TooLarge> {
        let mut wins = self.wins(position)?;
        wins.shuffle(rng);
        for turns in 1..=turns {
            for (chosen, after) in &wins {
                if self.leaver_wins_within(after, turns - 1)? {
                    return Ok(Some(chosen.clone()));
                }
            }
        }
        Ok(None)
    }

    fn mover_wins_within(&mut self, position: &G, turns: u8) -> Result<bool, TooLarge> {
        if position.is_over() {
            return Ok(self.solver.ending() == Ending::LastMoveLoses);
        }
        if turns == 0 {
            return Ok(false);
        }
        // A quick win leaves little, so the two smallest results are the ones to try.
        for (_, after) in self.wins(position)?.iter().take(2) {
            if self.leaver_wins_within(after, turns - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether whoever left the safe `position` needs at most `turns` more.
    fn leaver_wins_within(&mut self, position: &G, turns: u8) -> Result<bool, TooLarge> {
        for reply in position.moves().take(WINS_WEIGHED) {
            let Ok(after) = position.play(&reply) else { continue };
            if !self.mover_wins_within(&after, turns)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
