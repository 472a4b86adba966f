//! A seat's whole record grows to tens of kilobytes, and every tap has a reply. So on a socket that
//! reply has only the open step, and the page takes the others from the view before.

use std::collections::BTreeMap;

use super::{LearnCommand, StepWork};
use crate::{Command, Order, View, activities::ActivityCommand};

/// Permits the reply to one order to be an excerpt.
#[derive(Clone, Copy)]
pub struct Excerpt {
    /// The version of a view that the sender has had whole.
    version: u64,
}

impl Excerpt {
    /// Only a page that sends today's command knows how to read one.
    pub fn for_reply_to(order: &Order) -> Option<Self> {
        let is_progress = matches!(
            order.command,
            Command::Activity(ActivityCommand::Learn(LearnCommand::Progress { .. }))
        );
        is_progress.then_some(Self { version: order.version })
    }

    /// Leaves all but the open step out of the sender's `view`. Another version stays whole, since
    /// it may be the sender's first sight of Learn.
    pub fn cut(self, view: &mut View) {
        if let [seat] = &mut view.seats[..]
            && view.version == self.version
        {
            let work = &mut seat.parts.learn;
            work.excerpt = work.learned.len() > 1;
            work.learned.retain(|step, _| *step == work.at);
        }
    }
}

/// The steps in a page's latest view.
#[derive(Default)]
pub(crate) struct LastSteps(BTreeMap<String, StepWork>);

impl LastSteps {
    /// Takes in the next view, and makes it whole if it is an excerpt.
    pub fn complete(&mut self, view: &mut View) {
        let [seat] = &mut view.seats[..] else { return };
        let work = &mut seat.parts.learn;
        if !std::mem::take(&mut work.excerpt) {
            self.0.clear();
        }
        self.0.extend(std::mem::take(&mut work.learned));
        work.learned.clone_from(&self.0);
    }
}
