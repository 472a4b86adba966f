use itertools::Itertools;
use nimlab_play::{Match, Narration};
use nimlab_words::phrase;

use super::{choice, is_open, solve};
use crate::learn::{
    Aid, FilmKind, Item, Items, Part, Phase, Sign, StageInput, StageView,
    run::{Help, Task, TaskRun, moves},
};

const LONGEST: u8 = 7;

/// The pupil hunts the third row that makes each of these two rows safe, and a table fills. The
/// picks are the rows that have been found.
pub struct ThirdRows(pub &'static [[u64; 2]]);

impl ThirdRows {
    fn game(&self, run: &TaskRun, third: u8) -> Match {
        let [one, other] = self.0[run.task()];
        moves::left_to_owl(moves::on_rows(&run.step.setup_with(""), [one, other, third.into()]))
    }

    /// Pairs are known from the start. A safe board fills a cell for each order of its rows.
    fn table(&self, run: &TaskRun) -> Vec<Vec<Option<u64>>> {
        let mut table = vec![vec![None; usize::from(LONGEST) + 1]; usize::from(LONGEST) + 1];
        let pairs = (0..=LONGEST.into()).map(|row| [row, row, 0]);
        let found = self
            .0
            .iter()
            .zip(&run.work.picks)
            .map(|(&[one, other], &third)| [one, other, third.min(LONGEST).into()]);
        for [a, b, c] in pairs.chain(found) {
            for [line, column, third] in [[a, b, c], [b, c, a], [c, a, b]] {
                table[line as usize][column as usize] = Some(third);
                table[column as usize][line as usize] = Some(third);
            }
        }
        table
    }
}

impl Task for ThirdRows {
    fn icon(&self) -> &'static str {
        "chart"
    }

    fn count(&self) -> usize {
        self.0.len()
    }

    fn view(&self, run: &TaskRun) -> StageView {
        if let Some(game) = run.game() {
            let about = phrase!("pick-loses", board = game.record.setup().board());
            return StageView::played_out(game, Aid::Mirror, FilmKind::Refutation, about);
        }
        let rows @ [one, other] = self.0[run.task()];
        let cells = self.table(run);
        // Two safe boards never differ in just one row, since a move would lead from one to the other.
        let is_ruled_out = |third: u8| {
            run.help() > Help::None
                && rows.iter().any(|&row| cells[row as usize].contains(&Some(third.into())))
        };
        let table = Part::ThirdRows(cells.clone(), Some(rows));
        if let (Phase::Solved, Some(&third)) = (run.work.phase, run.work.picks.last()) {
            let record = self.game(run, third).record;
            let found =
                Item { sign: Some(Sign::Safe), ..Item::board(&record, &Default::default()) };
            let id = if run.task() + 1 == self.count() { "third-full" } else { "third-found" };
            let parts = vec![table, Part::Items(Items::Examples, "sign-safe", vec![found])];
            return StageView::solved(parts, phrase!(id, board = record.setup().board()));
        }
        let numbers = (1..=LONGEST).filter(|&third| !is_ruled_out(third)).map(|third| {
            choice(
                run,
                third,
                || moves::is_safe(&self.game(run, third).record),
                Item::number(third.into()),
            )
        });
        let asked = Item {
            caption: phrase!("third-rows", one = one, other = other),
            ..Item::board(&self.game(run, 0).record, &Default::default())
        };
        let parts = vec![
            table,
            Part::Items(Items::Examples, "board", vec![asked]),
            Part::Items(Items::Numbers, "choices", numbers.collect_vec()),
        ];
        let ask = phrase!(
            if run.help() == Help::None { "third-ask" } else { "third-nudge" },
            one = one,
            other = other
        );
        StageView::choosing(parts, Narration::plain(ask))
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        match (run.work.phase, &input) {
            (Phase::Asking, &StageInput::Pick(third @ 1..=LONGEST)) if is_open(run, third) => {
                let game = self.game(run, third);
                if moves::is_safe(&game.record) {
                    solve(run, third)
                } else {
                    run.refute(Some(third), &game)
                }
            }
            _ => run.next_or_rewind(&input),
        }
    }

    fn helps(&self, _: &TaskRun) -> &'static [Help] {
        &[Help::Nudge, Help::Answer]
    }

    fn keeps_work(&self) -> bool {
        true
    }
}
