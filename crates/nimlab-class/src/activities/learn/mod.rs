//! Learn: pupils follow the guided path, and the class keeps each seat's work. A seat's tabs may be
//! behind, so a change is merged and never just stored.

mod command;
mod convert;
mod excerpt;
mod old_pages;

use std::collections::BTreeMap;

pub use command::LearnCommand;
pub use excerpt::Excerpt;
pub(crate) use excerpt::LastSteps;
use nimlab_lessons::{
    learn::{Stage, StageProgress, Status, Step, StepProgress},
    pupil::OldProgress,
};
pub use old_pages::OldWork;
use serde::{Deserialize, Serialize};

use super::{Activity, ActivityRules};
use crate::{
    Actor, Class, Report, SeatView, Switch,
    stored::{self, Event},
    wire::is_default,
};

/// A pupil is stuck after this long without a change, or this many wrong answers to one question.
const STUCK_MS: u64 = 240_000;
const STUCK_MISSES: u8 = 3;

pub struct Learn;

/// A pupil's progress in a step, and the reason that they have written there.
pub type StepWork = (StepProgress, String);

/// One seat's work. The class keeps it in the form in which the seat's own pupil sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatPart {
    /// Each step that has been opened, by its id. The teacher's view has only an outline of it.
    #[serde(skip_serializing_if = "is_default")]
    pub learned: BTreeMap<String, StepWork>,
    /// Whether `learned` has only the open step, and the others are as in the view before.
    #[serde(skip_serializing_if = "is_default")]
    excerpt: bool,
    /// What pages from before version 3 have done, in the form that they read.
    #[serde(rename = "steps", skip_deserializing, skip_serializing_if = "is_default")]
    old_steps: BTreeMap<String, OldWork>,
    /// The step last opened.
    #[serde(skip_serializing_if = "is_default")]
    pub at: String,
    /// Only the teacher is told. It follows from the clock, and is not stored.
    #[serde(skip_serializing_if = "is_default")]
    pub stuck: bool,
}

impl SeatPart {
    pub fn status(&self, step: &Step) -> Status {
        self.learned.get(step.id).map_or(Status::NotBegun, |(progress, _)| progress.status)
    }

    pub fn words(&self, step: &Step) -> &str {
        self.learned.get(step.id).map_or("", |(_, words)| words)
    }

    /// The stage that is open, if the pupil is at `step`.
    pub fn stage_in(&self, step: &'static Step) -> Option<&'static Stage> {
        let (progress, _) = self.learned.get(step.id).filter(|_| self.at == step.id)?;
        // A stage that only an old page has reached has no time, and has never been open.
        let (open, _) = progress.open_stage().filter(|(_, stage)| stage.time > 0)?;
        step.stages.iter().find(|stage| stage.id == open)
    }

    /// The statuses and the open stage, which are all that the teacher's grid needs.
    fn outline(&self) -> Self {
        let mut outline = Self { at: self.at.clone(), stuck: self.stuck, ..Self::default() };
        for (id, (progress, _)) in &self.learned {
            let open = progress.open_stage().filter(|_| *id == self.at);
            let open = open.map(|(id, open)| (id.into(), StageProgress { work: None, ..*open }));
            let stages = open.into_iter().collect();
            let step = StepProgress { status: progress.status, stages, attempts: Vec::new() };
            outline.learned.insert(id.clone(), (step, String::new()));
        }
        for (id, (progress, _)) in &self.old_steps {
            outline.old_steps.insert(id.clone(), (*progress, String::new()));
        }
        outline
    }

    fn misses(&self) -> u8 {
        let Some((progress, _)) = self.learned.get(&self.at) else { return 0 };
        match self.old_steps.get(&self.at) {
            // Until one of today's pages opens the step, an old page's lost games stand in.
            Some((old, _)) if progress.stages.values().all(|stage| stage.time == 0) => old.losses,
            _ => progress.misses(),
        }
    }

    fn take_in(&mut self, step: &str, news: StepProgress, words: Option<&String>) {
        let (progress, kept_words) = self.learned.entry(step.to_owned()).or_default();
        progress.merge(news);
        if let Some(words) = words {
            kept_words.clone_from(words);
            self.old_steps.entry(step.to_owned()).and_modify(|(_, old)| old.clone_from(words));
        }
        self.at = step.to_owned();
    }
}

#[derive(Clone, Default)]
pub(super) struct State {
    /// By seat.
    seats: Vec<SeatPart>,
}

fn work_of(class: &Class, seat: u8) -> &SeatPart {
    &class.activities.learn.seats[usize::from(seat)]
}

/// A seat's work, for a change that counts as getting on.
fn change_work(class: &mut Class, seat: u8) -> Option<&mut SeatPart> {
    class.change_seat(seat)?.since = class.used;
    class.activities.learn.seats.get_mut(usize::from(seat))
}

impl ActivityRules for Learn {
    fn to_stored(&self) -> stored::Activity {
        stored::Activity::Learn
    }

    fn from_stored(stored: &stored::Activity) -> Option<Activity> {
        matches!(stored, stored::Activity::Learn).then_some(Activity::Learn)
    }

    fn help_switch(&self) -> Switch {
        Switch::LearnHelp
    }

    fn stop(&self, class: &mut Class) {
        class.activities.learn.seats.iter_mut().for_each(|seat| seat.stuck = false);
    }

    fn tick(&self, class: &mut Class, now: u64) {
        for seat in 0..class.seats.len() as u8 {
            let work = work_of(class, seat);
            let is_slow = !class.is_on(Switch::Paused) && class.waited(seat, now) >= STUCK_MS;
            let stuck = class.seat(seat).takes_part() && (is_slow || work.misses() >= STUCK_MISSES);
            if stuck != work.stuck {
                class.activities.learn.seats[usize::from(seat)].stuck = stuck;
                class.audience.add(seat);
            }
        }
    }

    fn fill_seat(&self, class: &Class, viewer: Actor, seat: &mut SeatView) {
        let work = work_of(class, seat.number);
        seat.parts.learn = if viewer == Actor::Teacher {
            work.outline()
        } else {
            SeatPart { stuck: false, ..work.clone() }
        };
    }

    fn apply(class: &mut Class, event: &Event) -> Option<()> {
        match event {
            Event::Seated(_) => class.activities.learn.seats.push(SeatPart::default()),
            Event::Progressed { seat, step, news, words } => {
                change_work(class, *seat)?.take_in(step, news.clone().into(), words.as_ref());
            }
            Event::Learned { seat, step, progress, words } => {
                let (work, progress) = (change_work(class, *seat)?, OldProgress::from(*progress));
                work.old_steps.insert(step.clone(), (progress, words.clone()));
                work.take_in(step, progress.upgraded(step), Some(words));
            }
            _ => {}
        }
        Some(())
    }

    fn fill_report(class: &Class, report: &mut Report) {
        for pupil in &mut report.pupils {
            pupil.seat.parts.learn = work_of(class, pupil.seat.number).clone();
        }
    }
}
