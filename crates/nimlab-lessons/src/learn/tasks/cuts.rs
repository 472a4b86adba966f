//! A row beside its twin is safe. Is it still safe once the twin is cut in two? Only rows of 1, 2,
//! 4, 8 … have no such cut, and that is how the pupil finds those sizes.

use nimlab_engine::{Record, Setup};
use nimlab_play::{Match, Narration};
use nimlab_words::{Arg, Phrase, phrase};

use super::{choice, is_open, solve};
use crate::learn::{
    Aid, FilmKind, Item, Items, Part, Phase, Sign, StageInput, StageView,
    run::{Help, Task, TaskRun, moves},
};

/// The pupil tries the cuts of each of these rows, until one stands in for it or none is left.
pub struct Cuts {
    pub rows: &'static [u8],
    /// Whether the rows so far that no cut stands in for are listed.
    pub keeps_list: bool,
}

/// The pupil predicts the next row that no cut stands in for, among these.
pub struct NextSize(pub std::ops::RangeInclusive<u8>);

/// The row, and its twin cut after `part` pieces, left to Owl.
fn cut(rules: &Setup, row: u8, part: u8) -> Match {
    moves::left_to_owl(moves::on_rows(rules, [row, row.saturating_sub(part), part].map(u64::from)))
}

/// The shorter part of a cut that stands in for `row`, if any does.
pub(super) fn good_cut(rules: &Setup, row: u8) -> Option<u8> {
    (1..=row / 2).find(|&part| moves::is_safe(&cut(rules, row, part).record))
}

/// The rows up to `last` that have no good cut.
fn list(rules: &Setup, last: u8) -> Part {
    let special = (1..=last).filter(|&row| good_cut(rules, row).is_none());
    Part::Items(Items::Shelf, "cut-list", special.map(|row| Item::number(row.into())).collect())
}

fn about(id: &'static str, row: u8, part: u8) -> Phrase {
    phrase!(
        id,
        row = u64::from(row),
        long = u64::from(row.saturating_sub(part)),
        short = u64::from(part)
    )
}

impl Task for Cuts {
    fn icon(&self) -> &'static str {
        "cut"
    }

    fn count(&self) -> usize {
        self.rows.len()
    }

    fn view(&self, run: &TaskRun) -> StageView {
        let (rules, row) = (&run.step.setup_with(""), self.rows[run.task()]);
        if let Some(game) = run.game() {
            let part = run.work.tried.last().copied().unwrap_or(0);
            return StageView::played_out(
                game,
                Aid::Mirror,
                FilmKind::Refutation,
                about("cut-loses", row, part),
            );
        }
        let cuts = (1..=row / 2).map(|part| {
            let record = cut(rules, row, part).record;
            let item = Item {
                caption: about("cut-parts", row, part),
                ..Item::board(&record, &Default::default())
            };
            choice(run, part, || moves::is_safe(&record), item)
        });
        let is_solved = run.work.phase == Phase::Solved;
        let mut parts =
            Vec::from_iter(self.keeps_list.then(|| list(rules, row - u8::from(!is_solved))));
        let twins = Record::new(moves::on_rows(rules, [row.into(); 2]));
        let twins = Item {
            caption: about("cut-twins", row, 0),
            sign: Some(Sign::Safe),
            ..Item::board(&twins, &Aid::Mirror.at(&twins))
        };
        parts.push(Part::Items(Items::Examples, "board", vec![twins]));
        parts.push(Part::Items(Items::Captioned, "choices", cuts.collect()));
        match run.work.picks.last() {
            Some(0) if is_solved => StageView::solved(parts, about("cut-none", row, 0)),
            Some(&part) if is_solved => StageView::solved(parts, about("cut-found", row, part)),
            _ => StageView::choosing(parts, Narration::plain(about("cut-ask", row, 0))),
        }
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        let row = self.rows[run.task()];
        match (run.work.phase, &input) {
            (Phase::Asking, &StageInput::Pick(part))
                if (1..=row / 2).contains(&part) && is_open(run, part) =>
            {
                let game = cut(&run.step.setup_with(""), row, part);
                if moves::is_safe(&game.record) {
                    solve(run, part)
                } else {
                    run.refute(Some(part), &game)
                }
            }
            _ => run.next_or_rewind(&input),
        }
        // There is no giving up: a row has no good cut once the pupil has tried them all.
        if run.work.phase == Phase::Asking
            && !run.is_over
            && run.work.tried.len() >= usize::from(row / 2)
        {
            solve(run, 0);
        }
    }

    fn helps(&self, _: &TaskRun) -> &'static [Help] {
        &[]
    }
}

impl Task for NextSize {
    fn icon(&self) -> &'static str {
        "pattern"
    }

    fn view(&self, run: &TaskRun) -> StageView {
        let rules = &run.step.setup_with("");
        if let (Some(game), Some(&row)) = (run.game(), run.work.tried.last()) {
            let about = about("next-size-cut", row, good_cut(rules, row).unwrap_or(0));
            return StageView::played_out(game, Aid::None, FilmKind::Refutation, about);
        }
        let rows = self.0.clone().map(|row| {
            choice(run, row, || good_cut(rules, row).is_none(), Item::number(row.into()))
        });
        let parts = vec![
            list(rules, self.0.start() - 1),
            Part::Items(Items::Numbers, "choices", rows.collect()),
        ];
        match (run.work.phase, run.work.picks.last()) {
            (Phase::Solved, Some(&row)) => StageView::solved(
                parts,
                phrase!("next-size-found", row = u64::from(row), cuts = u64::from(row / 2)),
            ),
            _ => {
                let known = (1..*self.0.start()).filter(|&row| good_cut(rules, row).is_none());
                let ask = phrase!("next-size-ask", sizes = Arg::all_of(known.map(u64::from)));
                StageView::choosing(parts, Narration::plain(ask))
            }
        }
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        let rules = run.step.setup_with("");
        match (run.work.phase, &input) {
            (Phase::Asking, &StageInput::Pick(row))
                if self.0.contains(&row) && is_open(run, row) =>
            {
                match good_cut(&rules, row) {
                    Some(part) => run.refute(
                        Some(row),
                        &moves::lost_on(cut(&rules, row, part).record.setup().clone()),
                    ),
                    None => solve(run, row),
                }
            }
            _ => run.next_or_rewind(&input),
        }
    }
}
