use nimlab_engine::{MOST_BOARDS, Record, Setup};
use nimlab_play::Narration;
use nimlab_words::{Phrase, phrase};
use rand::seq::SliceRandom;

use crate::{
    claim::{Rule, RuleText, Sentence, Tile},
    lab::{self, Check, Job, Verdict},
    learn::{
        Aid, Button, FilmKind, Item, ItemState, Items, Part, Phase, Sign, StageInput, StageOutcome,
        StageView,
        run::{Help, Task, TaskRun, moves},
    },
};

/// The pupil builds the rule from the Lab's tiles, beside some safe boards and some others. A rule
/// that fails is played out on a board that it gets wrong. The picks are places in `tiles`.
pub struct BuildRule {
    /// The rule is checked on the boards inside this one for which `about` holds.
    pub within: &'static str,
    pub about: &'static str,
    pub examples: &'static [&'static str],
    pub aid: Aid,
    /// The names of the tiles on offer. Saved work counts on their order.
    pub tiles: &'static [&'static str],
    /// A sentence that help leads to, tile by tile. Any other that holds is as good.
    pub guide: &'static [&'static str],
    /// The message that asks. Its form `found` follows a rule that holds.
    pub ask: &'static str,
}

impl BuildRule {
    fn sentence(&self, run: &TaskRun) -> Sentence {
        let mut sentence = Sentence::default();
        let names = run.work.picks.iter().filter_map(|&pick| self.tiles.get(usize::from(pick)));
        names.filter_map(|name| Tile::named(name)).for_each(|tile| sentence.push(tile));
        sentence
    }

    fn verdict(&self, within: &Setup, sentence: &Sentence) -> Option<Verdict> {
        let rule = Rule::read(&sentence.text(), self.about).ok()?;
        Check::new(within, &rule, MOST_BOARDS).and_then(Job::finish).ok()
    }

    /// Safe boards and others take turns, so that each kind has a column.
    fn examples(&self, run: &TaskRun) -> Part {
        let example = |options: &&str| {
            let record = Record::new(run.step.setup_with(options));
            Item {
                sign: Some(Sign::of(moves::is_safe(&record))),
                ..Item::board(&record, &self.aid.at(&record))
            }
        };
        Part::Items(Items::Examples, "rule-examples", self.examples.iter().map(example).collect())
    }

    /// The tile of the guide that comes next, if the sentence so far follows the guide.
    fn next_in_guide(&self, sentence: &Sentence) -> Option<Tile> {
        let guide: Vec<Tile> = self.guide.iter().filter_map(|name| Tile::named(name)).collect();
        guide.strip_prefix(sentence.tiles())?.first().copied()
    }
}

impl Task for BuildRule {
    fn icon(&self) -> &'static str {
        "rule"
    }

    fn view(&self, run: &TaskRun) -> StageView {
        let (within, sentence) = (run.step.setup_with(self.within), self.sentence(run));
        if let Some(game) = run.game() {
            let about =
                Verdict::fault(&within, game.record.position(), !moves::is_safe(&game.record));
            return StageView::played_out(game, self.aid, FilmKind::Refutation, about);
        }
        let is_solved = run.work.phase == Phase::Solved;
        let words = sentence.tiles().iter().map(|tile| tile.phrase(&within)).collect();
        let mut parts = vec![self.examples(run), Part::Sentence(words, !is_solved)];
        if is_solved {
            let checked = self.verdict(&within, &sentence).map(|verdict| verdict.summary());
            let said = checked.into_iter().chain([Phrase::new(self.ask).form("found")]);
            return StageView::asking(
                parts,
                Narration::new(nimlab_play::Tone::Insight, said),
                Button::next(),
            );
        }
        let advised = self.next_in_guide(&sentence).filter(|_| run.help() == Help::Answer);
        // The words lie in any order, so that no place on the screen is always right.
        let mut tiles: Vec<_> = (0..).zip(self.tiles).collect();
        let words = self.tiles.iter().take_while(|name| name.len() > 1).count();
        tiles[..words].shuffle(&mut run.rng());
        let offered = tiles.into_iter().filter_map(|(pick, name)| {
            let tile =
                Tile::named(name).filter(|tile| sentence.next_tiles().any(|next| next == *tile))?;
            let state = if advised == Some(tile) { ItemState::Advised } else { ItemState::Plain };
            Some(Item { state, pick: Some(pick), ..Item::worded(tile.phrase(&within)) })
        });
        parts.push(Part::Items(Items::Tiles, "rule-tiles", offered.collect()));
        let ask = if run.help() == Help::Nudge {
            Phrase::new(self.ask).form("nudge")
        } else {
            Phrase::new(self.ask)
        };
        StageView::asking(
            parts,
            Narration::plain(ask),
            Button::confirm(sentence.is_complete(), phrase!("pick-tile")),
        )
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        let (within, mut sentence) = (run.step.setup_with(self.within), self.sentence(run));
        match (run.work.phase, &input) {
            (Phase::Asking, &StageInput::Pick(pick)) => {
                run.work.picks.push(pick);
                sentence = self.sentence(run);
                run.work.picks.truncate(sentence.tiles().len());
            }
            (Phase::Asking, StageInput::Erase) => _ = run.work.picks.pop(),
            (Phase::Asking, StageInput::Confirm) => {
                let Some(verdict) = self.verdict(&within, &sentence) else { return };
                if let Some((position, _)) = verdict.faults().next() {
                    return run.refute(None, &moves::lost_on(lab::setup_at(&within, position)));
                }
                run.work.phase = Phase::Solved;
                // A rule that help has spelled out is not the pupil's.
                if run.help() < Help::Answer {
                    let rule = RuleText { claim: sentence.text(), about: self.about.into() };
                    run.outcome = StageOutcome::RuleBuilt(Box::new((within, rule)));
                }
            }
            (Phase::Refuted, StageInput::Rewind) => {
                run.work.picks.clear();
                run.next_or_rewind(&input);
            }
            _ => run.next_or_rewind(&input),
        }
    }

    fn on_hint(&self, run: &mut TaskRun) {
        if run.help() == Help::Answer {
            run.work.picks.clear();
        }
    }

    fn helps(&self, _: &TaskRun) -> &'static [Help] {
        &[Help::Nudge, Help::Answer]
    }

    fn keeps_work(&self) -> bool {
        true
    }
}
