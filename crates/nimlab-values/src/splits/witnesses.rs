//! A move that takes one row to a value is a *witness* of that value, and is likely to take many
//! other rows there too.

use super::{
    moves::Move,
    row_sets::{Probe, RowSet, RowSets},
};
use crate::{cell::Cell, machine::VECTOR_GAIN};

/// No list of witnesses grows longer than this.
const MOST: usize = if cfg!(test) { 16 } else { 512 };
/// One witness is forgotten in this many blocks, so that the lists follow a changing pattern.
const BLOCKS_TO_FORGET: usize = 2;

/// The witnesses of one value.
#[derive(Clone, Debug, Default)]
pub(super) struct Witnesses {
    /// By their [`Probe::shift`], oldest first.
    near: [Vec<Probe>; 8],
    /// Those that look further back than the bit sets do, roughly the best first.
    far: Vec<Move>,
}

impl Witnesses {
    /// Removes the rows that the near witnesses serve from those `open` in `block`.
    pub(super) fn strike(
        &mut self,
        open: &mut RowSet,
        having: &RowSets,
        block: usize,
        work: &mut usize,
    ) {
        let fading = &mut self.near[block / BLOCKS_TO_FORGET % 8];
        if block.is_multiple_of(BLOCKS_TO_FORGET) && fading.len() > 1 {
            fading.remove(0);
        }
        for probes in self.near.iter().filter(|probes| !probes.is_empty()) {
            if open.is_empty() {
                break;
            }
            having.strike(open, block, probes);
            *work += (4 + probes.len()) * 40 / VECTOR_GAIN;
        }
    }

    /// Whether a far witness takes `row` to `value`.
    pub(super) fn serves_from_afar<C: Cell>(
        &mut self,
        values: &[C],
        row: usize,
        value: usize,
        work: &mut usize,
    ) -> bool {
        let serves = |witness: &Move| values[row - witness.distance].get() ^ witness.fixed == value;
        let found = self.far.iter().position(serves);
        *work += 20 + 2 * found.unwrap_or(self.far.len());
        let Some(index) = found else { return false };
        reached!(FarWitness);
        self.far.swap(index, index / 2);
        true
    }

    /// Keeps a new witness of `value`, and tries it on the rows still `open` in `block`.
    pub(super) fn learn(
        &mut self,
        witness: Move,
        value: usize,
        open: &mut RowSet,
        having: &RowSets,
        block: usize,
    ) {
        let Some(probe) = Probe::new(witness.distance, value ^ witness.fixed, block) else {
            if self.far.len() == MOST {
                self.far.truncate(MOST / 2);
            }
            return self.far.push(witness);
        };
        having.strike(open, block, &[probe]);
        let probes = &mut self.near[probe.shift()];
        if probes.len() == MOST {
            reached!(WitnessesDropped);
            probes.remove(0);
        }
        probes.push(probe);
    }
}
