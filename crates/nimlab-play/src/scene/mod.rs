//! What is on the table, with no rules in it. The page draws a scene as SVG, the terminal as text.

mod dial;
mod places;
pub mod text;
mod trays;

pub use dial::{Dial, KeyFace};
use nimlab_engine::Board;
pub(crate) use places::Places;
pub use trays::{Bundle, Group, Spot, Tray};

use crate::groups;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    /// Pieces in their trays.
    Trays(Look, Vec<Tray>),
    Calculator(Dial),
}

/// Which of the page's drawings a game uses. It never decides a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Counters,
    Pins,
    Blocks,
    Petals,
    Animals,
    Stairs,
    Chocolate,
    Strip,
}

impl Scene {
    /// The same scene with every row bundled, and the groups that have no partner marked.
    #[must_use]
    pub fn with_groups(mut self) -> Self {
        let board: Board = self.groups_to_bundle().map(|group| group.spots.len() as u64).collect();
        for group in self.groups_to_bundle() {
            let marked = |bundle: Bundle| Bundle {
                lonely: groups::is_lonely(&board, group.row, bundle.size),
                ..bundle
            };
            group.bundles = Bundle::all(board[group.row]).map(marked).collect();
        }
        self
    }

    /// The same scene with every row bundled, and nothing marked.
    #[must_use]
    pub fn with_bundles(mut self) -> Self {
        for group in self.groups_to_bundle() {
            group.bundles = Bundle::all(group.spots.len() as u64).collect();
        }
        self
    }

    /// The rows, to be given bundles.
    pub fn groups_to_bundle(&mut self) -> impl Iterator<Item = &mut Group> {
        let trays = self.trays_mut();
        trays.iter_mut().for_each(|tray| tray.bundled = true);
        trays.iter_mut().flat_map(|tray| &mut tray.groups)
    }

    pub fn trays_mut(&mut self) -> &mut [Tray] {
        if let Self::Trays(_, trays) = self { trays } else { &mut [] }
    }

    /// Its trays. A calculator has none.
    pub fn trays(&self) -> &[Tray] {
        if let Self::Trays(_, trays) = self { trays } else { &[] }
    }
}
