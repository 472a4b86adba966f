use dioxus::prelude::*;
use nimlab_engine::Setup;
use nimlab_lessons::{challenge::StarterQuestion, lab::Rounds, link::Page};

use super::bar;
use crate::{
    app::{STARTED_OVER, use_app},
    browser::random_seed,
    history::{self, use_kept, use_layer},
    table::{ChallengeTable, WhoStarts, heading, tool},
    ui::GameChooser,
};

const ROUNDS: &str = "boards";

/// Fresh boards, one after another. Each round has an entry of its own in the history, so that Undo
/// and Back can bring back one that was given up.
#[component]
pub fn FirstOrSecond(setup: Setup) -> Element {
    let (app, choosing) = (use_app(), use_layer("game"));
    let frame = use_hook(|| CopyValue::new(setup));
    let rounds = use_kept(ROUNDS, || Rounds::begin(&frame.read(), random_seed()));
    let mut pupil_starts = use_kept("pupil starts", || None);
    let can_undo = use_kept(STARTED_OVER, || false)() && pupil_starts().is_none();
    let give_up_for = move |next: Rounds| {
        app.start_over(&Page::FirstOrSecond(frame.cloned()));
        app.history.keep(ROUNDS, &next);
    };
    let on_end = move |game| {
        let next = rounds().after(&game, &frame.read(), random_seed());
        app.go(&Page::FirstOrSecond(frame.cloned()));
        app.history.keep(ROUNDS, &next);
    };

    let title = heading(t!("choose-title"));
    let tools = rsx! {
        {can_undo.then(|| tool("undo", t!("tool-undo"), true, history::back))}
        {tool("again", t!("choose-same"), true, move || give_up_for(rounds()))}
        {tool("skip", t!("choose-new"), true, move || give_up_for(rounds().with_new_board(&frame.read(), random_seed())))}
        {tool("settings", t!("settings"), true, move || choosing.open(()))}
    };
    let question = StarterQuestion::on(rounds.read().board().cloned().unwrap_or(frame.cloned()));
    rsx! {
        {bar(t!("choose-title"))}
        match pupil_starts() {
            None => rsx! { WhoStarts { question, title, tools, on_answer: move |chosen| pupil_starts.set(Some(chosen)) } },
            Some(chosen) => rsx! { ChallengeTable { challenge: question.challenge(chosen), title, tools, on_end } },
        }
        if choosing.is_open() {
            GameChooser { setup: frame.cloned(), on_change: move |setup| app.go(&Page::FirstOrSecond(setup)), on_close: move || choosing.close() }
        }
    }
}
