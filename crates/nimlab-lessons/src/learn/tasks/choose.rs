use nimlab_engine::Record;
use nimlab_play::{Match, Narration};
use nimlab_words::{Phrase, phrase};

use super::{choice, is_open, solve};
use crate::learn::{
    Aid, FilmKind, Item, Items, Part, Phase, StageInput, StageView,
    run::{Task, TaskRun, moves},
};

/// The pupil picks a board to give Owl, from a few pictures.
pub struct Choose {
    /// The boards of each task, as link options. The engine says which is right.
    pub boards: &'static [&'static [&'static str]],
    pub wanted: Wanted,
    /// The message that asks. Its form `found` follows the right pick.
    pub ask: &'static str,
}

#[derive(PartialEq, Eq)]
pub enum Wanted {
    /// A safe board. The pupil then sees the game that it wins.
    Safe,
    /// A safe board, which the pupil has yet to prove so. Nothing says that it is.
    Unbeaten,
    /// The board that is not safe, though an old rule calls it so.
    Exception,
}

impl Choose {
    fn games(&self, run: &TaskRun) -> Vec<Match> {
        self.boards[run.task()]
            .iter()
            .map(|options| moves::left_to_owl(run.step.setup_with(options)))
            .collect()
    }

    fn is_right(&self, record: &Record) -> bool {
        moves::is_safe(record) != (self.wanted == Wanted::Exception)
    }
}

impl Task for Choose {
    fn icon(&self) -> &'static str {
        "choose"
    }

    fn count(&self) -> usize {
        self.boards.len()
    }

    fn view(&self, run: &TaskRun) -> StageView {
        let ask = Phrase::new(self.ask);
        let Some(game) = run.game() else {
            let games = self.games(run);
            let items = (0..).zip(&games).map(|(pick, game)| {
                choice(
                    run,
                    pick,
                    || self.is_right(&game.record),
                    Item::board(&game.record, &Default::default()),
                )
            });
            let giving =
                if run.work.phase == Phase::Solved { Part::Puzzled } else { Part::Giving(None) };
            let parts = vec![giving, Part::Items(Items::Pictures, "choices", items.collect())];
            return match (
                run.work.phase,
                run.work.picks.last().and_then(|&pick| games.get(usize::from(pick))),
            ) {
                (Phase::Solved, Some(game)) => StageView::solved(
                    parts,
                    ask.form("found").with("board", game.record.setup().board()),
                ),
                _ => StageView::choosing(parts, Narration::plain(ask)),
            };
        };
        let (kind, about) = match run.work.phase {
            Phase::Solved => (FilmKind::Win, ask.form("found")),
            _ if self.wanted == Wanted::Exception => {
                (FilmKind::Refutation, phrase!("pick-still-safe"))
            }
            _ => (FilmKind::Refutation, phrase!("pick-loses")),
        };
        let (aid, board) = (
            if self.wanted == Wanted::Exception { Aid::None } else { Aid::Mirror },
            game.record.setup().board().clone(),
        );
        StageView::played_out(game, aid, kind, about.with("board", &board))
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        let (StageInput::Pick(pick), Phase::Asking) = (&input, run.work.phase) else {
            return run.next_or_rewind(&input);
        };
        match self.games(run).get(usize::from(*pick)).filter(|_| is_open(run, *pick)) {
            Some(game) if self.is_right(&game.record) => {
                solve(run, *pick);
                if self.wanted != Wanted::Unbeaten {
                    run.set_game(game);
                }
            }
            Some(game) => run.refute(Some(*pick), game),
            None => {}
        }
    }
}
