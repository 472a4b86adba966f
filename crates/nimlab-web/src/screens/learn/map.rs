use dioxus::prelude::*;
use nimlab_engine::{Record, Setup};
use nimlab_lessons::{
    evidence::TakeGame,
    learn::{PATHS, Path},
    link::Page,
};

use crate::{
    app::use_app,
    board::picture,
    controls::{drawing, icon},
    learner::use_learner,
    table::heading,
    ui::{Place, TopBar},
    words::say,
};

/// Both paths. A locked step does not show its name, which could give an idea away.
#[component]
pub fn Map() -> Element {
    let app = use_app();
    let progress = use_learner().progress();
    let stops = |path: &'static Path| {
        let current = progress.next_among(path.steps);
        rsx! {
            for (index, step) in path.steps.iter().enumerate() {
                li {
                    if progress.is_unlocked(step) {
                        a { class: "stop", class: if current == Some(step) { "current" }, href: app.href(&Page::Step(step)),
                            div { class: "view", {picture(&Record::new(step.setup_with("")))} }
                            {say(&step.title())}
                            if current == Some(step) {
                                span { class: "go", {icon("next")} }
                            } else if progress.status(step) >= nimlab_lessons::learn::Status::Finished {
                                {drawing("crown", "crown")}
                                span { class: "unseen", {t!("step-done")} }
                            }
                        }
                    } else {
                        div { class: "stop locked", {icon("lock")} {t!("step-locked", number = index + 1)} }
                    }
                }
            }
        }
    };
    rsx! {
        TopBar { place: Place::Learn, title: t!("learn-title") }
        main { class: "sheet",
            {heading(t!("learn-title"))}
            // A class keeps its pupils on the pages of their seats, and has none for the quiz.
            if app.seat.read().is_none() {
                a { class: "invitation", href: app.href(&Page::Quiz(TakeGame::nim())),
                    span { class: "wondering", aria_hidden: true, {drawing("face", "sun")} b { "?" } }
                    div { class: "view", {picture(&Record::new(Setup::default()))} }
                    span { strong { {t!("quiz-title")} } " " {t!("quiz-title.about")} }
                }
            }
            for path in &PATHS {
                h2 { {t!(path.title)} }
                ol { class: "path", {stops(path)} }
            }
        }
    }
}
