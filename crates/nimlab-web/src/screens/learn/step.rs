//! One step of a path: its present stage or, at the end, the crown.

use dioxus::prelude::*;
use nimlab_lessons::{
    learn::{Status, Step},
    link::Page,
};

use super::{celebration::celebration, stage::StageScreen};
use crate::{
    app::{STEP_FINISHED, use_app},
    browser,
    history::use_kept,
    learner::use_learner,
    table::{Message, Talk, big, frame, heading},
    ui::{OfferToSave, Place, TopBar},
    words::say,
};

#[component]
pub fn StepScreen(step: &'static Step) -> Element {
    let (learner, mut is_finished) = (use_learner(), use_kept(STEP_FINISHED, || false));
    // A teacher's link may open a step that was locked. That is saved.
    use_effect(move || learner.edit(&mut |progress| progress.unlock(step)));
    rsx! {
        TopBar { place: Place::Learn, title: say(&step.title()) }
        if is_finished() {
            Finished { step }
        } else {
            for stage in [learner.progress().stage_index(step)] {
                StageScreen { key: "{stage}", step, on_step_finished: move || is_finished.set(true) }
            }
        }
    }
}

#[component]
fn Finished(step: &'static Step) -> Element {
    let app = use_app();
    use_effect(|| browser::focus_if_lost(".act .big"));
    let (text, label, page) = match step.next() {
        Some(next) => (t!("step-finished"), t!("step-next"), Page::Step(next)),
        None => (t!("path-finished"), t!("tool-path"), Page::Learn),
    };
    let is_crowned = use_learner().progress().status(step) == Status::ShownAlone;
    let body = rsx! {
        {celebration(step, is_crowned)}
        Talk { message: Message::insight(text) }
        div { class: "act", {big("next", label, true, move || app.go(&page))} }
    };
    frame(heading(say(&step.title())), body, rsx! { OfferToSave {} })
}
