//! Learn for a page from before version 3, which may still be open or have left orders unsent. It is
//! answered as it was then, and its work also counts in today's record.

use nimlab_lessons::{learn::Step, pupil::OldProgress};

use super::{SeatPart, command::merged_words};
use crate::{
    Refusal,
    class::{Decision, require},
    stored::Event,
};

/// How far such a page is in a step, and the reason that is written there.
pub type OldWork = (OldProgress, String);

/// A step that has just been finished, and can be played again from its start.
const FINISHED: OldProgress = OldProgress { stage: 0, wins: 0, losses: 0, done: true };
/// That page's paths lacked these.
const NEWER_STEPS: [&str; 2] = ["third-row", "which-sizes"];

pub(super) fn decide(
    work: &SeatPart,
    seat: u8,
    step: &'static Step,
    [before, after]: [(OldProgress, &str); 2],
) -> Decision {
    require(after.0.stage < OldProgress::stages_in(step.id), Refusal::Invalid)?;
    let kept_for = |step: &Step| {
        let progress = work.old_steps.get(step.id).map(|(progress, _)| *progress);
        (progress.unwrap_or_default(), work.words(step).to_owned())
    };
    let event = |step: &Step, (progress, words): OldWork| Event::Learned {
        seat,
        step: step.id.to_owned(),
        progress: progress.into(),
        words,
    };

    let (kept, finishes) = (kept_for(step), after.0 == FINISHED && before.0 != FINISHED);
    let progress = if finishes { FINISHED } else { furthest(kept.0, before.0, after.0) };
    let merged = (progress, merged_words(&kept.1, before.1, after.1)?);
    let is_news = merged != kept || work.at != step.id;
    let mut later = std::iter::successors(step.next(), |step| step.next());
    let next = later.find(|next| !NEWER_STEPS.contains(&next.id)).filter(|_| finishes);
    let unlocked = next.map(|next| event(next, kept_for(next)));
    Ok(is_news.then(|| event(step, merged)).into_iter().chain(unlocked).collect())
}

fn furthest(kept: OldProgress, before: OldProgress, after: OldProgress) -> OldProgress {
    if after == before || (kept.done && !after.done) {
        return kept;
    }
    let losses = if kept.done == after.done { kept.losses.max(after.losses) } else { after.losses };
    let distance = |at: &OldProgress| (at.done, at.stage, at.wins, at.losses);
    OldProgress { losses, ..std::cmp::max_by_key(kept, after, distance) }
}
