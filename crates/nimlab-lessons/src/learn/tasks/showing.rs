//! The last stage of every step, and the only one whose moves are evidence.

use std::sync::OnceLock;

use nimlab_engine::{Board, Game, Record, Setup};
use nimlab_play::{Side, reason::is_paired};
use nimlab_words::Phrase;
use rand::{Rng, RngExt, seq::SliceRandom};

use crate::{
    claim::Claim,
    evidence::{Examiner, Standard, Strategy, Way},
    lab::{Chart, against_owl},
    learn::{
        Aid, Attempt, Phase, StageInput, StageView, Status, Step,
        run::{Help, Task, TaskRun, moves, round::Round},
    },
};

/// After so many boards that needed help or a second try, the pupil goes on without the crown.
const MOST_SETBACKS: u8 = 3;
/// A pupil who has shown the idea before still answers so many boards.
const FEWEST_BOARDS: usize = 3;
/// Help looks for the pupil's way of playing in so many of their latest first tries, if there are
/// at least the fewer.
const MOVES_READ: std::ops::RangeInclusive<usize> = 3..=10;

/// One move on each of some unseen boards, until the step's idea is shown or the pupil needs help.
pub struct Showing {
    idea: Strategy,
    /// Each is the largest board as link options, and a claim that picks among those inside it.
    frames: &'static [(&'static str, &'static str)],
    /// Whether Owl is seen to move first, from equal rows.
    follows_owl: bool,
    ask: &'static str,
    /// Made when it is first needed, since that takes some milliseconds.
    standard: OnceLock<(Standard, Vec<String>)>,
}

impl Showing {
    pub const fn of(idea: Strategy, frames: &'static [(&'static str, &'static str)]) -> Self {
        Self { idea, frames, follows_owl: false, ask: "show-ask", standard: OnceLock::new() }
    }

    /// With another message to say what to do.
    pub const fn asking(mut self, ask: &'static str) -> Self {
        self.ask = ask;
        self
    }

    /// For two rows. Each board comes about by a move of Owl's, which the pupil can copy.
    pub const fn after_owl(mut self) -> Self {
        self.follows_owl = true;
        self.asking("answer-owl")
    }

    fn round(&self) -> Round {
        Round { is_whole_game: false, aid: Aid::None, ask: self.ask, recalls: false }
    }

    /// The standard, and the rules of each of its games as an [`Attempt`] has them.
    fn standard(&self, step: &Step) -> &(Standard, Vec<String>) {
        self.standard.get_or_init(|| {
            let frames = self
                .frames
                .iter()
                .map(|(options, about)| (step.setup_with(options), Claim::read(about).ok()));
            let standard = Standard::new(self.idea, &frames.collect::<Vec<_>>());
            let rules =
                standard.games().iter().map(|game| Chart::rules_key(game.setup())).collect();
            (standard, rules)
        })
    }

    fn place(&self, step: &Step, rules: &str, rows: &[u64]) -> Option<usize> {
        let (standard, all_rules) = self.standard(step);
        standard.place(all_rules.iter().position(|other| other == rules)?, rows)
    }

    /// The step's first tries that count, with the one that has just been made.
    fn counted<'a>(run: &'a TaskRun) -> impl DoubleEndedIterator<Item = &'a Attempt> {
        run.progress
            .of(run.step)
            .attempts
            .iter()
            .chain(&run.attempt)
            .filter(|attempt| attempt.evidence)
    }

    fn evidence(&self, run: &TaskRun) -> Vec<(usize, bool)> {
        let place =
            |one: &Attempt| Some((self.place(run.step, &one.rules, &one.board)?, one.right));
        Self::counted(run).filter_map(place).collect()
    }

    /// The boards that the pupil has moved on or has left to Owl, in any step. This step's come last.
    fn seen(&self, run: &TaskRun) -> Vec<usize> {
        let steps = Step::all().filter(|step| *step != run.step).chain([run.step]);
        let attempts = steps.flat_map(|step| &run.progress.of(step).attempts);
        let boards = attempts.flat_map(|one| {
            [&one.left, &one.board].map(|rows| self.place(run.step, &one.rules, rows))
        });
        boards.flatten().collect()
    }

    /// How the pupil's latest first tries say that they play, if that is clear and is not the idea.
    fn way(&self, run: &TaskRun) -> Option<Way> {
        let (standard, all_rules) = self.standard(run.step);
        let game = &standard.games()[0];
        let answer = |one: &Attempt| {
            let mut record = Record::new(moves::on_rows(game.setup(), one.board.iter().copied()));
            moves::play_to(&mut record, &one.left);
            record
        };
        let latest = Self::counted(run).rev().filter(|one| one.rules == all_rules[0]);
        let answers: Vec<Record> = latest.take(*MOVES_READ.end()).map(answer).collect();
        if !MOVES_READ.contains(&answers.len()) {
            return None;
        }
        let examiner = Examiner::new(game.clone(), Way::all_in(game), []);
        let way = examiner.finding(&answers.iter().collect::<Vec<_>>()).way;
        // "As if you knew the whole secret" is no help to one who has just lost.
        way.filter(|&way| {
            way != Way::Groups && standard.rivals().any(|rival| rival == Strategy::Way(way))
        })
    }

    /// The rows in any order, so that no habit about the top or bottom row will do. Rows that the
    /// best move makes equal stay neighbours, so that a mirror can stand between them.
    fn arranged(setup: &Setup, rng: &mut dyn Rng) -> Setup {
        let record = Record::new(setup.clone());
        let after = moves::best(&record).and_then(|best| setup.start().play(&best).ok());
        let left: Board = after.map_or_else(Board::default, |after| after.board().clone());
        let mut rows: Vec<(u64, u64)> =
            left.iter().copied().zip(setup.board().iter().copied()).collect();
        rows.shuffle(rng);
        if is_paired(&left) {
            let first_places: Vec<u64> = rows.iter().map(|(left, _)| *left).collect();
            rows.sort_by_key(|(left, _)| first_places.iter().position(|other| other == left));
        }
        moves::on_rows(setup, rows.into_iter().map(|(_, row)| row))
    }
}

impl Task for Showing {
    fn icon(&self) -> &'static str {
        "wins"
    }

    fn count(&self) -> usize {
        0
    }

    fn expected(&self, run: &TaskRun) -> usize {
        let is_open = run.work.phase == Phase::Asking && run.work.is_first_try();
        let to_go = match run.work.setbacks {
            MOST_SETBACKS.. => 0,
            _ => self.standard(run.step).0.boards_to_go(self.evidence(run), self.seen(run)),
        };
        (run.task() + to_go.max(is_open.into()) + usize::from(!is_open)).max(FEWEST_BOARDS)
    }

    fn begin(&self, run: &mut TaskRun) {
        let rng = &mut run.rng();
        let board = self.standard(run.step).0.next_board(
            &self.evidence(run),
            &self.seen(run),
            rng.random(),
        );
        let setup = Self::arranged(&board, rng);
        let rows = setup.board().clone();
        let mut record = Record::new(setup);
        if self.follows_owl {
            record = Record::new(moves::on_rows(&board, rows.iter().map(|_| rows.largest())));
            moves::play_to(&mut record, &rows);
        }
        Round::begin(run, against_owl(record, Side::Near));
    }

    fn can_read(&self, run: &TaskRun) -> bool {
        run.game().is_some()
    }

    fn view(&self, run: &TaskRun) -> StageView {
        let nudge = || -> Vec<Phrase> {
            let way = run.has_first_help().then(|| self.way(run)).flatten();
            way.map(Way::in_words).into_iter().chain([run.step.nudge()]).collect()
        };
        self.round().view(run, &nudge)
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        if (run.work.phase, &input) == (Phase::Solved, &StageInput::Next) {
            let is_shown = run.progress.stage_status(run.step, run.stage) == Status::ShownAlone;
            run.is_over =
                (is_shown && run.task() + 1 >= FEWEST_BOARDS) || run.work.setbacks >= MOST_SETBACKS;
            return if !run.is_over {
                run.go_on()
            };
        }
        let is_first_try = run.work.is_first_try();
        self.round().update(run, &input);
        if let Some(attempt) = run.attempt.as_mut().filter(|_| is_first_try) {
            attempt.evidence = true;
            if self.standard(run.step).0.is_met(&self.evidence(run)) {
                run.reached = Status::ShownAlone;
            }
        }
    }

    fn helps(&self, run: &TaskRun) -> &'static [Help] {
        self.round().helps(run)
    }

    fn counts_for_crown(&self) -> bool {
        true
    }
}
