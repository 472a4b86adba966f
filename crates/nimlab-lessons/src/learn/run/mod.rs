//! A step in progress, as a state machine: inputs change the pupil's progress, and a view comes out.
//! Nothing is held outside that progress, so a stage is the same after a reload or in another tab.

mod film;
mod marks;
pub(super) mod moves;
pub(super) mod round;
mod task;
mod view;

pub use film::{Film, FilmKind, Frame};
pub use marks::{Aid, Marks};
use nimlab_engine::Setup;
use nimlab_play::{Match, Piece};
use nimlab_words::Phrase;
pub(super) use task::{Help, Task, TaskRun};
pub use view::{
    Button, DigitCell, DigitLine, Item, ItemState, Items, Part, Sign, StageView, TurnView,
};

use super::{Phase, Progress, Stage, StageProgress, Status, Step, Work};
use crate::claim::RuleText;

/// Something that the pupil does. A stage ignores what its view does not offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StageInput {
    Next,
    /// Goes back to the question, once a wrong answer has been played out.
    Rewind,
    Hint,
    /// The game of a [`TurnView`], with the pupil's move.
    Moved(Box<Match>),
    PupilStarts(bool),
    /// Presses an [`Item`] or a [`DigitCell`].
    Pick(u8),
    /// Takes back the last pick.
    Erase,
    /// Asks for what has been built or lifted to be judged.
    Confirm,
    Tap(Piece),
    /// Lifts these pieces of one row.
    Sweep(usize, Vec<u64>),
    /// The Enter key, on this piece.
    Enter(Piece),
}

/// What an input led to, beside the changes to the pupil's progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StageOutcome {
    Continues,
    /// The pupil has built a rule that holds on this set-up. It belongs in their notebook.
    RuleBuilt(Box<(Setup, RuleText)>),
    StepFinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepRun {
    pub step: &'static Step,
    /// Without hints there is no Hint button, and help comes only after more wrong answers.
    pub allows_hints: bool,
}

impl StepRun {
    /// Makes the stage that the pupil is at ready to be viewed. `seed` draws what it needs.
    pub fn resume(self, progress: &mut Progress, seed: u64) {
        if self.current(progress).is_none() {
            self.enter(progress.stage(self.step), progress, seed);
        }
    }

    /// Goes to a stage that the pupil has reached. What is unfinished in the one they leave is kept.
    pub fn go_to(self, stage: &'static Stage, progress: &mut Progress, seed: u64) {
        if progress.has_reached(self.step, stage) {
            self.enter(stage, progress, seed);
        }
    }

    fn enter(self, stage: &'static Stage, progress: &mut Progress, seed: u64) {
        let kept = progress.of_stage(self.step, stage).and_then(|kept| kept.work.clone());
        let kept = kept
            .filter(|work| stage.task.can_read(&TaskRun::new(self, stage, work.clone(), progress)));
        let work = kept.unwrap_or_else(|| {
            let mut run =
                TaskRun::new(self, stage, Work { seed: seed as u32, ..Work::default() }, progress);
            stage.task.begin(&mut run);
            run.work
        });
        self.touch(stage, progress).work = Some(work);
    }

    /// Makes `stage` the open one, and returns what is kept of it.
    fn touch<'a>(self, stage: &Stage, progress: &'a mut Progress) -> &'a mut StageProgress {
        let kept = progress.of_mut(self.step);
        let time = kept.next_time();
        let kept = kept.stages.entry(stage.id.to_owned()).or_default();
        kept.time = time;
        kept
    }

    fn current(self, progress: &Progress) -> Option<TaskRun<'_>> {
        let stage = progress.stage(self.step);
        let work = progress.of_stage(self.step, stage)?.work.clone()?;
        Some(TaskRun::new(self, stage, work, progress)).filter(|run| stage.task.can_read(run))
    }

    /// What to show, or `None` until [`resume`](Self::resume) has been called.
    pub fn view(self, progress: &Progress) -> Option<StageView> {
        self.current(progress).map(|run| run.stage.task.view(&run))
    }

    /// How many of the open stage's tasks are done, and how many it can be expected to have.
    pub fn tasks_done(self, progress: &Progress) -> (usize, usize) {
        self.current(progress).map_or((0, 0), |run| {
            let done = usize::from(run.work.task) + usize::from(run.work.phase == Phase::Solved);
            (done, run.stage.task.expected(&run))
        })
    }

    /// Whether a hint would add anything now.
    pub fn offers_hint(self, progress: &Progress) -> bool {
        self.allows_hints && self.current(progress).is_some_and(|run| run.can_hint())
    }

    /// What the pupil has built in this step with no help, for their notebook.
    pub fn built(self, progress: &Progress) -> Vec<Phrase> {
        let in_stage = |stage: &'static Stage| {
            let work = progress.of_stage(self.step, stage)?.work.clone()?;
            let run = TaskRun::new(self, stage, work, progress);
            (run.work.phase == Phase::Solved && run.help() < Help::Answer)
                .then(|| stage.task.built(&run))
        };
        self.step.stages.iter().filter_map(in_stage).flatten().collect()
    }

    pub fn update(self, input: StageInput, progress: &mut Progress, seed: u64) -> StageOutcome {
        let Some(mut run) = self.current(progress) else { return StageOutcome::Continues };
        let (stage, before) = (run.stage, run.work.clone());
        match input {
            StageInput::Hint if self.allows_hints && run.can_hint() => run.give_hint(),
            input => stage.task.update(&mut run, input),
        }
        let TaskRun { work, attempt, reached, is_over, outcome, .. } = run;
        if work == before && !is_over {
            return outcome;
        }

        let kept = self.touch(stage, progress);
        let keeps_work = !is_over || (stage.task.keeps_work() && work.phase == Phase::Solved);
        let needs_another_go = is_over
            && stage.task.counts_for_crown()
            && kept.status.max(reached) < Status::ShownAlone;
        kept.status =
            kept.status.max(reached).max(if is_over { Status::Finished } else { Status::Begun });
        kept.work = (keeps_work && !needs_another_go).then_some(work);
        let had_crown = progress.status(self.step) == Status::ShownAlone;
        let has_crown = progress.stage_for_crown(self.step).is_none();
        let kept = progress.of_mut(self.step);
        attempt.into_iter().for_each(|attempt| kept.add(attempt));
        kept.status =
            kept.status.max(if has_crown && is_over { Status::ShownAlone } else { Status::Begun });
        if !is_over {
            return outcome;
        }

        let next = self.step.stages.iter().skip_while(|other| *other != stage).nth(1);
        if let Some(next) = next.filter(|_| had_crown || !has_crown) {
            self.enter(next, progress, seed);
            return outcome;
        }
        kept.status = kept.status.max(Status::Finished);
        self.enter(
            progress.stage_for_crown(self.step).unwrap_or(&self.step.stages[0]),
            progress,
            seed,
        );
        StageOutcome::StepFinished
    }
}
