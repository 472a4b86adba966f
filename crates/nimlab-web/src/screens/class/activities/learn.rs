//! Learn in a class: the usual screens, with the seat's progress kept by the server.

use dioxus::prelude::*;
use nimlab_class::{
    Activity, SeatView, View,
    activities::learn::{Learn, LearnCommand},
};
use nimlab_lessons::{
    learn::{PATHS, Progress, SeatProgress, Step, StepChange},
    link::{ClassPage, Page},
};
use nimlab_play::Animal;

use super::{Offer, Screens};
use crate::{
    app::use_app,
    controls::{drawing, icon},
    learner::Learner,
    screens::{
        class::{
            connection::Connection,
            entry::PerEntry,
            handles::{DeskHandle, ProjectorHandle, SeatHandle},
            parts::{interlude, portrait},
        },
        learn::{Map, StepScreen},
    },
    ui::{status_key, status_sign},
    words::say,
};

pub const OFFER: Offer = Offer {
    picture: "learn",
    title: "activity-learn",
    form: |form| form.dialog(Activity::Learn, true, VNode::empty()),
};

impl Screens for Learn {
    fn offer(&self) -> Offer {
        OFFER
    }

    fn seat(&self, seat: SeatHandle, _view: &View, _me: &SeatView) -> Element {
        rsx! { Learning { connection: seat.connection } }
    }

    fn desk(&self, desk: DeskHandle, view: &View) -> Element {
        grid(desk, view)
    }

    /// The room is shown nobody's progress.
    fn projector(&self, _projector: ProjectorHandle, _view: &View) -> Element {
        let words = rsx! { p { {t!("activity-learn.screen")} } };
        interlude(drawing("face", "owl"), t!("learn-title"), words)
    }

    fn note_on(&self, seat: &SeatView) -> Option<&'static str> {
        seat.parts.learn.stuck.then_some("grid-stuck")
    }
}

#[component]
fn Learning(connection: Connection) -> Element {
    let app = use_app();
    let on_server = use_memo(move || -> Progress {
        connection
            .view
            .read()
            .seats
            .iter()
            .take(1)
            .flat_map(|seat| seat.parts.learn.learned.clone())
            .collect()
    });
    let mut progress = use_signal(|| SeatProgress::new(on_server()));
    let send = use_callback(move |change: StepChange| connection.send(LearnCommand::from(change)));
    use_context_provider(|| Learner::Seat { progress, send });
    use_effect(move || progress.write().follow(on_server(), (connection.is_settled)()));

    let open = use_memo(move || match *app.page.read() {
        Ok(Page::Class(ClassPage::Seat { step, .. })) => step,
        _ => None,
    });
    // Tells the server which step is open, unless its view says so already.
    use_effect(move || {
        let Some(step) = open() else { return };
        let is_known =
            connection.view.peek().seats.iter().any(|seat| seat.parts.learn.at == step.id);
        if !is_known || !*connection.is_settled.peek() {
            send(progress.peek().visit(step));
        }
    });
    rsx! {
        PerEntry {
            if let Some(step) = open() { StepScreen { step } } else { Map {} }
        }
    }
}

/// A row for each pupil and a column for each step of Learn. Those who are stuck come first.
fn grid(desk: DeskHandle, view: &View) -> Element {
    let seats = |stuck: bool| {
        view.seats.iter().filter(move |seat| !seat.removed && seat.parts.learn.stuck == stuck)
    };
    let cell = |seat: &SeatView, step: &'static Step| {
        let learn = &seat.parts.learn;
        let (is_here, status) = (learn.at == step.id, learn.status(step));
        rsx! {
            td { class: if is_here { "at" }, aria_current: is_here.then_some("step"),
                {status_sign(status)}
                span { class: "unseen", {say(&status.name())} " " }
                {learn.stage_in(step).map(|stage| say(&stage.name()))}
            }
        }
    };
    rsx! {
        div { class: "panel scrolls", role: "region", aria_label: t!("activity-learn"), tabindex: 0,
            table { class: "progress",
                thead {
                    tr {
                        td {}
                        for path in &PATHS {
                            th { colspan: path.steps.len(), scope: "colgroup", {t!(path.title)} }
                        }
                    }
                    tr {
                        th { {t!("hand-ins-pupil")} }
                        for step in Step::all() {
                            th { scope: "col", title: say(&step.title()), small { {say(&step.idea())} } }
                        }
                    }
                }
                tbody {
                    for seat in seats(true).chain(seats(false)) {
                        tr { key: "{seat.number}", class: if seat.parts.learn.stuck { "stuck" },
                            th { scope: "row",
                                span { {portrait(Animal(seat.number))} {desk.seat_name(seat.number)} }
                                if seat.parts.learn.stuck {
                                    strong { {icon("hint")} {t!("grid-stuck")} }
                                }
                            }
                            for step in Step::all() {
                                {cell(seat, step)}
                            }
                        }
                    }
                }
            }
            {status_key()}
        }
    }
}
