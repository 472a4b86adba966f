//! The map: each path is a road through a land of its own, with a drawn place for each step.

use dioxus::prelude::*;
use nimlab_engine::{Record, Setup};
use nimlab_lessons::{
    evidence::TakeGame,
    learn::{PATHS, Path, Progress, Status, Step},
    link::Page,
};

use crate::{
    app::use_app,
    board::picture,
    browser,
    controls::drawing,
    learner::use_learner,
    table::heading,
    ui::{Place, TopBar},
    words::say,
};

/// The two ways to the next step, in hundredths of a cell. The style sheet knows which one fits.
const ROADS: [(&str, &str); 2] =
    [("across", "M50 0C85 20 115-20 150 0"), ("bend", "M50 0C92 0 101 22 101 50S92 100 50 100")];

/// How many `wayside-N` pictures there are.
const WAYSIDES: usize = 3;

#[component]
pub fn Map() -> Element {
    let app = use_app();
    let progress = use_learner().progress();
    let sun_at = where_the_sun_stands(&progress);
    use_effect(|| {
        // Back and reload return to where the pupil had scrolled.
        if browser::window().scroll_y() == Ok(0.0) {
            browser::scroll_into_view(".stop[aria-current]");
        }
    });
    let stops = |path: &'static Path| {
        let current = progress.next_among(path.steps);
        rsx! {
            for (index, step) in path.steps.iter().enumerate() {
                li {
                    if index + 1 < path.steps.len() {
                        {road(progress.status(step) >= Status::Finished)}
                    }
                    {drawing("wayside", &format!("wayside-{}", index % WAYSIDES))}
                    if progress.is_unlocked(step) {
                        Stop { step, status: progress.status(step), is_current: current == Some(step), has_sun: sun_at == Some(step) }
                    } else {
                        {misty_stop(step, index + 1)}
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
                section { class: "land",
                    h2 { {drawing("horizon", "horizon")} span { {t!(path.title)} } }
                    ol { class: "path", {stops(path)} }
                }
            }
        }
    }
}

/// Every path has a step to do next, but there is one sun. It prefers a path that is under way,
/// and rests at the last step when nothing is left.
fn where_the_sun_stands(progress: &Progress) -> Option<&'static Step> {
    let next = |path: &'static Path| progress.next_among(path.steps);
    let is_under_way =
        |path: &&Path| path.steps.iter().any(|step| progress.status(step) != Status::NotBegun);
    let mut paths = PATHS.iter().filter(is_under_way).chain(&PATHS);
    paths.find_map(next).or_else(|| Step::all().filter(|step| progress.is_unlocked(step)).last())
}

fn road(is_walked: bool) -> Element {
    rsx! {
        svg { class: "road", class: if is_walked { "walked" }, view_box: "0 0 100 100", preserve_aspect_ratio: "none", "aria-hidden": true,
            for (way, line) in ROADS {
                for layer in ["edge", "paving", "tracks"] {
                    path { class: "{way} {layer}", d: line }
                }
            }
        }
    }
}

fn place(step: &Step) -> Element {
    rsx! {
        svg { class: "place", "aria-hidden": true, r#use { href: "#place-{step.id}" } }
    }
}

#[component]
fn Stop(step: &'static Step, status: Status, is_current: bool, has_sun: bool) -> Element {
    let (class, mark) = match status {
        Status::NotBegun => ("", drawing("", "set-off")),
        Status::Begun => ("begun", drawing("", "set-off")),
        Status::Finished => ("finished", drawing("", "crown-to-win")),
        Status::ShownAlone => ("shown-alone", drawing("", "crown")),
    };
    rsx! {
        a { class: "stop {class}", class: if is_current { "current" }, aria_current: has_sun.then_some("step"), href: use_app().href(&Page::Step(step)),
            {place(step)}
            if status == Status::Finished {
                {drawing("pennant", "pennant")}
            }
            span { class: "stone", {mark} }
            if has_sun {
                {drawing("wanderer", "wanderer")}
            }
            span { class: "signpost", {say(&step.title())} }
            if status != Status::NotBegun {
                span { class: "unseen", {say(&status.name())} }
            }
        }
    }
}

/// A step that is not unlocked does not show its title, which could give an idea away.
fn misty_stop(step: &Step, number: usize) -> Element {
    rsx! {
        div { class: "stop misty", role: "img", aria_label: t!("step-locked", number = number),
            {place(step)}
            {drawing("mist", "mist")}
            span { class: "stone" }
        }
    }
}
