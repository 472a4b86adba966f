//! What a screen says under its board, to those who read it and to those who listen.

use nimlab_words::{Phrase, phrase};

use crate::{Hint, Table, wording};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// Why the last thing tried is not allowed.
    Refusal,
    /// A hint, or something that the pupil has found.
    Insight,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    pub tone: Tone,
    pub shown: Vec<Phrase>,
    /// All that someone who cannot see the board needs.
    pub spoken: Vec<Phrase>,
    /// Whether it waits for what is being read aloud. Otherwise it interrupts.
    pub waits: bool,
}

impl Narration {
    pub fn new(tone: Tone, sentences: impl IntoIterator<Item = Phrase>) -> Self {
        let shown: Vec<Phrase> = sentences.into_iter().collect();
        Self { tone, spoken: shown.clone(), shown, waits: false }
    }

    pub fn plain(sentence: Phrase) -> Self {
        Self::new(Tone::Plain, [sentence])
    }

    pub fn insight(sentence: Phrase) -> Self {
        Self::new(Tone::Insight, [sentence])
    }

    /// Adds sentences for those who cannot see, or cannot read, the rest of the screen.
    #[must_use]
    pub fn also_saying(mut self, sentences: impl IntoIterator<Item = Phrase>) -> Self {
        self.spoken.extend(sentences);
        self
    }

    /// As [`at`](Self::at), for a `task` that is new on this turn, and so is also said after the computer's move.
    pub fn with_task(table: &Table, task: &[Phrase]) -> Self {
        let narration = Self::at(table, task);
        let unsaid = if narration.waits { task } else { &[] };
        narration.also_saying(unsaid.iter().cloned())
    }

    /// What to say at `table` now. An `intro` is shown in place of the rules and the last move.
    pub fn at(table: &Table, intro: &[Phrase]) -> Self {
        if let Some(refusal) = table.refusal() {
            return Self::new(Tone::Refusal, [refusal.clone()]);
        }
        if let Some(hint) = table.hint() {
            let more = (hint.steps_given() < Hint::STEPS).then(|| phrase!("hint-more"));
            return Self::new(Tone::Insight, hint.sentences().iter().cloned().chain(more));
        }
        let (setup, remark) = (table.record().setup(), table.remark());
        let (news, ending) = match table.game().history().next_back() {
            Some((_, last_move, _)) => (vec![last_move], None),
            None if intro.is_empty() => (wording::how_to_move(setup), Some(wording::ending(setup))),
            None => (Vec::new(), Some(wording::ending(setup))),
        };
        let (is_over, waits) = (table.winner().is_some(), table.computer_moved_last());
        let mut spoken = if waits { Vec::new() } else { intro.to_vec() };
        spoken.extend(news.iter().cloned().chain(ending));
        spoken.extend((!is_over).then(|| wording::board_now(table.record().position())));
        spoken.extend(remark.iter().cloned().chain([table.status()]));
        let shown = match intro {
            [_, ..] => intro.to_vec(),
            [] if is_over => remark.into_iter().chain([wording::ending(setup)]).collect(),
            [] => news.into_iter().chain(remark).collect(),
        };
        Self { tone: Tone::Plain, shown, spoken, waits }
    }
}

/// The start of a game, which lasts until a person has moved. An introduction is shown for so long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    most_moves: usize,
}

impl Opening {
    /// The opening that begins with `table` as it is now.
    pub fn of(table: &Table) -> Self {
        Self { most_moves: table.record().moves_made() + usize::from(!table.awaits_person()) }
    }

    pub fn lasts(self, table: &Table) -> bool {
        table.record().moves_made() <= self.most_moves && table.winner().is_none()
    }
}
