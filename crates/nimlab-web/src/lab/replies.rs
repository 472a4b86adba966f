use dioxus::prelude::*;
use nimlab_engine::{Record, Solver};
use nimlab_teach::{
    Link, Page, Phrase, Side, Tool,
    lab::{self, Branch, Progress, ReplyMap, Warmup},
    phrase,
};

use super::{
    heading::{Heading, Trial, bar, trial},
    work::{use_batches, use_work},
};
use crate::{
    app::use_app,
    board::picture,
    browser,
    controls::{Dialog, close_dialog, icon, problem},
    table::OneMove,
};

#[component]
pub fn Replies(map: ReplyMap, path: Record) -> Element {
    let mut app = use_app();
    let saved =
        || Link::read(app.pupils.current.peek().replies.get(&path.setup().to_string())?).page.ok();
    let mut map = use_signal(|| match saved() {
        Some(Page::Replies(saved, _)) if map.lines().is_empty() => *saved,
        _ => map,
    });
    let mut path = use_signal(|| path);
    let answer = move |line: Record| {
        let start = line.up_to(0);
        map.write().answer(line)?;
        let (setup, link) =
            (start.setup().to_string(), Page::Replies(Box::new(map()), start).to_string());
        app.pupils.edit(|pupil| pupil.replies.insert(setup, link));
        close_dialog();
        Ok(())
    };
    let mut game: Trial = use_signal(|| None);
    let mut answering = use_signal(|| None::<Record>);
    let mut hold = use_signal(|| false);
    let work = use_work();
    use_effect(move || {
        app.settle_on(&Page::Replies(Box::new(map()), path()));
        hold.set(false);
    });
    let test = move |_| {
        let warmup = Warmup::new(
            Solver::new(path.peek().setup().ending()),
            vec![path.peek().position().clone()],
        );
        work.start(Ok(warmup), move |solver| {
            let wrong = solver
                .ok()
                .and_then(|mut solver| map.peek().wrong_answer(&path.peek(), &mut solver));
            hold.set(wrong.is_none());
            game.set(
                wrong.map(|line| (lab::against_owl(line, Side::Far), phrase!("replies-wrong"))),
            );
        });
    };
    let mut open = move |line: Record| {
        path.set(line);
        browser::focus("h1");
    };

    let here = path.read();
    let branches = map.read().branches(&here);
    let all = branches.as_deref().unwrap_or_default();
    let shown = use_batches(all.len(), 4);
    let board = here.position().board();
    let branch = |Branch { given, answered, progress }: Branch| {
        let (given_board, outcome) = (
            given.position().board().clone(),
            match progress {
                Progress::Won => Some(("wins", t!("replies-won"))),
                Progress::Lost => Some(("loses", t!("replies-lost"))),
                Progress::Unanswered | Progress::Open => None,
            },
        );
        let (pictured, can_answer) = (picture(&given), given.winner().is_none());
        let answer = move |_| answering.set(Some(given.clone()));
        rsx! {
            li { class: "panel branch", class: if progress == Progress::Won { "won" },
                div { div { class: "view", {pictured} } {t!("replies-they", board = &given_board)} }
                {icon("next")}
                match &answered {
                    Some(line) => rsx! { div { div { class: "view", {picture(line)} } {t!("replies-you", board = line.position().board())} } },
                    None if can_answer => rsx! {
                        button { class: "big", aria_label: t!("replies-answer-to", board = &given_board), onclick: answer.clone(), {t!("replies-answer")} }
                    },
                    None => rsx! { span {} },
                }
                div { class: "row",
                    {outcome.map(|(class, text)| rsx! { span { class: "ending {class}", {icon(class)} {text} } })}
                    if let Some(line) = answered {
                        button { class: "plain", onclick: answer, {t!("replies-change")} }
                        if line.winner().is_none() {
                            button { class: "plain", onclick: move |_| open(line.clone()), {t!("replies-open")} }
                        }
                    }
                }
            }
        }
    };
    rsx! {
        {bar(t!("replies-title"))}
        if let Some(game) = trial("replies-title", game) {
            {game}
        } else {
            main { class: "sheet",
                Heading { title: "replies-title", setup: here.setup().clone(), on_change: move |setup| app.go(&Tool::Replies.on(setup)) }
                if here.moves_made() > 0 {
                    nav { class: "row", aria_label: t!("replies-path"),
                        for moves in (0..here.moves_made()).step_by(2) {
                            button { class: "plain", onclick: move |_| { let line = path.peek().up_to(moves); open(line) }, {icon("back")} "{here.position_after(moves).board()}" }
                        }
                    }
                }
                div { class: "root",
                    div { class: "view", {picture(&here)} }
                    div { class: "row",
                        p { {t!("replies-left", board = board)} }
                        if all.iter().any(|branch| branch.answered.is_some()) {
                            button { class: "plain", onclick: test, {t!("replies-test")} }
                        }
                    }
                }
                {work.view()}
                p { class: "good-news", role: "status",
                    if !all.is_empty() && all.iter().all(|branch| branch.progress == Progress::Won) {
                        {t!("replies-all-won", board = board)}
                    } else if hold() {
                        {t!("replies-hold")}
                    }
                }
                {branches.as_ref().err().map(problem)}
                ul { class: "branches", {all.iter().take(shown).cloned().map(branch)} }
            }
        }
        Answering { answering, on_move: answer }
    }
}

/// A component of its own, so that opening it does not draw every branch again.
#[component]
fn Answering(
    answering: Signal<Option<Record>>,
    on_move: Callback<Record, Result<(), Phrase>>,
) -> Element {
    rsx! {
        if let Some(record) = answering() {
            Dialog { title: t!("replies-answer"), on_close: move || { answering.set(None); browser::focus_if_lost(".branch .big, h1") },
                OneMove { record, on_move }
            }
        }
    }
}
