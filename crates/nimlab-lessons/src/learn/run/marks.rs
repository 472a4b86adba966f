//! What a stage draws on a board to show an idea.

use nimlab_engine::{Board, Game, Position, Record};
use nimlab_play::{reason::is_paired, scene::Scene};

use super::moves;

/// The picture of a step's idea.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aid {
    #[default]
    None,
    /// A mirror between neighbouring rows that are equal, or are to be made so.
    Mirror,
    /// Nothing, but no gap after every fifth piece either, which would work against seeing bundles.
    NoFives,
    Bundles,
    /// Bundles, with those that have no partner marked.
    LonelyGroups,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    aid: Aid,
    /// The rows that have a mirror above them.
    mirrors: Vec<usize>,
    /// The row that help rings.
    pub(super) ringed: Option<usize>,
}

impl Aid {
    /// Its marks at the end of `record`. A mirror stays for a move after it has been broken.
    pub(in crate::learn) fn at(self, record: &Record) -> Marks {
        let latest =
            [record.position(), record.position_after(record.moves_made().saturating_sub(1))];
        self.around(latest.into_iter().map(Position::board).find(|board| is_paired(board)))
    }

    /// The same, but a mirror also stands where the best move would make one.
    pub(in crate::learn) fn before_a_move(self, record: &Record) -> Marks {
        let marks = self.at(record);
        if self != Self::Mirror || !marks.mirrors.is_empty() {
            return marks;
        }
        let after = moves::best(record).and_then(|best| record.position().play(&best).ok());
        self.around(after.as_ref().map(Position::board).filter(|board| is_paired(board)))
    }

    fn around(self, paired: Option<&Board>) -> Marks {
        let mut mirrors = Vec::new();
        if let Some(rows) = paired.filter(|_| self == Self::Mirror) {
            for row in 1..rows.len() {
                if rows[row] > 0 && rows[row] == rows[row - 1] && !mirrors.contains(&(row - 1)) {
                    mirrors.push(row);
                }
            }
        }
        Marks { aid: self, mirrors, ringed: None }
    }
}

impl Marks {
    pub(super) fn has_mirror(&self) -> bool {
        !self.mirrors.is_empty()
    }

    pub fn on(&self, mut scene: Scene) -> Scene {
        for (row, tray) in scene.trays_mut().iter_mut().enumerate() {
            tray.bundled |= self.aid == Aid::NoFives;
            tray.mirrored = self.mirrors.contains(&row);
            tray.groups.iter_mut().for_each(|group| group.hinted |= self.ringed == Some(group.row));
        }
        match self.aid {
            Aid::None | Aid::Mirror | Aid::NoFives => scene,
            Aid::Bundles => scene.with_bundles(),
            Aid::LonelyGroups => scene.with_groups(),
        }
    }
}
