//! The cards of a proof, and how each true one is earned on a board.

use nimlab_play::{Narration, Tone};
use nimlab_words::{Phrase, phrase};
use rand::seq::SliceRandom;

use super::{choice, is_open, solve};
use crate::learn::{
    Aid, Button, Item, Items, Part, Phase, StageInput, StageView,
    run::{Help, Task, TaskRun},
};

/// One link of the argument: a question, and cards of which one answers it.
pub struct Reason {
    /// The message that asks.
    pub ask: &'static str,
    pub cards: &'static [Card],
}

/// Each holds its message. Those that do not serve have the form `but`, which says why not.
pub enum Card {
    Serves(&'static str),
    /// With a game, as link options, whose last board shows it to be false.
    False(&'static str, &'static str),
    BesideThePoint(&'static str),
}

impl Card {
    pub(super) fn text(&self) -> Phrase {
        let (Self::Serves(id) | Self::False(id, _) | Self::BesideThePoint(id)) = self;
        Phrase::new(*id)
    }

    pub(super) fn serves(&self) -> bool {
        matches!(self, Self::Serves(_))
    }

    /// The card with the board that refutes it, and why it does not serve.
    pub(super) fn refutation(&self, run: &TaskRun) -> StageView {
        let mut parts =
            vec![Part::Items(Items::Cards, "proof-card", vec![Item::worded(self.text())])];
        if let Self::False(_, options) = self {
            let record = run.step.game_with(options).record;
            parts.push(Part::Board(
                Aid::LonelyGroups.at(&record).on(nimlab_play::scene::Scene::of(&record)),
            ));
        }
        let narration = Narration::new(Tone::Refusal, [self.text().form("but")]);
        StageView::asking(
            parts,
            narration,
            Button::new("undo", phrase!("try-again"), StageInput::Rewind),
        )
    }
}

impl Reason {
    /// Its cards with their places, in an order that is drawn for this run.
    pub(super) fn dealt(&self, run: &TaskRun) -> Vec<(u8, &Card)> {
        let mut cards: Vec<_> = (0..).zip(self.cards).collect();
        cards.shuffle(&mut run.rng());
        cards
    }

    pub(super) fn card(&self, pick: Option<&u8>) -> Option<&Card> {
        self.cards.get(usize::from(*pick?))
    }
}

/// Some boards, and then one more task: to pick the card that explains what happened on them.
pub struct Earning {
    pub boards: &'static dyn Task,
    pub reason: Reason,
}

impl Earning {
    /// The boards' task, until that is over.
    fn on_boards(&self, run: &TaskRun) -> Option<&dyn Task> {
        (run.task() < self.boards.count()).then_some(self.boards)
    }
}

impl Task for Earning {
    fn icon(&self) -> &'static str {
        self.boards.icon()
    }

    fn count(&self) -> usize {
        self.boards.count() + 1
    }

    fn begin(&self, run: &mut TaskRun) {
        self.on_boards(run).into_iter().for_each(|boards| boards.begin(run));
    }

    fn can_read(&self, run: &TaskRun) -> bool {
        self.on_boards(run).map_or(run.task() < self.count(), |boards| boards.can_read(run))
    }

    fn view(&self, run: &TaskRun) -> StageView {
        if let Some(boards) = self.on_boards(run) {
            return boards.view(run);
        }
        if let (Phase::Refuted, Some(card)) =
            (run.work.phase, self.reason.card(run.work.tried.last()))
        {
            return card.refutation(run);
        }
        let cards = self
            .reason
            .dealt(run)
            .into_iter()
            .map(|(pick, card)| choice(run, pick, || card.serves(), Item::worded(card.text())));
        let parts = vec![Part::Items(Items::Cards, "choices", cards.collect())];
        match run.work.phase {
            Phase::Solved => StageView::solved(parts, phrase!("reason-earned")),
            _ => StageView::choosing(parts, Narration::plain(Phrase::new(self.reason.ask))),
        }
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        match (self.on_boards(run), run.work.phase, &input) {
            (Some(boards), ..) => boards.update(run, input),
            (None, Phase::Asking, StageInput::Pick(pick)) if is_open(run, *pick) => {
                match self.reason.card(Some(pick)) {
                    Some(card) if card.serves() => solve(run, *pick),
                    Some(_) => {
                        run.work.tried.push(*pick);
                        run.work.miss();
                    }
                    None => {}
                }
            }
            (None, ..) => run.next_or_rewind(&input),
        }
    }

    fn helps(&self, run: &TaskRun) -> &'static [Help] {
        self.on_boards(run).map_or(&[Help::Answer], |boards| boards.helps(run))
    }
}
