//! A simulated pupil at a step of Learn. They see only what a stage's view shows.

use nimlab_engine::{Game, Record};
use nimlab_lessons::learn::{
    DigitLine, Item, ItemState, Items, Part, Phase, Progress, StageInput, StageOutcome, StageView,
    Status, Step, StepRun, TurnView,
};
use nimlab_play::{Match, Piece, Side, scene::Scene};
use nimlab_words::{Phrase, Words};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use super::pupil::{Pupil, Slip, Tie};

/// How a pupil deals with everything but a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    /// Presses anything that has not been tried, or what is lit.
    Guesses,
    /// Asks for every hint, and presses what is lit.
    TakesHelp,
    /// Knows each answer, and slips as on moves.
    Knows,
}

#[derive(Clone)]
pub struct Learner {
    pub run: StepRun,
    pub progress: Progress,
    pub pupil: Pupil,
    pub manner: Manner,
    pub rng: Pcg64,
    /// Moves on a board, second tries included.
    pub moves: usize,
    pub outcomes: Vec<StageOutcome>,
    /// The line of digits in which this pupil is about to slip, if any.
    slipping_line: Option<usize>,
}

impl Learner {
    pub fn new(step: &'static Step, way: &'static str, manner: Manner, seed: u64) -> Self {
        let pupil = Pupil { way, slip: Slip::Never, tie: Tie::Any, most: None };
        let (run, rng) = (StepRun { step, allows_hints: true }, Pcg64::seed_from_u64(seed));
        let mut progress = Progress::default();
        run.resume(&mut progress, seed);
        Self {
            run,
            progress,
            pupil,
            manner,
            rng,
            moves: 0,
            outcomes: Vec::new(),
            slipping_line: None,
        }
    }

    pub fn view(&self) -> StageView {
        self.run.view(&self.progress).unwrap()
    }

    pub fn status(&self) -> Status {
        self.progress.status(self.run.step)
    }

    pub fn stage(&self) -> &'static str {
        self.progress.stage(self.run.step).id
    }

    pub fn phase(&self) -> Phase {
        self.progress.of(self.run.step).stages[self.stage()].work.as_ref().unwrap().phase
    }

    pub fn send(&mut self, input: StageInput) {
        self.moves += usize::from(matches!(input, StageInput::Moved(_)));
        let outcome = self.run.update(input, &mut self.progress, self.rng.random());
        self.outcomes.extend((outcome != StageOutcome::Continues).then_some(outcome));
    }

    /// Does one thing.
    pub fn act(&mut self) {
        let input = self.decide();
        self.send(input);
    }

    /// Acts until `is_done`. It panics if the pupil is stuck.
    pub fn act_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..20_000 {
            if is_done(self) {
                return;
            }
            self.act();
        }
        panic!("{:?} is stuck at {:?}", self.manner, self.progress.of(self.run.step).open_stage());
    }

    pub fn decide(&mut self) -> StageInput {
        if self.manner == Manner::TakesHelp && self.run.offers_hint(&self.progress) {
            return StageInput::Hint;
        }
        // Thousands of pupils are run, and they need not watch each film of the last stage.
        if (self.stage(), self.phase()) == ("show", Phase::Refuted) {
            return StageInput::Rewind;
        }
        match self.view() {
            StageView::Turn(turn) => StageInput::Moved(self.moved(turn).into()),
            StageView::Film { film, .. } => film.button().input.unwrap(),
            StageView::WhoStarts(question) => match question.advised {
                Some(side) => StageInput::PupilStarts(side == Side::Near),
                None => {
                    self.one_of(vec![StageInput::PupilStarts(true), StageInput::PupilStarts(false)])
                }
            },
            StageView::Parts { parts, buttons, .. } => {
                let lit = buttons
                    .iter()
                    .find(|button| button.is_advised)
                    .and_then(|button| button.input.clone());
                let buttons: Vec<StageInput> =
                    buttons.into_iter().filter_map(|button| button.input).collect();
                lit.unwrap_or_else(|| self.with_parts(&parts, buttons))
            }
        }
    }

    fn moved(&mut self, TurnView { mut game, lifted, .. }: TurnView) -> Match {
        let position = game.record.position().clone();
        let chosen = lifted.unwrap_or_else(|| {
            let most = (position.board().len() == 1)
                .then(|| game.record.setup().options().take?.largest())
                .flatten();
            let (row, amount) =
                Pupil { most, ..self.pupil }.answer(position.board(), &mut self.rng);
            let takes_that = |one: &_| {
                position.play(one).unwrap().board()[row] + amount == position.board()[row]
            };
            position.moves().find(takes_that).unwrap()
        });
        game.record.play(chosen).unwrap();
        game
    }

    fn slips(&mut self) -> bool {
        self.pupil.slip != Slip::Never && self.rng.random_range(0..10) == 0
    }

    /// Any of `inputs`, or for a pupil who knows, one that is not refuted.
    fn one_of(&mut self, mut inputs: Vec<StageInput>) -> StageInput {
        if self.manner == Manner::Knows && !self.slips() {
            let holds = |input: &StageInput| {
                let mut copy = self.clone();
                copy.send(input.clone());
                copy.phase() != Phase::Refuted
            };
            if inputs.iter().any(holds) {
                inputs.retain(holds);
            }
        }
        inputs.choose(&mut self.rng).unwrap().clone()
    }

    fn with_parts(&mut self, parts: &[Part], buttons: Vec<StageInput>) -> StageInput {
        let mut items: Vec<&Item> = Vec::new();
        let mut is_built = buttons.contains(&StageInput::Confirm);
        if let [only @ (StageInput::Next | StageInput::Rewind)] = &buttons[..] {
            return only.clone();
        }
        for part in parts {
            match part {
                Part::Bundling(scene) => return bundle(scene),
                Part::Digits(_, lines) => return self.write(lines, is_built),
                Part::Items(kind, _, all) => {
                    is_built |=
                        matches!(kind, Items::Tiles | Items::Switches) || self.stage() == "proof";
                    items.extend(all);
                }
                Part::Strip { items: all, .. } => items.extend(all),
                _ => {}
            }
        }
        items.retain(|item| item.pick.is_some());
        let picks: Vec<StageInput> =
            items.iter().map(|item| StageInput::Pick(item.pick.unwrap())).collect();
        if let Some(lit) = items.iter().position(|item| item.state == ItemState::Advised) {
            return picks[lit].clone();
        }
        if !is_built {
            return self.one_of(if picks.is_empty() { buttons } else { picks });
        }
        let can_confirm = buttons.contains(&StageInput::Confirm);
        let slips = self.stage() == "proof" && self.slips();
        let wanted = match self.manner {
            Manner::Knows if slips => picks.choose(&mut self.rng).cloned(),
            Manner::Knows => self.next_to_lay(parts, &items).map(|index| picks[index].clone()),
            Manner::Guesses if can_confirm && self.rng.random_range(0..3) > 0 => None,
            Manner::Guesses => picks.choose(&mut self.rng).cloned(),
            Manner::TakesHelp => picks.choose(&mut self.rng).filter(|_| !can_confirm).cloned(),
        };
        wanted.unwrap_or(if can_confirm { StageInput::Confirm } else { StageInput::Erase })
    }

    /// Which of `items` a pupil who knows presses next, if their sizes, rule or proof are not yet whole.
    fn next_to_lay(&self, parts: &[Part], items: &[&Item]) -> Option<usize> {
        let laid = parts.iter().find_map(|part| {
            if let Part::Sentence(tiles, _) = part { Some(tiles.len()) } else { None }
        });
        let rule: &[&str] = match (self.run.step.id, self.stage()) {
            (_, "sizes") => {
                return items.iter().position(|item| {
                    item.is_on != ["2", "4", "8"].contains(&&*say(&item.caption))
                });
            }
            (_, "proof") => {
                let reasons = [
                    "just one row changes",
                    "the first column with an odd",
                    "the 1 that I clear",
                    "the pieces run out",
                ];
                return items.iter().position(|item| {
                    reasons.iter().any(|start| say(&item.caption).starts_with(start))
                });
            }
            ("base-two", _) => &["the nim-sum", "equals", "0"],
            (_, "singles") => &["the number of rows", "is odd"],
            ("take-up-to-three", _) => &["the total", "is a multiple of", "4"],
            ("calculator", _) => &["the total", "is a multiple of", "1", "0"],
            _ => &["the number of groups of each size", "is even"],
        };
        let wanted = rule.get(laid?)?;
        items.iter().position(|item| say(&item.caption) == *wanted)
    }

    fn write(&mut self, lines: &[DigitLine], is_filled: bool) -> StageInput {
        let open = || lines.iter().flat_map(|line| &line.cells).filter(|cell| cell.pick.is_some());
        if let Some(lit) = open().find(|cell| cell.is_advised) {
            self.slipping_line = None;
            return StageInput::Pick(lit.pick.unwrap());
        }
        if self.manner != Manner::Knows {
            let any = *open()
                .filter_map(|cell| cell.pick)
                .collect::<Vec<_>>()
                .choose(&mut self.rng)
                .unwrap();
            let stops =
                is_filled && (self.manner == Manner::TakesHelp || self.rng.random_range(0..4) == 0);
            return if stops { StageInput::Confirm } else { StageInput::Pick(any) };
        }
        if open().all(|cell| cell.digit.is_none()) || self.phase() == Phase::Refuted {
            self.slipping_line = (0..lines.len()).find(|_| self.slips());
        }
        let number_in = |line: &DigitLine| {
            say(&line.label).strip_prefix("Row of ").map(|row| row.parse::<u64>().unwrap())
        };
        let nim_sum = lines.iter().filter_map(number_in).fold(0, |sum, row| sum ^ row);
        for (index, line) in lines.iter().enumerate() {
            let number =
                number_in(line).unwrap_or(nim_sum) ^ u64::from(self.slipping_line == Some(index));
            for (cell, size) in line.cells.iter().zip([8, 4, 2, 1]) {
                let is_cards =
                    self.stage() == "cards" && self.run.tasks_done(&self.progress).0 == 0;
                let shown = if is_cards { cell.card } else { cell.digit.map(|digit| digit == 1) };
                if let Some(pick) = cell.pick.filter(|_| shown != Some(number & size != 0)) {
                    return StageInput::Pick(pick);
                }
            }
        }
        StageInput::Confirm
    }
}

/// Lifts the biggest group that the first unfinished row still has, or bundles what is lifted.
fn bundle(scene: &Scene) -> StageInput {
    let rows = || scene.trays().iter().flat_map(|tray| &tray.groups);
    if rows().flat_map(|row| &row.spots).any(|spot| spot.lifted) {
        return StageInput::Enter(Piece::default());
    }
    let loose = rows().map(|row| {
        (row.row, row.bundles.iter().map(|bundle| bundle.size).sum::<u64>(), row.spots.len() as u64)
    });
    let (row, first, end) = loose.into_iter().find(|(_, first, end)| first < end).unwrap();
    StageInput::Sweep(row, (first..first + (1 << (end - first).ilog2())).collect())
}

/// The game of `turn` after each move that can be made in it.
pub fn after_each_move(turn: &TurnView) -> Vec<Match> {
    let played = |chosen| {
        let mut record: Record = turn.game.record.clone();
        record.play(chosen).unwrap();
        Match { record, ..turn.game }
    };
    turn.game.record.position().moves().map(played).collect()
}

pub fn say(phrase: &Phrase) -> String {
    thread_local!(static WORDS: Words = Words::english());
    let text = WORDS.with(|words| words.say(phrase));
    assert_ne!(text, phrase.id(), "English has no such message");
    text
}
