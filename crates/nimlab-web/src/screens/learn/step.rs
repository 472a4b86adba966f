//! One step of a path: its present stage or, at the end, its celebration.

use dioxus::prelude::*;
use nimlab_lessons::{
    learn::{Status, Step},
    link::Page,
};

use nimlab_words::phrase;

use super::{celebration::celebration, stage::StageScreen};
use crate::{
    app::{STEP_FINISHED, use_app},
    browser,
    controls::icon,
    history::use_kept,
    learner::use_learner,
    table::{Message, Talk, big, frame, heading, tool},
    ui::{OfferToSave, Place, TopBar},
    words::{say, say_all},
};

#[component]
pub fn StepScreen(step: &'static Step) -> Element {
    let mut is_finished = use_kept(STEP_FINISHED, || false);
    rsx! {
        TopBar { place: Place::Learn, title: say(&step.title()) }
        if is_finished() {
            Finished { step, on_return: move || is_finished.set(false) }
        } else {
            StageScreen { step, on_step_finished: move || is_finished.set(true) }
        }
    }
}

/// `on_return` leads back into the step, which then stands at the stage that the crown needs.
#[component]
fn Finished(step: &'static Step, on_return: EventHandler) -> Element {
    let (app, progress) = (use_app(), use_learner().progress());
    let is_crowned = progress.status(step) == Status::ShownAlone;
    use_effect(|| browser::focus_if_lost(".act .big"));
    let (label, page, end) = match step.next() {
        Some(next) => (t!("step-next"), Page::Step(next), None),
        None => (t!("tool-path"), Page::Learn, Some(phrase!("path-finished"))),
    };
    let praise = if is_crowned { phrase!("step-crowned") } else { phrase!("step-finished") };
    let missing = progress.stage_for_crown(step).filter(|stage| Some(*stage) != step.stages.last());
    let missing = missing.map(|stage| phrase!("step-finished.missing", stage = stage.name()));
    let body = rsx! {
        {celebration(step, is_crowned)}
        Talk { message: Message::insight(say_all(&[praise].into_iter().chain(missing).chain(end).collect::<Vec<_>>())) }
        div { class: "act", {big("next", label, true, move || app.go(&page))} }
    };
    let tools = rsx! {
        {(!is_crowned).then(|| tool("wins", t!("step-for-crown"), true, move || on_return(())))}
        if step.next().is_some() {
            a { href: app.href(&Page::Learn), {icon("learn")} {t!("tool-path")} }
        }
        OfferToSave {}
    };
    frame(heading(say(&step.title())), body, tools)
}
