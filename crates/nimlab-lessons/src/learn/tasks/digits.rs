//! Base two, with every card and digit set by the pupil.

use nimlab_engine::Board;
use nimlab_play::{Narration, Tone, groups};
use nimlab_words::{Phrase, phrase};
use rand::seq::IndexedRandom;

use crate::learn::{
    Button, DigitCell, DigitLine, Part, Phase, StageInput, StageView, Status,
    run::{Help, Task, TaskRun},
};

const SIZES: [u64; 4] = [8, 4, 2, 1];
const ROWS: usize = 3;

/// The pupil flips cards to make each row of this board, writes the cards as digits, and then
/// writes the last line.
pub struct Cards(pub [u64; ROWS]);

/// The same without cards, on a board that is new each time.
pub struct Digits;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Cards,
    Digits,
    LastLine,
}

/// One job on one board. The cells are numbered along each line, and those of the last line come
/// last. The picks are the cells that are face up or 1, and `tried` those that have been written in.
struct Sheet {
    rows: [u64; ROWS],
    job: Job,
    has_cards: bool,
}

impl Sheet {
    fn lines(&self) -> std::ops::Range<usize> {
        if self.job == Job::LastLine { ROWS..ROWS + 1 } else { 0..ROWS }
    }

    fn number(&self, line: usize) -> u64 {
        self.rows.get(line).copied().unwrap_or_else(|| groups::nim_sum(&Board::from(self.rows)))
    }

    fn cells(line: usize) -> impl Iterator<Item = (u8, u64)> {
        ((line * SIZES.len()) as u8..).zip(SIZES)
    }

    fn written(run: &TaskRun, line: usize) -> u64 {
        Self::cells(line)
            .filter(|(cell, _)| run.work.picks.contains(cell))
            .map(|(_, size)| size)
            .sum()
    }

    fn is_filled(&self, run: &TaskRun) -> bool {
        self.lines().all(|line| match self.job {
            Job::Cards => Self::written(run, line) > 0,
            _ => Self::cells(line).all(|(cell, _)| run.work.tried.contains(&cell)),
        })
    }

    fn fault(&self, run: &TaskRun) -> Option<Phrase> {
        let line = self.lines().find(|&line| Self::written(run, line) != self.number(line))?;
        let (written, wanted) = (Self::written(run, line), self.number(line));
        Some(match self.job {
            Job::Cards => phrase!("cards-wrong", made = written, row = wanted),
            Job::Digits => phrase!("digits-wrong", made = written, row = wanted),
            Job::LastLine => phrase!(
                "last-line-wrong",
                size = groups::sizes(written ^ wanted).next().unwrap_or(0)
            ),
        })
    }

    fn line(&self, run: &TaskRun, line: usize) -> DigitLine {
        let (is_asked, number) = (self.lines().contains(&line), self.number(line));
        let cell = |(cell, size): (u8, u64)| {
            let (is_right, is_set) = (number & size != 0, run.work.picks.contains(&cell));
            let is_blank = is_asked && !run.work.tried.contains(&cell);
            let is_one = if is_asked { is_set } else { is_right };
            let card = match self.job {
                Job::Cards => Some(is_set),
                _ => (self.has_cards && line < ROWS).then_some(is_right),
            };
            let digit = (self.job != Job::Cards && !is_blank).then_some(is_one.into());
            let name = match (self.job, line < ROWS) {
                (Job::Cards, _) => phrase!("cards-cell", row = number, size = size, up = is_set),
                (_, is_row) => {
                    let state = digit.map_or(phrase!("digits-blank"), |digit| {
                        phrase!("tile-digit", digit = u64::from(digit))
                    });
                    phrase!(
                        if is_row { "digits-cell" } else { "last-line-cell" },
                        row = number,
                        size = size,
                        digit = state
                    )
                }
            };
            let is_wrong = is_set != is_right || (is_blank && self.job != Job::Cards);
            let is_open = is_asked && run.work.phase != Phase::Solved;
            DigitCell {
                name,
                card,
                digit,
                is_advised: is_open && is_wrong && run.help() == Help::Answer,
                pick: is_open.then_some(cell),
            }
        };
        let label = match run.work.phase {
            _ if line < ROWS => phrase!("digits-row", pieces = number),
            Phase::Solved => phrase!("digits-sum", sum = number),
            _ => phrase!("last-line"),
        };
        DigitLine {
            label,
            cells: Self::cells(line).map(cell).collect(),
            is_last_line: line == ROWS,
        }
    }

    fn view(&self, run: &TaskRun) -> StageView {
        let lines = (0..self.lines().end).map(|line| self.line(run, line));
        let parts = vec![Part::Digits(SIZES.into(), lines.collect())];
        let ask = Phrase::new(match (self.job, self.has_cards) {
            (Job::Cards, _) => "cards-ask",
            (Job::Digits, true) => "digits-ask",
            (Job::Digits, false) => "digits-alone-ask",
            (Job::LastLine, _) => "last-line-ask",
        });
        let narration = match (run.work.phase, self.fault(run)) {
            (Phase::Solved, _) => {
                return StageView::solved(parts, ask.form("found").with("sum", self.number(ROWS)));
            }
            (Phase::Refuted, Some(fault)) => Narration::new(Tone::Refusal, [fault]),
            _ => Narration::plain(ask),
        };
        let waiting = phrase!(if self.job == Job::Cards { "pick-cards" } else { "pick-boxes" });
        StageView::asking(parts, narration, Button::confirm(self.is_filled(run), waiting))
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        match input {
            StageInput::Next if run.work.phase == Phase::Solved => {
                run.work.picks.clear();
                run.go_on();
            }
            _ if run.work.phase == Phase::Solved => {}
            StageInput::Pick(cell) if self.lines().contains(&(usize::from(cell) / SIZES.len())) => {
                // A blank box becomes 0, and then switches between 1 and 0.
                if self.job == Job::Cards || run.work.tried.contains(&cell) {
                    run.work.toggle(cell);
                } else {
                    run.work.tried.push(cell);
                }
                run.work.phase = Phase::Asking;
            }
            StageInput::Confirm if self.is_filled(run) => match self.fault(run) {
                Some(_) => run.work.miss(),
                None => run.work.phase = Phase::Solved,
            },
            _ => {}
        }
    }
}

impl Cards {
    fn sheet(&self, run: &TaskRun) -> Sheet {
        Sheet {
            rows: self.0,
            job: [Job::Cards, Job::Digits, Job::LastLine][run.task()],
            has_cards: true,
        }
    }
}

impl Task for Cards {
    fn icon(&self) -> &'static str {
        "cards"
    }

    fn count(&self) -> usize {
        3
    }

    fn view(&self, run: &TaskRun) -> StageView {
        self.sheet(run).view(run)
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        self.sheet(run).update(run, input);
    }
}

impl Digits {
    fn sheet(run: &TaskRun) -> Sheet {
        let rng = &mut run.stage_rng();
        let rows = [&[3, 5, 6, 7][..], &[9, 10, 11, 12], &[13, 14, 15]]
            .map(|sizes| sizes.choose(rng).copied().unwrap_or(1));
        Sheet { rows, job: [Job::Digits, Job::LastLine][run.task()], has_cards: false }
    }
}

impl Task for Digits {
    fn icon(&self) -> &'static str {
        "write"
    }

    fn count(&self) -> usize {
        2
    }

    fn view(&self, run: &TaskRun) -> StageView {
        Self::sheet(run).view(run)
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        Self::sheet(run).update(run, input);
        if run.is_over && run.work.setbacks == 0 {
            run.reached = Status::ShownAlone;
        }
    }

    fn counts_for_crown(&self) -> bool {
        true
    }
}
