use nimlab_engine::{Board, Record};
use nimlab_play::{
    Narration, Piece, Tone,
    scene::{Bundle, Scene},
};
use nimlab_words::phrase;

use crate::learn::{
    Button, Part, Phase, Sign, StageInput, StageView,
    run::{Help, Task, TaskRun, moves},
};

/// The pupil bundles the rows of each of these boards by hand.
///
/// The picks are each row's bundles, added up: they lie first in the row, largest first. `tried`
/// holds the row in which pieces are lifted, and then their places.
pub struct Bundling(pub &'static [&'static str]);

impl Bundling {
    fn record(&self, run: &TaskRun) -> Record {
        Record::new(run.step.setup_with(self.0[run.task()]))
    }
}

/// Lifts the loose ones among these pieces of `row`, and no others.
fn lift(run: &mut TaskRun, board: &Board, row: usize, places: impl IntoIterator<Item = u64>) {
    let Some((&bundled, &end)) = run.work.picks.get(row).zip(board.get(row)) else { return };
    let loose = places.into_iter().filter(|place| (bundled.into()..end).contains(place));
    run.work.tried = [row as u8].into_iter().chain(loose.map(|place| place as u8)).collect();
    run.work.phase = Phase::Asking;
}

fn lifted(run: &TaskRun) -> (usize, Vec<u64>) {
    let (row, places) = run.work.tried.split_first().unwrap_or((&0, &[]));
    ((*row).into(), places.iter().copied().map(u64::from).collect())
}

fn tap(run: &mut TaskRun, board: &Board, Piece { row, index }: Piece) {
    let (lifted_row, mut places) = lifted(run);
    places.retain(|_| lifted_row == row);
    match places.iter().position(|&place| place == index) {
        Some(held) => _ = places.remove(held),
        None => places.push(index),
    }
    lift(run, board, row, places);
}

fn confirm(run: &mut TaskRun, board: &Board) {
    let (row, places) = lifted(run);
    let (size, Some(&bundled)) = (places.len() as u8, run.work.picks.get(row)) else { return };
    if size.is_power_of_two() && bundled & size == 0 {
        run.work.picks[row] += size;
        run.work.tried.clear();
        run.work.next_question();
    } else if size > 0 {
        if size.is_power_of_two() {
            // Two equal bundles make the next size up, so both are lifted to be bundled as one.
            run.work.picks[row] -= size;
            lift(run, board, row, (bundled - size..bundled + size).map(u64::from));
        }
        run.work.phase = Phase::Refuted;
    }
    if run.work.picks.iter().map(|&bundled| u64::from(bundled)).eq(board.iter().copied()) {
        run.work.phase = Phase::Solved;
    }
}

impl Task for Bundling {
    fn icon(&self) -> &'static str {
        "groups"
    }

    fn count(&self) -> usize {
        self.0.len()
    }

    fn begin(&self, run: &mut TaskRun) {
        run.work.picks = vec![0; self.record(run).setup().board().len()];
    }

    fn can_read(&self, run: &TaskRun) -> bool {
        run.task() < self.count() && {
            let (record, (lifted_row, places)) = (self.record(run), lifted(run));
            let loose = |(row, (&bundled, &pieces)): (usize, (&u8, &u64))| {
                u64::from(bundled) + if row == lifted_row { places.len() as u64 } else { 0 }
                    <= pieces
            };
            let board = record.setup().board();
            run.work.picks.len() == board.len()
                && run.work.picks.iter().zip(board.iter()).enumerate().all(loose)
        }
    }

    fn view(&self, run: &TaskRun) -> StageView {
        let (record, (lifted_row, places)) = (self.record(run), lifted(run));
        let mut scene = Scene::of(&record);
        for group in scene.groups_to_bundle() {
            group.bundles = Bundle::all(run.work.picks[group.row].into()).collect();
            for spot in &mut group.spots {
                spot.lifted = group.row == lifted_row && places.contains(&spot.piece.index);
            }
        }
        let size = places.len();
        let narration = match run.work.phase {
            Phase::Solved => {
                let is_safe = moves::is_safe(&record);
                let parts = vec![Part::Giving(Some(Sign::of(is_safe))), Part::Board(scene)];
                return StageView::solved(
                    parts,
                    phrase!("bundle-done", safe = is_safe, board = record.setup().board()),
                );
            }
            Phase::Refuted if size.is_power_of_two() => Narration::new(
                Tone::Refusal,
                [phrase!("bundle-carry", size = size / 2, double = size)],
            ),
            Phase::Refuted => Narration::new(Tone::Refusal, [phrase!("bundle-sizes")]),
            Phase::Asking | Phase::Starter => Narration::plain(phrase!("bundle-make")),
        };
        let button = match size {
            0 => Button::waiting(phrase!("bundle-pick")),
            _ => Button::new("groups", phrase!("bundle-button", size = size), StageInput::Confirm),
        };
        StageView::asking(vec![Part::Bundling(scene)], narration, button)
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        let record = self.record(run);
        let board = record.setup().board();
        match input {
            _ if run.work.phase == Phase::Solved => run.next_or_rewind(&input),
            StageInput::Tap(piece) => tap(run, board, piece),
            StageInput::Enter(piece) if lifted(run).1.is_empty() => tap(run, board, piece),
            StageInput::Enter(_) | StageInput::Confirm => confirm(run, board),
            StageInput::Sweep(row, places) => lift(run, board, row, places),
            StageInput::Erase => lift(run, board, 0, []),
            _ => {}
        }
    }

    fn helps(&self, _: &TaskRun) -> &'static [Help] {
        &[]
    }
}
