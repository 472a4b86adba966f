//! The stage that the pupil is at, whatever its kind.

use dioxus::prelude::*;
use nimlab_lessons::{
    learn::{Progress, StageInput, StageOutcome, StageView, Status, Step, StepRun},
    link::Page,
};

use super::{film::FilmScreen, parts, turn::TurnScreen};
use crate::{
    app::{App, use_app},
    board::dots,
    browser::{self, random_seed},
    controls::{AreYouSure, icon},
    history::{Layer, use_layer},
    learner::{Learner, use_learner},
    table::{WhoStarts, frame, heading, tool},
    words::say,
};

#[component]
pub fn StageScreen(step: &'static Step, on_step_finished: EventHandler) -> Element {
    let (app, learner) = (use_app(), use_learner());
    let run = move || StepRun { step, allows_hints: app.shows_spoilers() };
    let skipping = use_layer("skip");
    let progress = use_memo(move || learner.progress());
    let view = use_memo(move || run().view(&progress.read()));
    let mut has_acted = use_hook(|| CopyValue::new(false));
    use_effect(move || {
        if view.read().is_none() {
            learner.edit(&mut |progress| run().resume(progress, random_seed()));
        }
        // On a screen that has just opened, a ring round the first choice would pass for a hint.
        if has_acted() {
            browser::focus_if_lost(".act .big:not([aria-disabled=true]), .items button");
        }
        browser::focus_if_lost("h1");
    });
    let send = use_callback(move |input: StageInput| {
        has_acted.set(true);
        let mut outcome = StageOutcome::Continues;
        learner
            .edit(&mut |progress| outcome = run().update(input.clone(), progress, random_seed()));
        match outcome {
            StageOutcome::Continues => {}
            StageOutcome::RuleBuilt(built) => learner.keep_rule(built.0, built.1),
            StageOutcome::StepFinished => on_step_finished(()),
        }
    });

    let title = title(run(), &progress.read(), learner);
    let hint = app.shows_spoilers().then(|| {
        tool("hint", t!("tool-hint"), run().offers_hint(&progress.read()), move || {
            send(StageInput::Hint)
        })
    });
    let next = step.next().filter(|_| app.shows_spoilers());
    let tools = rsx! {
        {hint}
        a { href: app.href(&Page::Learn), {icon("learn")} {t!("tool-path")} }
        {next.map(|_| tool("skip", t!("tool-skip"), true, move || skipping.open(())))}
    };
    // A table has one more tool. Without it, the others keep their places.
    let spaced_tools = rsx! { span {} {tools.clone()} };
    let screen = match view() {
        None => frame(title, VNode::empty(), tools),
        Some(StageView::Turn(turn)) => rsx! { TurnScreen { turn, title, tools, send } },
        Some(StageView::WhoStarts(question)) => rsx! {
            WhoStarts { question, title, tools: spaced_tools, on_answer: move |chosen| send(StageInput::PupilStarts(chosen)) }
        },
        Some(StageView::Film { film, narration }) => rsx! {
            for game in [film.game.to_string()] {
                FilmScreen { key: "{game}", film: film.clone(), narration: narration.clone(), title: title.clone(), tools: tools.clone(), send }
            }
        },
        Some(StageView::Parts { parts, narration, buttons }) => {
            frame(title, parts::body(parts, narration, buttons, step, learner, send), spaced_tools)
        }
    };
    rsx! {
        {screen}
        {next.filter(|_| skipping.is_open()).map(|next| skip_question(next, app, learner, skipping))}
    }
}

/// The step's name, a button for each stage, and a bead for each task of the open one.
fn title(run: StepRun, progress: &Progress, learner: Learner) -> Element {
    let (step, (done, count)) = (run.step, run.tasks_done(progress));
    let open = progress.stage(step);
    rsx! {
        div { class: "step-name",
            {heading(say(&step.title()))}
            for amount in step.few_takes() {
                span { class: "may-take", aria_hidden: true, {icon("tap")} {dots(&[amount])} }
            }
        }
        ol { class: "stages", aria_label: t!("stage-list"),
            for (number, stage) in (1_u64..).zip(step.stages) {
                li {
                    button {
                        class: if progress.stage_status(step, stage) >= Status::Finished { "done" },
                        aria_label: t!("stage-numbered", number = number, name = stage.name()),
                        aria_current: (stage == open).then_some("step"),
                        disabled: !progress.has_reached(step, stage),
                        onclick: move |_| learner.edit(&mut |progress| run.go_to(stage, progress, random_seed())),
                        {icon(stage.icon())}
                    }
                }
            }
        }
        div { class: "beads small", role: "img", aria_label: t!("stage-progress", done = done),
            if count != 1 {
                for task in 0..count {
                    i { class: if task < done { "filled" } }
                }
            }
        }
    }
}

fn skip_question(next: &'static Step, app: App, learner: Learner, skipping: Layer) -> Element {
    let go_on = move || {
        learner.edit(&mut |progress| progress.unlock(next));
        app.go(&Page::Step(next));
    };
    rsx! {
        AreYouSure { title: t!("tool-skip"), question: t!("tool-skip.ask"), sure: t!("tool-skip.sure"), on_confirm: go_on, on_close: move || skipping.close() }
    }
}
