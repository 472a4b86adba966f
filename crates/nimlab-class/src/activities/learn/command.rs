//! What a seat tells the server about its work, and what of that is stored.

use nimlab_lessons::{
    learn::{Step, StepChange, StepProgress},
    pupil::{OldProgress, Pupil},
};
use serde::{Deserialize, Serialize};

use super::{OldWork, old_pages, work_of};
use crate::{
    Actor, Class, Command, Refusal,
    activities::{ActivityCommand, CommandRules},
    class::{Decision, require, within},
    stored::Event,
};

/// Taps are joined only while they hold this few attempts, so that they fit in one message.
const MOST_JOINED_ATTEMPTS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LearnCommand {
    /// The pupil is at this step, and `news` is merged into the seat's progress there.
    #[serde(rename = "progress")]
    Progress {
        step: String,
        #[serde(default)]
        news: StepProgress,
        /// The written answer before and after, if the pupil has changed it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        words: Option<[String; 2]>,
    },
    /// The same from a page of before version 3.
    #[serde(rename = "learn")]
    Old {
        step: String,
        progress: OldProgress,
        words: String,
        #[serde(default)]
        before: OldWork,
    },
}

impl From<StepChange> for LearnCommand {
    fn from(StepChange { step, news, words }: StepChange) -> Self {
        Self::Progress { step: step.id.to_owned(), news, words }
    }
}

impl From<LearnCommand> for Command {
    fn from(command: LearnCommand) -> Self {
        Self::Activity(ActivityCommand::Learn(command))
    }
}

impl Command {
    /// Whether it changes just the words of a reason, so that more keystrokes may follow.
    pub fn is_typing(&self) -> bool {
        matches!(
            self,
            Self::Activity(ActivityCommand::Learn(LearnCommand::Progress { news, words, .. }))
                if words.is_some() && news.stages.is_empty() && news.attempts.is_empty()
        )
    }

    /// Takes in `earlier` if this goes on typing or tapping where that left off, and says whether it has.
    pub fn join(&mut self, earlier: &Self) -> bool {
        let both_type = self.is_typing() && earlier.is_typing();
        let (
            Self::Activity(ActivityCommand::Learn(LearnCommand::Progress { step, news, words })),
            Self::Activity(ActivityCommand::Learn(LearnCommand::Progress {
                step: earlier_step,
                news: earlier_news,
                words: earlier_words,
            })),
        ) = (self, earlier)
        else {
            return false;
        };
        match (words, earlier_words) {
            _ if step != earlier_step => return false,
            (Some([before, _]), Some([first, last])) if both_type && before == last => {
                before.clone_from(first);
            }
            (None, None)
                if news.attempts.len() + earlier_news.attempts.len() <= MOST_JOINED_ATTEMPTS => {}
            _ => return false,
        }
        let later = std::mem::replace(news, earlier_news.clone());
        news.merge(later);
        true
    }
}

impl CommandRules for LearnCommand {
    /// Work that was done just before a pause, or before the next activity, still counts.
    fn decide(&self, class: &Class, actor: Actor, _version: u64) -> Decision {
        let Actor::Seat(seat) = actor else { return Err(Refusal::NotAllowed) };
        let (Self::Progress { step, .. } | Self::Old { step, .. }) = self;
        let (step, work) = (Step::named(step).ok_or(Refusal::Invalid)?, work_of(class, seat));
        let (news, words) = match self {
            Self::Progress { news, words, .. } => (news, words),
            Self::Old { progress, words, before, .. } => {
                let change = [(before.0, &*before.1), (*progress, &**words)];
                return old_pages::decide(work, seat, step, change);
            }
        };
        require(news.fits(step), Refusal::Invalid)?;
        let kept = work.learned.get(step.id).map(|(kept, _)| kept.clone()).unwrap_or_default();
        let mut merged = kept.clone();
        merged.merge(news.clone());
        let kept_words = work.words(step);
        let words = words.as_ref().map(|[before, after]| merged_words(kept_words, before, after));
        let words = words.transpose()?.filter(|words| words != kept_words);

        // A reload does not count as getting on.
        if merged == kept && words.is_none() && work.at == step.id {
            return Ok(Vec::new());
        }
        let news = merged.news_since(&kept).into();
        Ok(vec![Event::Progressed { seat, step: step.id.to_owned(), news, words }])
    }
}

/// Only words that the writer has seen are replaced. Others stay, on a line above.
pub(super) fn merged_words(kept: &str, before: &str, after: &str) -> Result<String, Refusal> {
    let unseen = kept.strip_suffix(before).unwrap_or(kept).trim_end();
    let merged = match after {
        _ if after == before => kept.to_owned(),
        _ if after.contains(unseen) => after.to_owned(),
        _ => format!("{unseen}\n{after}"),
    };
    within(&merged, Pupil::LONGEST_WORDS)
}
