use crate::{
    challenge::who_should_start,
    lab::against_owl,
    learn::{
        Aid, Phase, StageInput, StageView,
        run::{Help, Task, TaskRun, round::Round},
    },
};
use nimlab_engine::Record;

/// A few boards to practise on. They never count toward the crown.
pub struct Puzzles {
    pub icon: &'static str,
    pub boards: &'static [Puzzle],
    pub aid: Aid,
    /// The message that says what to do.
    pub ask: &'static str,
    /// Whether what the pupil has found in the step is said beside each board.
    pub recalls: bool,
}

/// Each holds a board, as link options.
pub enum Puzzle {
    /// One move.
    Move(&'static str),
    /// A whole game, with the right player to start.
    Game(&'static str),
    /// The choice of who starts, and then a whole game.
    WhoStarts(&'static str),
}

impl Puzzles {
    fn round(&self, run: &TaskRun) -> Round {
        let is_whole_game = !matches!(self.boards[run.task()], Puzzle::Move(_));
        Round { is_whole_game, aid: self.aid, ask: self.ask, recalls: self.recalls }
    }
}

impl Task for Puzzles {
    fn icon(&self) -> &'static str {
        self.icon
    }

    fn count(&self) -> usize {
        self.boards.len()
    }

    fn begin(&self, run: &mut TaskRun) {
        let puzzle = &self.boards[run.task()];
        let (Puzzle::Move(options) | Puzzle::Game(options) | Puzzle::WhoStarts(options)) = puzzle;
        let setup = run.step.setup_with(options);
        let game = against_owl(Record::new(setup.clone()), who_should_start(&setup));
        if let Puzzle::WhoStarts(_) = puzzle {
            run.set_game(&game);
            run.work.phase = Phase::Starter;
        } else {
            Round::begin(run, game);
        }
    }

    fn can_read(&self, run: &TaskRun) -> bool {
        run.task() < self.count() && run.game().is_some()
    }

    fn view(&self, run: &TaskRun) -> StageView {
        self.round(run).view(run, &|| vec![run.step.nudge()])
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        match (run.work.phase, &input) {
            (Phase::Solved, StageInput::Next) => run.go_on(),
            _ => self.round(run).update(run, &input),
        }
    }

    fn helps(&self, run: &TaskRun) -> &'static [Help] {
        self.round(run).helps(run)
    }
}
