//! Wrong choices, films and help on a board against Owl.

use nimlab_lessons::learn::{Film, FilmKind, Phase, StageInput, StageOutcome, StageView, Step};
use nimlab_play::{
    Side,
    scene::{Scene, Tray},
};

use super::{
    at,
    learner::{Learner, Manner, after_each_move},
};

fn film(learner: &Learner) -> Film {
    let StageView::Film { film, .. } = learner.view() else {
        panic!("no film: {}", learner.said())
    };
    film
}

fn rows(scene: &Scene) -> Vec<usize> {
    scene.trays().iter().map(|tray| tray.groups.iter().map(|row| row.spots.len()).sum()).collect()
}

#[test]
fn a_wrong_move_plays_out_to_owls_win_and_rewinds_to_just_before_it() {
    let mut learner = at("equal-rows", "mirror");
    learner.act_until(
        |it| matches!(it.view(), StageView::Turn(turn) if turn.game.record.moves_made() == 3),
    );
    let before = learner.turn();
    for moved in after_each_move(&before) {
        let (mut copy, left) = (learner.clone(), moved.record.position().board().clone());
        copy.send(StageInput::Moved(moved.into()));
        assert_eq!(copy.phase() == Phase::Refuted, left[0] != left[1]);
        if left[0] != left[1] {
            let frames = film(&copy).frames();
            let shown = left.iter().map(|&row| row as usize).collect::<Vec<_>>();
            assert_eq!(
                [&frames[0], frames.last().unwrap()].map(|frame| rows(&frame.scene)),
                [shown.clone(), shown]
            );
            assert!(
                frames.iter().any(|frame| frame.winner == Some(Side::Far))
                    && frames.last().unwrap().is_rewinding
            );
            copy.send(StageInput::Rewind);
            assert_eq!(copy.turn().game, before.game);
        }
    }
}

#[test]
fn a_wrong_starter_plays_out_and_rewinds_to_the_choice() {
    let mut learner = at("unequal-rows", "who-starts");
    for (wrong, right) in [(true, Side::Far), (false, Side::Near)] {
        learner.act_until(|it| it.phase() == Phase::Starter);
        learner.send(StageInput::PupilStarts(wrong));
        assert_eq!(film(&learner).game.winner(), Some(Side::Far));
        learner.send(StageInput::Rewind);
        assert!(
            matches!(learner.view(), StageView::WhoStarts(question) if question.advised == Some(right))
        );
        learner.send(StageInput::PupilStarts(!wrong));
    }
}

#[test]
fn every_film_is_short_and_has_the_winner_that_its_message_names() {
    for step in Step::all() {
        let mut learner = Learner::new(step, "random", Manner::Guesses, 5);
        while !learner.outcomes.contains(&StageOutcome::StepFinished) {
            if let StageView::Film { film, .. } = learner.view() {
                let said = learner.said();
                let pupil_wins =
                    ["you can win whatever", "you win it", "same cut works", "piece wins."]
                        .iter()
                        .any(|part| said.contains(part));
                assert_eq!(
                    film.game.winner(),
                    Some(if pupil_wins { Side::Near } else { Side::Far }),
                    "{said}"
                );
                let ms: u32 = film.frames().iter().map(|frame| frame.ms).sum();
                assert!(
                    ms <= if film.kind == FilmKind::Demonstration { 20_000 } else { 12_000 },
                    "{said}: {ms}"
                );
            }
            learner.act();
        }
    }
}

#[test]
fn the_demonstration_shows_owl_copying_in_a_mirror() {
    let frames = film(&at("equal-rows", "watch")).frames();
    for frame in frames.iter().filter(|frame| frame.winner.is_none()) {
        let rows = rows(&frame.scene);
        assert!(frame.scene.trays()[1].mirrored);
        assert_eq!(rows[0] == rows[1], frame.to_move == Some(Side::Near));
    }
}

#[test]
fn help_is_in_pictures_and_grows_with_each_miss_and_later_where_hints_are_off() {
    for (allows_hints, wanted) in [(true, "- mirror row move"), (false, "- - - mirror row move")] {
        let mut learner = at("unequal-rows", "show");
        learner.run.allows_hints = allows_hints;
        for help in wanted.split(' ') {
            let turn = learner.turn();
            let scene = turn.marks.on(Scene::of(&turn.game.record));
            let given = match (
                turn.lifted.is_some(),
                scene.trays().iter().any(|tray| tray.groups[0].hinted),
                scene.trays()[1].mirrored,
            ) {
                (true, ..) => "move",
                (_, true, _) => "row",
                (.., true) => "mirror",
                _ => "-",
            };
            assert_eq!(
                (given, learner.run.offers_hint(&learner.progress)),
                (help, allows_hints && help != "move")
            );
            let wrong = after_each_move(&turn)
                .into_iter()
                .find(|moved| moved.record.position().board().contains(&0));
            learner.send(StageInput::Moved(wrong.unwrap().into()));
            learner.send(StageInput::Rewind);
        }
        assert_eq!(
            learner
                .progress
                .of(learner.run.step)
                .attempts
                .iter()
                .filter(|one| one.stage == "show")
                .count(),
            1
        );
    }
}

#[test]
fn no_board_that_counts_has_a_mark_on_it() {
    for step in Step::all() {
        let turn = at(step.id, "show").turn();
        let scene = turn.marks.on(Scene::of(&turn.game.record));
        let is_marked = |tray: &Tray| {
            tray.mirrored || tray.groups.iter().any(|row| row.hinted || !row.bundles.is_empty())
        };
        assert!(!scene.trays().iter().any(is_marked) && turn.lifted.is_none(), "{}", step.id);
    }
}
