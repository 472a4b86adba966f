use nimlab_engine::Record;
use nimlab_play::{Narration, Side, Tone, groups, scene::Scene};
use nimlab_words::phrase;

use super::{choice, is_open, solve};
use crate::{
    lab::against_owl,
    learn::{
        Aid, Item, Items, Part, Phase, StageInput, StageView, TurnView,
        run::{Help, Task, TaskRun, round::is_one_move_on},
    },
};

/// On each of these safe boards the pupil tries to keep every partner, and then finds a size that
/// has lost one.
pub struct Spoiling(pub &'static [&'static str]);

impl Task for Spoiling {
    fn icon(&self) -> &'static str {
        "spoil"
    }

    fn count(&self) -> usize {
        self.0.len()
    }

    fn begin(&self, run: &mut TaskRun) {
        run.set_game(&against_owl(
            Record::new(run.step.setup_with(self.0[run.task()])),
            Side::Near,
        ));
    }

    fn can_read(&self, run: &TaskRun) -> bool {
        run.task() < self.count() && run.game().is_some()
    }

    fn view(&self, run: &TaskRun) -> StageView {
        let game = run.game().unwrap_or_default();
        if game.record.moves_made() == 0 {
            let marks = Aid::Bundles.at(&game.record);
            return StageView::Turn(TurnView {
                game,
                intro: vec![phrase!("spoil-ask")],
                marks,
                lifted: None,
            });
        }
        let (record, is_solved) = (&game.record, run.work.phase == Phase::Solved);
        let lonely = groups::nim_sum(record.position().board());
        let sizes = groups::sizes_up_to(record.setup().board().largest()).into_iter();
        let sizes =
            sizes.map(|size| choice(run, size as u8, || lonely & size != 0, Item::number(size)));
        let aid = if is_solved { Aid::LonelyGroups } else { Aid::Bundles };
        let parts = vec![
            Part::Board(aid.at(record).on(Scene::of(record))),
            Part::Items(Items::Numbers, "choices", sizes.collect()),
        ];
        let last = |sizes: &[u8]| u64::from(sizes.last().copied().unwrap_or(0));
        let narration = match run.work.phase {
            Phase::Solved => {
                return StageView::solved(
                    parts,
                    phrase!("spoil-found", size = last(&run.work.picks)),
                );
            }
            Phase::Refuted => Narration::new(
                Tone::Refusal,
                [phrase!("spoil-paired", size = last(&run.work.tried))],
            ),
            Phase::Asking | Phase::Starter => Narration::plain(phrase!("spoil-which")),
        };
        StageView::choosing(parts, narration)
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        let Some(game) = run.game() else { return };
        match (game.record.moves_made(), &input) {
            (0, StageInput::Moved(moved)) if is_one_move_on(moved, &game) => run.set_game(moved),
            (1, &StageInput::Pick(size)) if size.is_power_of_two() && is_open(run, size) => {
                if groups::nim_sum(game.record.position().board()) & u64::from(size) != 0 {
                    return solve(run, size);
                }
                run.work.tried.push(size);
                run.work.miss();
            }
            (_, StageInput::Next) => run.next_or_rewind(&input),
            _ => {}
        }
    }

    fn helps(&self, _: &TaskRun) -> &'static [Help] {
        &[]
    }
}
