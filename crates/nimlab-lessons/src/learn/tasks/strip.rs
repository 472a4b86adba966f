//! The Lab's chart of one row, marked backwards from the end of the game.

use std::collections::BTreeMap;

use nimlab_engine::{Game, Record, Setup};
use nimlab_play::{Narration, Tone, scene::Scene, wording};
use nimlab_words::{Arg, phrase};

use crate::{
    lab::{Chart, Mark},
    learn::{
        Aid, Button, FilmKind, Item, ItemState, Part, Phase, Sign, StageInput, StageView,
        run::{Help, Task, TaskRun, moves},
    },
};

/// A task for each line. The picks are the numbers that have been marked rightly.
pub struct Strip(pub &'static [Line]);

pub struct Line {
    /// The rules and the longest row, as link options.
    pub game: &'static str,
    /// Up to here each number is judged from those before it. Above, the pupil carries the rhythm on.
    pub judged: u8,
}

/// What the pupil is asked now.
#[derive(Clone, Copy)]
enum Question {
    IsSafe(u8),
    /// Which number is the next safe one. It is this.
    NextSafe(u8),
}

/// A line, with the rules of the step that it is in.
struct OpenLine<'a> {
    line: &'a Line,
    longest: Setup,
}

impl OpenLine<'_> {
    fn at(&self, row: u8) -> Setup {
        moves::on_rows(&self.longest, [row.into()])
    }

    fn is_safe(&self, row: u8) -> bool {
        moves::is_safe(&Record::new(self.at(row)))
    }

    fn rows(&self) -> std::ops::RangeInclusive<u8> {
        1..=self.longest.board().largest() as u8
    }

    fn question(&self, run: &TaskRun) -> Option<Question> {
        let last = run.work.picks.last().copied().unwrap_or(0);
        if last < self.line.judged {
            return Some(Question::IsSafe(last + 1));
        }
        self.rows().find(|&row| row > last && self.is_safe(row)).map(Question::NextSafe)
    }

    /// A number that carries the rhythm on is marked as a guess, since nothing has proved it.
    fn chart(&self, run: &TaskRun) -> Option<Box<Chart>> {
        let mark =
            |&row: &u8| (row.to_string(), Mark::new(self.is_safe(row), row <= self.line.judged));
        let marks: BTreeMap<String, Mark> =
            run.work.picks.iter().filter(|row| self.rows().contains(row)).map(mark).collect();
        Chart::new(&self.longest).ok().map(|chart| Box::new(chart.with_marks(&marks)))
    }

    fn view(&self, run: &TaskRun) -> StageView {
        let strip = |asked, items| {
            Vec::from_iter(self.chart(run).map(|chart| Part::Strip { chart, asked, items }))
        };
        let is_advised = run.help() == Help::Answer;
        match self.question(run) {
            Some(Question::IsSafe(row)) => {
                let setup = self.at(row);
                let left = setup.start().options().map(|option| option.board().largest());
                let ask = phrase!("strip-ask", row = u64::from(row), left = Arg::one_of(left));
                let button = |is_safe: bool| {
                    let (sign, is_advised) = (
                        Sign::of(is_safe),
                        (is_advised || run.work.misses > 0) && is_safe == self.is_safe(row),
                    );
                    Button {
                        is_advised,
                        ..Button::new(sign.icon(), sign.name(), StageInput::Pick(is_safe.into()))
                    }
                };
                let narration = Narration::plain(ask).also_saying(wording::how_to_move(&setup));
                StageView::Parts {
                    parts: [
                        strip(Some(row.into()), Vec::new()),
                        vec![Part::Giving(None), Part::Board(Scene::of(&Record::new(setup)))],
                    ]
                    .concat(),
                    narration,
                    buttons: [true, false].map(button).into(),
                }
            }
            Some(Question::NextSafe(next)) => {
                let last = run.work.picks.last().copied().unwrap_or(0);
                let items = self.rows().filter(|&row| row > last).map(|row| {
                    let state = match row {
                        _ if run.work.tried.contains(&row) => ItemState::Tried,
                        _ if is_advised && row == next => ItemState::Advised,
                        _ => ItemState::Plain,
                    };
                    Item {
                        state,
                        pick: (state != ItemState::Tried).then_some(row),
                        ..Item::number(row.into())
                    }
                });
                let narration = match run.work.phase {
                    Phase::Refuted => Narration::new(Tone::Refusal, [phrase!("strip-skipped")]),
                    _ => Narration::new(
                        Tone::Plain,
                        wording::how_to_move(&self.longest)
                            .into_iter()
                            .chain([phrase!("strip-next")]),
                    ),
                };
                StageView::choosing(strip(None, items.collect()), narration)
            }
            None => StageView::solved(strip(None, Vec::new()), phrase!("strip-done")),
        }
    }

    fn answer(&self, run: &mut TaskRun, pick: u8) {
        match self.question(run) {
            Some(Question::IsSafe(row)) if self.is_safe(row) != (pick == 1) => {
                run.refute(None, &moves::lost_on(self.at(row)))
            }
            Some(Question::NextSafe(row)) if pick != row => match self.is_safe(pick) {
                _ if !self.rows().contains(&pick) || run.work.tried.contains(&pick) => {}
                true => run.work.miss(),
                false => run.refute(Some(pick), &moves::lost_on(self.at(pick))),
            },
            Some(Question::IsSafe(row) | Question::NextSafe(row)) => {
                run.work.picks.push(row);
                run.work.next_question();
                if self.question(run).is_none() {
                    run.work.phase = Phase::Solved;
                }
            }
            None => {}
        }
    }
}

impl Strip {
    fn open_line(&self, run: &TaskRun) -> OpenLine<'_> {
        let line = &self.0[run.task()];
        OpenLine { line, longest: run.step.setup_with(line.game) }
    }
}

impl Task for Strip {
    fn icon(&self) -> &'static str {
        "chart"
    }

    fn count(&self) -> usize {
        self.0.len()
    }

    fn begin(&self, run: &mut TaskRun) {
        run.work.picks.clear();
    }

    fn can_read(&self, run: &TaskRun) -> bool {
        run.task() < self.count()
            && (run.work.phase == Phase::Solved) == self.open_line(run).question(run).is_none()
    }

    fn view(&self, run: &TaskRun) -> StageView {
        let Some(game) = run.game() else { return self.open_line(run).view(run) };
        let about = phrase!(
            "strip-wrong",
            row = game.record.setup().board().largest(),
            safe = moves::is_safe(&game.record)
        );
        StageView::played_out(game, Aid::None, FilmKind::Refutation, about)
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        match input {
            StageInput::Pick(pick) if run.game().is_none() => self.open_line(run).answer(run, pick),
            _ => run.next_or_rewind(&input),
        }
    }

    fn keeps_work(&self) -> bool {
        true
    }
}
