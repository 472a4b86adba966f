use nimlab_play::{Narration, Tone};
use nimlab_words::{Phrase, phrase};

use super::{Card, Reason};
use crate::learn::{
    Button, Item, ItemState, Items, Part, Phase, StageInput, StageView, Status,
    run::{Help, Task, TaskRun},
};

/// The pupil lays a card for each link of the argument. Nothing is judged until all are laid, so the
/// proof cannot be found one card at a time. The picks are the cards, link by link.
pub struct Proof(pub &'static [Reason]);

impl Proof {
    fn laid(&self, run: &TaskRun) -> impl Iterator<Item = (&Reason, &Card)> {
        let cards = self.0.iter().zip(run.work.picks.clone());
        cards.map_while(|(reason, pick)| Some((reason, reason.card(Some(&pick))?)))
    }

    /// Each link that has a card, with that card as its reason.
    fn sentences(&self, run: &TaskRun) -> Vec<Phrase> {
        self.laid(run)
            .map(|(reason, card)| {
                Phrase::new(reason.ask).form("because").with("reason", card.text())
            })
            .collect()
    }

    fn first_fault(&self, run: &TaskRun) -> Option<(usize, &Card)> {
        self.laid(run).map(|(_, card)| card).enumerate().find(|(_, card)| !card.serves())
    }
}

impl Task for Proof {
    fn icon(&self) -> &'static str {
        "cards"
    }

    fn can_read(&self, run: &TaskRun) -> bool {
        run.task() == 0 && self.laid(run).count() == run.work.picks.len()
    }

    fn view(&self, run: &TaskRun) -> StageView {
        if let (Phase::Refuted, Some((_, card))) = (run.work.phase, self.first_fault(run)) {
            return card.refutation(run);
        }
        let erase = Button::new("erase", phrase!("proof-erase"), StageInput::Erase);
        let Some(reason) = self.0.get(run.work.picks.len()) else {
            let parts = vec![Part::Items(
                Items::Chain,
                "proof-mine",
                self.sentences(run).into_iter().map(Item::worded).collect(),
            )];
            return match run.work.phase {
                Phase::Solved => StageView::solved(parts, phrase!("proof-holds")),
                _ => {
                    let buttons = vec![erase, Button::test()];
                    StageView::Parts {
                        parts,
                        narration: Narration::plain(phrase!("proof-read")),
                        buttons,
                    }
                }
            };
        };
        // Each link is dealt apart, or the true card would lie in the same place every time.
        let mut deal = TaskRun::clone(run);
        deal.work.task = run.work.picks.len() as u8;
        let cards = reason.dealt(&deal).into_iter().map(|(pick, card)| {
            let state = if card.serves() && run.help() == Help::Answer {
                ItemState::Advised
            } else {
                ItemState::Plain
            };
            Item { state, pick: Some(pick), ..Item::worded(card.text()) }
        });
        let ask = phrase!(
            "proof-link",
            number = run.work.picks.len() + 1,
            links = self.0.len(),
            question = Phrase::new(reason.ask)
        );
        let recalled = (run.help() > Help::None).then(|| Phrase::new(reason.ask).form("nudge"));
        let parts = vec![Part::Items(Items::Cards, "choices", cards.collect())];
        let buttons = Vec::from_iter((!run.work.picks.is_empty()).then_some(erase));
        StageView::Parts {
            parts,
            narration: Narration::new(Tone::Plain, recalled.into_iter().chain([ask])),
            buttons,
        }
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        let open = self.0.get(run.work.picks.len());
        match (run.work.phase, &input) {
            (Phase::Asking, StageInput::Pick(pick))
                if open.is_some_and(|reason| reason.card(Some(pick)).is_some()) =>
            {
                run.work.picks.push(*pick);
            }
            (Phase::Asking, StageInput::Erase) => _ = run.work.picks.pop(),
            (Phase::Asking, StageInput::Confirm) if open.is_none() => match self.first_fault(run) {
                Some(_) => run.work.miss(),
                None if run.work.setbacks == 0 => {
                    (run.work.phase, run.reached) = (Phase::Solved, Status::ShownAlone)
                }
                None => run.work.phase = Phase::Solved,
            },
            (Phase::Refuted, StageInput::Rewind) => {
                let fault = self.first_fault(run).map_or(0, |(link, _)| link);
                run.work.picks.truncate(fault);
                run.work.phase = Phase::Asking;
            }
            _ => run.next_or_rewind(&input),
        }
    }

    fn helps(&self, run: &TaskRun) -> &'static [Help] {
        if run.work.picks.len() < self.0.len() || run.work.phase == Phase::Solved {
            &[Help::Nudge, Help::Answer]
        } else {
            &[]
        }
    }

    fn keeps_work(&self) -> bool {
        true
    }

    fn counts_for_crown(&self) -> bool {
        true
    }

    fn built(&self, run: &TaskRun) -> Vec<Phrase> {
        if run.work.setbacks == 0 { self.sentences(run) } else { Vec::new() }
    }
}
