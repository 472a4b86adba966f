//! What each kind of stage has to say for itself, and what it is given to work with.

use nimlab_engine::{Board, Setup};
use nimlab_play::Match;
use nimlab_words::Phrase;
use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::{StageInput, StageOutcome, StageView, StepRun};
use crate::{
    lab::Chart,
    learn::{Attempt, Phase, Progress, Stage, Status, Step, Work},
};

/// The rules of one kind of stage. Its state is a [`Work`], which may come from a damaged file.
pub trait Task: Sync {
    fn icon(&self) -> &'static str;

    /// How many tasks it has, or 0 if that depends on the pupil.
    fn count(&self) -> usize {
        1
    }

    /// How many tasks the pupil can expect in all, as things stand.
    fn expected(&self, _run: &TaskRun) -> usize {
        self.count()
    }

    /// Sets up the task that is open.
    fn begin(&self, _run: &mut TaskRun) {}

    /// Whether the stored work makes sense here. If not, the stage begins again.
    fn can_read(&self, run: &TaskRun) -> bool {
        run.task() < self.count()
    }

    fn view(&self, run: &TaskRun) -> StageView;

    fn update(&self, run: &mut TaskRun, input: StageInput);

    /// The levels of help that it has, beside [`Help::None`].
    fn helps(&self, _run: &TaskRun) -> &'static [Help] {
        &[Help::Answer]
    }

    /// Called after the pupil has asked for more help.
    fn on_hint(&self, _run: &mut TaskRun) {}

    /// Whether a pupil who comes back finds what they built. Otherwise they can do it again.
    fn keeps_work(&self) -> bool {
        false
    }

    /// Whether the step's crown needs this stage to be [shown alone](Status::ShownAlone).
    fn counts_for_crown(&self) -> bool {
        false
    }

    /// What a pupil who has solved it has built, in sentences for their notebook.
    fn built(&self, _run: &TaskRun) -> Vec<Phrase> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    None,
    /// The step's question, and its picture on the board.
    Nudge,
    /// The row to take from is ringed.
    Row,
    /// The move is lifted, or the right choice is ringed.
    Answer,
}

/// One stage of one pupil, while an input is applied or a view is made.
#[derive(Clone)]
pub struct TaskRun<'a> {
    pub step: &'static Step,
    pub stage: &'static Stage,
    pub progress: &'a Progress,
    pub work: Work,
    allows_hints: bool,
    /// The game of `work`, which is read only once.
    game: Option<Match>,
    /// The first try that this input was, if it was one.
    pub attempt: Option<Attempt>,
    /// `ShownAlone` once this input has earned that for the stage.
    pub reached: Status,
    pub is_over: bool,
    pub outcome: StageOutcome,
}

impl<'a> TaskRun<'a> {
    pub(super) fn new(
        run: StepRun,
        stage: &'static Stage,
        work: Work,
        progress: &'a Progress,
    ) -> Self {
        let StepRun { step, allows_hints } = run;
        let game =
            Some(&work.game).filter(|game| !game.is_empty()).and_then(|game| game.parse().ok());
        let (reached, outcome) = (Status::Begun, StageOutcome::Continues);
        Self {
            step,
            stage,
            progress,
            work,
            allows_hints,
            game,
            attempt: None,
            reached,
            is_over: false,
            outcome,
        }
    }

    pub fn task(&self) -> usize {
        self.work.task.into()
    }

    /// The game on the table, unless the work has been cleared of it.
    pub fn game(&self) -> Option<Match> {
        self.game.as_ref().filter(|_| !self.work.game.is_empty()).cloned()
    }

    pub fn set_game(&mut self, game: &Match) {
        (self.work.game, self.game) = (game.to_string(), Some(game.clone()));
    }

    /// The same for one task of one stage, however often it is asked for.
    pub fn rng(&self) -> Pcg64 {
        Pcg64::seed_from_u64(u64::from(self.work.seed) << 8 | u64::from(self.work.task))
    }

    /// The same for all the tasks of one stage.
    pub fn stage_rng(&self) -> Pcg64 {
        Pcg64::seed_from_u64(self.work.seed.into())
    }

    /// Opens the next task, or ends the stage after the last.
    pub fn go_on(&mut self) {
        self.is_over = self.task() + 1 == self.stage.task.count();
        if !self.is_over {
            self.work.next_task();
            self.stage.task.begin(self);
        }
    }

    /// The help that has been asked for, or that wrong answers have earned.
    pub fn help(&self) -> Help {
        let levels = self.stage.task.helps(self);
        // Whatever the levels, the answer comes after three misses, or five where hints are off.
        let misses =
            usize::from(self.work.misses.saturating_sub(if self.allows_hints { 0 } else { 2 }));
        let level =
            (misses + levels.len()).saturating_sub(3).min(misses).max(self.work.hints.into());
        levels[..level.min(levels.len())].last().copied().unwrap_or(Help::None)
    }

    pub(super) fn can_hint(&self) -> bool {
        let most = self.stage.task.helps(self).last().copied().unwrap_or(Help::None);
        self.help() < most
            && self.work.phase != Phase::Solved
            && self.stage.task.view(self).is_a_question()
    }

    /// Whether the pupil has just the first level of help.
    pub fn has_first_help(&self) -> bool {
        self.stage.task.helps(self).first() == Some(&self.help())
    }

    pub(super) fn give_hint(&mut self) {
        let (levels, given) = (self.stage.task.helps(self), self.help());
        self.work.note_setback();
        self.work.hints = levels.iter().filter(|&&level| level <= given).count() as u8 + 1;
        self.stage.task.on_hint(self);
    }

    /// Notes the pupil's answer on the board of `setup`, unless they have answered there already.
    pub fn note_attempt(&mut self, setup: &Setup, board: &Board, left: &Board, right: bool) {
        self.attempt = (self.work.misses == 0 || board == left).then(|| Attempt {
            time: self.progress.of(self.step).next_time(),
            stage: self.stage.id.to_owned(),
            rules: Chart::rules_key(setup),
            board: board.to_vec(),
            left: left.to_vec(),
            right,
            evidence: false,
        });
    }

    /// Plays out a wrong `pick` from the end of `game`.
    pub fn refute(&mut self, pick: Option<u8>, game: &Match) {
        let board = game.record.position().board();
        self.note_attempt(game.record.setup(), board, board, false);
        self.work.tried.extend(pick);
        self.set_game(game);
        self.work.miss();
    }

    /// Handles Next after a solved task and the way back from a wrong answer, as most stages do.
    pub fn next_or_rewind(&mut self, input: &StageInput) {
        match (self.work.phase, input) {
            (Phase::Solved, StageInput::Next) => self.go_on(),
            (Phase::Refuted, StageInput::Rewind) => {
                self.work.phase = Phase::Asking;
                self.work.game.clear();
            }
            _ => {}
        }
    }
}
