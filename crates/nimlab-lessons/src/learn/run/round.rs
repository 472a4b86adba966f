//! One board against Owl. A wrong move or a wrong choice of starter plays out at once, and then
//! rewinds to where it went wrong.

use nimlab_engine::{Game, Record};
use nimlab_play::{Match, Narration, Side, scene::Scene, wording};
use nimlab_words::{Phrase, phrase};
use rand::RngExt;

use super::{Aid, FilmKind, Help, Part, Sign, StageInput, StageView, TaskRun, TurnView, moves};
use crate::{
    challenge::{StarterQuestion, who_should_start},
    lab::against_owl,
    learn::Phase,
};

#[derive(Clone, Copy)]
pub struct Round {
    /// Whether the pupil plays to the end. Otherwise one right move solves it.
    pub is_whole_game: bool,
    /// What is drawn on the board before any help.
    pub aid: Aid,
    /// The message that says what to do.
    pub ask: &'static str,
    /// Whether the step's nudge is said from the start, to recall what the pupil has found.
    pub recalls: bool,
}

impl Round {
    /// Puts `game` on the table. If Owl is to move, it does.
    pub fn begin(run: &mut TaskRun, mut game: Match) {
        if game.awaits_computer() {
            let rng = &mut run.rng();
            (0..game.record.moves_made()).for_each(|_| _ = rng.random::<u64>());
            moves::hopeful(&game.record, rng)
                .into_iter()
                .for_each(|chosen| _ = game.record.play(chosen));
        }
        run.work.next_question();
        run.work.phase = if game.winner().is_some() { Phase::Solved } else { Phase::Asking };
        run.set_game(&game);
    }

    pub fn helps(self, run: &TaskRun) -> &'static [Help] {
        let record = run.game().unwrap_or_default().record;
        // A nudge that adds no picture is left out where pictures are what the pupil reads.
        let adds_nothing = match run.step.aid {
            Aid::None => false,
            Aid::Mirror => {
                self.aid == Aid::Mirror || !Aid::Mirror.before_a_move(&record).has_mirror()
            }
            aid => self.aid == aid,
        };
        match (run.work.phase, adds_nothing, record.position().board().len() > 1) {
            (Phase::Starter, ..) | (_, false, false) => &[Help::Nudge, Help::Answer],
            (_, true, false) => &[Help::Answer],
            (_, true, true) => &[Help::Row, Help::Answer],
            (_, false, true) => &[Help::Nudge, Help::Row, Help::Answer],
        }
    }

    /// `nudge` is what help says.
    pub fn view(self, run: &TaskRun, nudge: &dyn Fn() -> Vec<Phrase>) -> StageView {
        let (game, help) = (run.game().unwrap_or_default(), run.help());
        let aid = match (self.aid, run.step.aid) {
            (_, helping) if help >= Help::Nudge => helping,
            (Aid::None, Aid::Bundles | Aid::LonelyGroups) => Aid::NoFives,
            (own, _) => own,
        };
        match run.work.phase {
            Phase::Starter => {
                let mut question = StarterQuestion::on(game.record.setup().clone());
                question.scene = aid.at(&game.record).on(question.scene);
                if help == Help::Answer || run.work.misses > 0 {
                    question.advised = Some(who_should_start(game.record.setup()));
                }
                if run.work.misses > 0 {
                    question.narration = Narration::plain(phrase!("round-other-starter"));
                } else if help > Help::None {
                    question.narration = Narration::new(nimlab_play::Tone::Insight, nudge());
                }
                if run.work.misses > 0 || help > Help::None {
                    question.narration.spoken.push(wording::board_now(game.record.position()));
                }
                StageView::WhoStarts(question)
            }
            Phase::Asking => StageView::Turn(self.turn(run, game, aid, nudge)),
            Phase::Refuted => {
                let about = match game.record.moves_made() {
                    0 => phrase!("round-wrong-starter", me = game.players.first == Side::Near),
                    _ => phrase!("round-wrong-move"),
                };
                StageView::played_out(game, self.revealed(run), FilmKind::Refutation, about)
            }
            Phase::Solved => {
                let scene = self.revealed(run).at(&game.record).on(Scene::of(&game.record));
                match game.winner() {
                    Some(winner) => {
                        StageView::solved(vec![Part::Won(scene, winner)], phrase!("won-you"))
                    }
                    None => StageView::solved(
                        vec![Part::Giving(Some(Sign::Safe)), Part::Board(scene)],
                        phrase!("round-safe"),
                    ),
                }
            }
        }
    }

    /// What is drawn once the move is made. A mirror is always worth seeing then.
    fn revealed(self, run: &TaskRun) -> Aid {
        if self.aid == Aid::None || run.step.aid == Aid::LonelyGroups {
            run.step.aid
        } else {
            self.aid
        }
    }

    fn turn(
        self,
        run: &TaskRun,
        game: Match,
        aid: Aid,
        nudge: &dyn Fn() -> Vec<Phrase>,
    ) -> TurnView {
        let (record, help) = (&game.record, run.help());
        let best = (help >= Help::Row).then(|| moves::best(record)).flatten();
        let mut marks = aid.before_a_move(record);
        marks.ringed =
            best.as_ref().filter(|_| help == Help::Row).and_then(|best| row_of(record, best));
        let intro = match (help, &best) {
            (Help::Answer, Some(best)) => vec![wording::move_in_words(record.position(), best)],
            (Help::None, _) if run.work.misses > 0 => vec![phrase!("round-again")],
            (Help::None, _) if record.moves_made() > 1 => Vec::new(),
            (Help::None, _) => {
                // A take set cannot be seen on the board, so it has to be said.
                let has_take_set =
                    record.position().moves().count() < record.position().size() as usize;
                let rules =
                    if has_take_set { wording::how_to_move(record.setup()) } else { Vec::new() };
                rules
                    .into_iter()
                    .chain([Phrase::new(self.ask)])
                    .chain(self.recalls.then(|| run.step.nudge()))
                    .collect()
            }
            _ => nudge()
                .into_iter()
                .chain(marks.ringed.map(|row| phrase!("round-row", row = row + 1)))
                .collect(),
        };
        TurnView { lifted: best.filter(|_| help == Help::Answer), game, intro, marks }
    }

    /// Applies a move, a choice of starter or a rewind. Next is left to the stage.
    pub fn update(self, run: &mut TaskRun, input: &StageInput) {
        let Some(mut game) = run.game() else { return };
        match (run.work.phase, input) {
            (Phase::Starter, &StageInput::PupilStarts(pupil_starts)) => {
                let first = if pupil_starts { Side::Near } else { Side::Far };
                let game = against_owl(Record::new(game.record.setup().clone()), first);
                match first == who_should_start(game.record.setup()) {
                    true => Self::begin(run, game),
                    false => run.refute(None, &game),
                }
            }
            (Phase::Asking, StageInput::Moved(moved)) if is_one_move_on(moved, &game) => {
                let is_right = moves::is_safe(&moved.record);
                let [board, left] = [&game, &**moved].map(|game| game.record.position().board());
                run.note_attempt(game.record.setup(), board, left, is_right);
                run.set_game(moved);
                match is_right {
                    false => run.work.miss(),
                    true if self.is_whole_game => Self::begin(run, Match::clone(moved)),
                    true => run.work.phase = Phase::Solved,
                }
            }
            (Phase::Refuted, StageInput::Rewind) => {
                let moves = game.record.moves_made();
                game.record.rewind_to(moves.saturating_sub(1));
                run.work.phase = if moves == 0 { Phase::Starter } else { Phase::Asking };
                run.set_game(&game);
            }
            _ => {}
        }
    }
}

/// Whether `moved` is `game` with one more move.
pub fn is_one_move_on(moved: &Match, game: &Match) -> bool {
    moved.continues(game) && moved.record.moves_made() == game.record.moves_made() + 1
}

fn row_of(record: &Record, chosen: &nimlab_engine::Move) -> Option<usize> {
    let left = record.position().play(chosen).ok()?;
    record.position().board().iter().zip(left.board().iter()).position(|(had, has)| had != has)
}
