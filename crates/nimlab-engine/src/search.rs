use rustc_hash::FxHashMap;

use crate::{Ending, Game, TooLarge};

/// A search gives up after looking at this many moves.
const MOST_MOVES: u64 = 30_000_000;
/// A search gives up when it would hold this many positions.
const MOST_POSITIONS: usize = 3_000_000;

/// Works backwards from the end of a game, and remembers what it has settled.
pub(crate) struct Search<G> {
    ending: Ending,
    safe: FxHashMap<G, bool>,
}

/// A position that waits for its unsettled options, which are tried from the back.
struct Open<G> {
    position: G,
    unsettled: Vec<G>,
}

impl<G: Game> Search<G> {
    pub(crate) fn new(ending: Ending) -> Self {
        Self { ending, safe: FxHashMap::default() }
    }

    pub(crate) fn is_safe(&mut self, position: G) -> Result<bool, TooLarge> {
        let safe = self.settle(position, MOST_MOVES);
        safe.ok_or(TooLarge::Search { most: MOST_MOVES })
    }

    /// Whether `position` is safe, unless that takes more than about `budget` moves to find out.
    /// What was settled on the way is kept, so a second call goes on from there.
    pub(crate) fn settle(&mut self, position: G, budget: u64) -> Option<bool> {
        let root = position.simplest();
        if let Some(&safe) = self.safe.get(&root) {
            return Some(safe);
        }
        if self.safe.len() > MOST_POSITIONS / 2 {
            self.safe.clear();
        }
        let mut effort = Effort { moves: 0, waiting: 0 };
        // An explicit stack, since a game can be deeper than the call stack.
        let mut stack = Vec::new();
        stack.extend(self.open(root.clone(), &mut effort)?);
        while let Some(top) = stack.last_mut() {
            let safe = match top.unsettled.last().map(|option| (option, self.safe.get(option))) {
                None => true,
                Some((_, Some(true))) => false,
                Some((_, Some(false))) => {
                    top.unsettled.pop();
                    effort.waiting -= 1;
                    continue;
                }
                Some(_) if effort.moves > budget => return None,
                Some((option, None)) => {
                    let option = option.clone();
                    stack.extend(self.open(option, &mut effort)?);
                    continue;
                }
            };
            let Open { position, unsettled } = stack.pop()?;
            effort.waiting -= unsettled.len();
            self.safe.insert(position, safe);
        }
        self.safe.get(&root).copied()
    }

    /// Settles `position` if what is known is enough, and otherwise says what it waits for.
    /// The outer `None` means that memory or the most moves ran out.
    fn open(&mut self, position: G, effort: &mut Effort) -> Option<Option<Open<G>>> {
        let mut unsettled = Vec::new();
        let mut safe = self.ending == Ending::LastMoveWins;
        for option in position.options() {
            effort.moves += 1;
            if effort.moves > MOST_MOVES
                || self.safe.len() + effort.waiting + unsettled.len() > MOST_POSITIONS
            {
                return None;
            }
            let known = self.safe.get(&option).copied();
            safe = known != Some(true);
            match known {
                Some(true) => break,
                Some(false) => {}
                None => unsettled.push(option),
            }
        }
        if !safe || unsettled.is_empty() {
            self.safe.insert(position, safe);
            return Some(None);
        }
        effort.waiting += unsettled.len();
        Some(Some(Open { position, unsettled }))
    }
}

struct Effort {
    moves: u64,
    waiting: usize,
}
