use nimlab_engine::Setup;
use nimlab_play::{Match, Narration, Tone};
use nimlab_words::{Arg, Phrase, phrase};

use super::cuts::good_cut;
use crate::learn::{
    Aid, Button, FilmKind, Item, ItemState, Items, Part, Phase, StageInput, StageView,
    run::{Help, Task, TaskRun, moves},
};

const LARGEST_SIZE: u8 = 10;
const LONGEST_ROW: u8 = 15;

/// The pupil picks any sizes of bundle. A row's bundles must then stand in for it, or Owl shows a
/// board on which they do not. The picks are the sizes above 1.
pub struct Sizes;

fn sizes(run: &TaskRun) -> Vec<u64> {
    (1..=LARGEST_SIZE)
        .filter(|size| *size == 1 || run.work.picks.contains(size))
        .map(u64::from)
        .collect()
}

/// The bundles of `row`, taking the biggest that fits each time.
fn bundles(mut row: u64, sizes: &[u64]) -> Vec<u64> {
    let biggest = || sizes.iter().rfind(|&&size| size <= row).inspect(|&size| row -= size).copied();
    std::iter::from_fn(biggest).collect()
}

/// The shortest row that is not safe beside its own bundles.
fn loss(rules: &Setup, sizes: &[u64]) -> Option<Match> {
    let beside_bundles =
        |row: u64| moves::on_rows(rules, [row].into_iter().chain(bundles(row, sizes)));
    let games = (1..=LONGEST_ROW.into()).map(|row| moves::left_to_owl(beside_bundles(row)));
    games.into_iter().find(|game| !moves::is_safe(&game.record))
}

/// A chosen size that smaller ones stand in for.
fn needless(rules: &Setup, run: &TaskRun) -> Option<u8> {
    (2..=LARGEST_SIZE)
        .find(|&size| run.work.picks.contains(&size) && good_cut(rules, size).is_some())
}

impl Task for Sizes {
    fn icon(&self) -> &'static str {
        "groups"
    }

    fn view(&self, run: &TaskRun) -> StageView {
        let (rules, chosen) = (&run.step.setup_with(""), sizes(run));
        if let Some(game) = run.game() {
            let (row, parts) = game.record.setup().board().split_first().unwrap_or((&0, &[]));
            let about =
                phrase!("sizes-lose", row = *row, bundles = Arg::all_of(parts.iter().copied()));
            return StageView::played_out(game, Aid::Mirror, FilmKind::Refutation, about);
        }
        let is_solved = run.work.phase == Phase::Solved;
        let size = |size: u8| {
            let is_chosen = chosen.contains(&size.into());
            let state = match run.help() {
                Help::Answer if is_chosen != good_cut(rules, size).is_none() => ItemState::Advised,
                _ if is_chosen => ItemState::Chosen,
                _ => ItemState::Plain,
            };
            Item {
                state,
                is_on: is_chosen,
                pick: (size > 1 && !is_solved).then_some(size),
                ..Item::number(size.into())
            }
        };
        let example = |row: u64| {
            Item::worded(phrase!(
                "sizes-example",
                row = row,
                bundles = Arg::all_of(bundles(row, &chosen))
            ))
        };
        let parts = vec![
            Part::Items(Items::Switches, "sizes-list", (1..=LARGEST_SIZE).map(size).collect()),
            Part::Items(Items::Cards, "sizes-examples", [6, 11].map(example).into()),
        ];
        let narration = match (run.work.phase, needless(rules, run)) {
            (Phase::Solved, _) => {
                return StageView::solved(
                    parts,
                    phrase!("sizes-hold", longest = u64::from(LONGEST_ROW)),
                );
            }
            (Phase::Refuted, Some(size)) => {
                Narration::new(Tone::Refusal, [phrase!("sizes-needless", size = u64::from(size))])
            }
            _ => Narration::plain(phrase!("sizes-ask")),
        };
        StageView::asking(
            parts,
            narration,
            Button::confirm(chosen.len() > 1, phrase!("pick-number")),
        )
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        let (rules, is_open) =
            (run.step.setup_with(""), run.work.phase != Phase::Solved && run.game().is_none());
        match input {
            StageInput::Pick(size @ 2..=LARGEST_SIZE) if is_open => {
                run.work.toggle(size);
                run.work.phase = Phase::Asking;
            }
            StageInput::Confirm if is_open => match loss(&rules, &sizes(run)) {
                Some(game) => run.refute(None, &game),
                None if needless(&rules, run).is_some() => run.work.miss(),
                None => run.work.phase = Phase::Solved,
            },
            _ => run.next_or_rewind(&input),
        }
    }

    fn keeps_work(&self) -> bool {
        true
    }

    fn built(&self, run: &TaskRun) -> Vec<Phrase> {
        vec![phrase!("sizes-mine", sizes = Arg::all_of(sizes(run)))]
    }
}
