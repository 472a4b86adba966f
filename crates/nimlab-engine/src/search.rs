use rustc_hash::FxHashMap;

use crate::{Ending, Game, TooLarge};

/// A search gives up after looking at this many moves.
const MOST_MOVES: u64 = 60_000_000;
/// A search gives up when it would hold this many positions.
const MOST_POSITIONS: usize = 3_000_000;

/// Works backwards from the end of a game, and remembers what it has settled.
pub(crate) struct Search<G> {
    ending: Ending,
    safe: Settled<G>,
    /// The moves looked at so far, in all searches.
    pub(crate) clock: u64,
}

/// Whether each settled position is safe.
struct Settled<G> {
    /// A `u128` would be padded to twice the size.
    packed: FxHashMap<[u64; 2], bool>,
    whole: FxHashMap<G, bool>,
}

impl<G: Game> Settled<G> {
    fn new() -> Self {
        Self { packed: FxHashMap::default(), whole: FxHashMap::default() }
    }

    fn key(position: &G) -> Option<[u64; 2]> {
        position.packed().map(|number| [(number >> 64) as u64, number as u64])
    }

    fn len(&self) -> usize {
        self.packed.len() + self.whole.len()
    }

    fn get(&self, position: &G) -> Option<bool> {
        Self::key(position)
            .map_or_else(|| self.whole.get(position), |key| self.packed.get(&key))
            .copied()
    }

    fn insert(&mut self, position: G, safe: bool) {
        match Self::key(&position) {
            Some(key) => self.packed.insert(key, safe),
            None => self.whole.insert(position, safe),
        };
    }
}

/// The positions that wait for their unsettled options, which are tried from the back. It is
/// explicit, since a game can be deeper than the call stack.
struct Stack<G> {
    open: Vec<(G, Vec<G>)>,
    waiting: usize,
    deadline: u64,
}

impl<G: Game> Search<G> {
    pub(crate) fn new(ending: Ending) -> Self {
        Self { ending, safe: Settled::new(), clock: 0 }
    }

    pub(crate) fn is_safe(&mut self, position: G) -> Result<bool, TooLarge> {
        self.settle(position, u64::MAX)?.ok_or(TooLarge::Search { most: MOST_MOVES })
    }

    /// Whether `position` is safe, or `None` if the clock passes `pause_at` first. Each call
    /// settles something and keeps it, so calling again goes on from there.
    pub(crate) fn settle(&mut self, position: G, pause_at: u64) -> Result<Option<bool>, TooLarge> {
        let root = position.simplest();
        if let Some(safe) = self.safe.get(&root) {
            return Ok(Some(safe));
        }
        if self.safe.len() > MOST_POSITIONS / 2 {
            self.safe = Settled::new();
        }
        let settled_before = self.safe.len();
        let mut stack = Stack { open: Vec::new(), waiting: 0, deadline: self.clock + MOST_MOVES };
        self.open(root.clone(), &mut stack)?;
        while let Some((position, unsettled)) = stack.open.last_mut() {
            match unsettled.last().map(|option| (option, self.safe.get(option))) {
                Some((_, None)) if self.clock > pause_at && self.safe.len() > settled_before => {
                    return Ok(None);
                }
                Some((option, None)) => self.open(option.clone(), &mut stack)?,
                Some((_, Some(false))) => {
                    unsettled.pop();
                    stack.waiting -= 1;
                }
                // Either a safe option is found, or none is left to try.
                Some((_, Some(true))) | None => {
                    self.safe.insert(position.clone(), unsettled.is_empty());
                    stack.waiting -= unsettled.len();
                    stack.open.pop();
                }
            }
        }
        Ok(self.safe.get(&root))
    }

    /// Settles `position` if what is known is enough, and otherwise puts it on the stack.
    fn open(&mut self, position: G, stack: &mut Stack<G>) -> Result<(), TooLarge> {
        let mut unsettled = Vec::new();
        let mut safe = self.ending == Ending::LastMoveWins;
        for option in position.options() {
            self.clock += 1;
            if self.clock > stack.deadline
                || self.safe.len() + stack.waiting + unsettled.len() > MOST_POSITIONS
            {
                return Err(TooLarge::Search { most: MOST_MOVES });
            }
            let known = self.safe.get(&option);
            safe = known != Some(true);
            match known {
                Some(true) => break,
                Some(false) => {}
                None => unsettled.push(option),
            }
        }
        if safe && !unsettled.is_empty() {
            stack.waiting += unsettled.len();
            stack.open.push((position, unsettled));
        } else {
            self.safe.insert(position, safe);
        }
        Ok(())
    }
}
