//! The Lab's reply map, one move deep. Each answer leaves a board that the pupil already knows.

use nimlab_engine::{Game, Record};
use nimlab_play::{Narration, Side};
use nimlab_words::phrase;

use crate::{
    lab::{ReplyMap, against_owl},
    learn::{
        Aid, Item, ItemState, Items, Part, Phase, Sign, StageInput, StageView,
        run::{Help, Task, TaskRun, moves, round::Round},
    },
};

const ROUND: Round =
    Round { is_whole_game: false, aid: Aid::None, ask: "answer-owl", recalls: false };

/// The pupil shows that a board is safe by answering every move of Owl's. The picks are the moves
/// that have been answered.
pub struct Replies {
    pub board: &'static str,
    /// Whether moves that empty a row are answered from the start, as the pupil has shown how before.
    pub knows_two_rows: bool,
}

impl Replies {
    fn start(&self, run: &TaskRun) -> Record {
        Record::new(run.step.setup_with(self.board))
    }

    /// The game after each of Owl's moves.
    fn given(&self, run: &TaskRun) -> Vec<Record> {
        let start = self.start(run);
        let branches = ReplyMap::new(start.setup().clone()).branches(&start).unwrap_or_default();
        branches.into_iter().map(|branch| branch.given).collect()
    }

    fn item(run: &TaskRun, pick: u8, given: &Record) -> Item {
        let owls = Item::board(given, &Default::default());
        let owl_left = given.position().board().clone().sorted();
        if !run.work.picks.contains(&pick) {
            return Item {
                caption: phrase!("reply-open", board = &owl_left),
                pick: Some(pick),
                ..owls
            };
        }
        // These boards have one winning move each, so it is the one that the pupil made.
        let after = moves::best(given).and_then(|best| given.position().play(&best).ok());
        let left = after.map(|after| after.board().clone().sorted()).unwrap_or_default();
        let answer = Record::new(moves::on_rows(given.setup(), left.iter().copied()));
        let pictures =
            [owls.pictures, Item::board(&answer, &Aid::Mirror.at(&answer)).pictures].concat();
        let caption = phrase!("reply-answered", board = &owl_left, left = &left);
        Item { pictures, sign: Some(Sign::Safe), state: ItemState::Chosen, ..Item::worded(caption) }
    }
}

impl Task for Replies {
    fn icon(&self) -> &'static str {
        "replies"
    }

    fn begin(&self, run: &mut TaskRun) {
        let known = (0..).zip(self.given(run)).filter(|(_, given)| {
            self.knows_two_rows && given.position().board().filled_rows().count() == 2
        });
        run.work.picks = known.map(|(pick, _)| pick).collect();
    }

    fn view(&self, run: &TaskRun) -> StageView {
        if run.game().is_some() {
            return ROUND.view(run, &|| vec![run.step.nudge()]);
        }
        let (start, is_solved) = (self.start(run), run.work.phase == Phase::Solved);
        let root = Item {
            sign: is_solved.then_some(Sign::Safe),
            ..Item::board(&start, &Default::default())
        };
        let mut items: Vec<Item> =
            (0..).zip(self.given(run)).map(|(pick, given)| Self::item(run, pick, &given)).collect();
        if let Some(first_open) = items.iter_mut().find(|item| item.pick.is_some()) {
            first_open.state = ItemState::Advised;
        }
        let parts = vec![
            Part::Items(Items::Examples, "reply-root", vec![root]),
            Part::Items(Items::Replies, "reply-list", items),
        ];
        let board = start.setup().board();
        match is_solved {
            true => StageView::solved(parts, phrase!("reply-all", board = board)),
            false => {
                StageView::choosing(parts, Narration::plain(phrase!("reply-ask", board = board)))
            }
        }
    }

    fn update(&self, run: &mut TaskRun, input: StageInput) {
        let given = self.given(run);
        match (run.game(), run.work.phase, &input) {
            (None, Phase::Asking, &StageInput::Pick(pick)) if !run.work.picks.contains(&pick) => {
                if let Some(given) = given.get(usize::from(pick)) {
                    Round::begin(run, against_owl(given.clone(), Side::Near));
                }
            }
            (None, ..) => run.next_or_rewind(&input),
            (Some(game), ..) => {
                ROUND.update(run, &input);
                // The map is the best picture of a right answer, so the pupil goes straight back to it.
                if run.work.phase == Phase::Solved {
                    let answered = (0..).zip(&given).find(|(_, given)| **given == game.record);
                    run.work.picks.extend(answered.map(|(pick, _)| pick));
                    run.work.game.clear();
                    run.work.next_question();
                    if run.work.picks.len() >= given.len() {
                        run.work.phase = Phase::Solved;
                    }
                }
            }
        }
    }

    fn helps(&self, run: &TaskRun) -> &'static [Help] {
        if run.work.game.is_empty() { &[] } else { ROUND.helps(run) }
    }

    fn keeps_work(&self) -> bool {
        true
    }
}
