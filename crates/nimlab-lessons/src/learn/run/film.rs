//! A game that plays by itself, frame by frame.

use nimlab_play::{Match, Narration, Side, Table, demo::Finger, scene::Scene};
use nimlab_words::Phrase;

use super::{Aid, StageView, moves};

/// So many moves of a film are shown slowly, with their pieces lifted first. The rest go fast.
const SLOW_MOVES: usize = 5;
/// The most time for all the fast moves, and for rewinding, in milliseconds.
const FAST_MS: u32 = 2400;
const REWIND_MS: u32 = 700;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Film {
    /// The whole game.
    pub game: Match,
    /// How many of its moves are made before the film begins.
    from: usize,
    aid: Aid,
    pub kind: FilmKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilmKind {
    /// A hand makes the near side's moves.
    Demonstration,
    /// What a wrong answer leads to. It ends by rewinding.
    Refutation,
    /// What a right answer leads to.
    Win,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub scene: Scene,
    pub to_move: Option<Side>,
    pub winner: Option<Side>,
    pub finger: Finger,
    /// Whether the pupil has just left a safe board.
    pub is_safe: bool,
    pub is_rewinding: bool,
    /// How long it stays.
    pub ms: u32,
}

impl StageView {
    /// A game whose moves are given.
    pub(in crate::learn) fn demonstration(game: Match, aid: Aid, about: Phrase) -> Self {
        let film = Film { game, from: 0, aid, kind: FilmKind::Demonstration };
        Self::Film { film, narration: Narration::plain(about) }
    }

    /// The rest of `game`. The first move that follows is told to those who cannot see it.
    pub(in crate::learn) fn played_out(
        mut game: Match,
        aid: Aid,
        kind: FilmKind,
        about: Phrase,
    ) -> Self {
        let from = game.record.moves_made();
        moves::play_out(&mut game.record);
        let told = game.history().skip(from).take(2).map(|(_, told, _)| told);
        let narration =
            if kind == FilmKind::Win { Narration::insight(about) } else { Narration::plain(about) };
        Self::Film { narration: narration.also_saying(told), film: Film { game, from, aid, kind } }
    }
}

impl Film {
    pub fn frames(&self) -> Vec<Frame> {
        let start = Match { record: self.game.record.up_to(self.from), ..self.game };
        let Ok(mut table) = Table::new(start, 0) else { return Vec::new() };
        let moves = self.game.record.moves_made() - self.from;
        let fast_ms = (FAST_MS / moves.saturating_sub(SLOW_MOVES).max(1) as u32).min(450);
        let pace = if self.kind == FilmKind::Demonstration { 850 } else { 550 };

        let mut frames = Vec::from_iter(self.frame(&table, Finger::Away, 2 * pace));
        let mut stills = frames.clone();
        for (index, (_, chosen, _)) in self.game.record.turns().skip(self.from).enumerate() {
            let is_slow = index < SLOW_MOVES || self.kind == FilmKind::Demonstration;
            table.lift(Some(chosen));
            if self.kind == FilmKind::Demonstration && table.awaits_person() {
                let taps = table.held().to_vec();
                table.put_back();
                for piece in taps {
                    table.tap(piece);
                    frames.extend(self.frame(&table, Finger::Piece(piece), pace));
                }
                frames.extend(self.frame(&table, Finger::Button, pace));
            } else if is_slow {
                frames.extend(self.frame(&table, Finger::Away, pace));
            }
            table.show(chosen.clone());
            let ms = if index + 1 == moves {
                1500
            } else if is_slow {
                pace
            } else {
                fast_ms
            };
            frames.extend(self.frame(&table, Finger::Away, ms));
            stills.extend(frames.last().cloned());
        }
        if self.kind == FilmKind::Refutation {
            let ms = (REWIND_MS / moves.max(1) as u32).min(200);
            frames.extend(stills.into_iter().rev().skip(1).map(|still| Frame {
                is_rewinding: true,
                ms,
                ..still
            }));
        }
        frames
    }

    fn frame(&self, table: &Table, finger: Finger, ms: u32) -> Option<Frame> {
        Some(Frame {
            scene: self.aid.at(table.record()).on(table.scene()?),
            to_move: table.to_move(),
            winner: table.winner(),
            finger,
            is_safe: self.kind == FilmKind::Win
                && self.game.winner() == Some(Side::Near)
                && table.to_move() == Some(Side::Far),
            is_rewinding: false,
            ms,
        })
    }
}
