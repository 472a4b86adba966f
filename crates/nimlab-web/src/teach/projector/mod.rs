//! One screen for the whole room. A clicker's buttons send Page Down, Page Up, and B or a full stop.

mod chart;
mod game;
mod slides;

use dioxus::{prelude::*, web::WebEventExt};
use nimlab_teach::{
    Page, Table,
    lab::Chart,
    teacher::{ClassChart, Projection, View},
};

use crate::{
    app::use_app,
    browser::{self, storage::Shelf},
    controls::icon,
    lab::TestRule,
    problem::Problem,
};

/// A key that drives the view on screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Click {
    Next,
    Previous,
    Go,
    Hand(i64),
    Undo,
}

/// What all the views share.
#[derive(Clone, Copy, PartialEq)]
struct Room {
    projection: Signal<Projection>,
    table: Signal<Table>,
    class_chart: Signal<ClassChart>,
    /// How far the secret is out: 0 not at all, 1 as groups, 2 as digits.
    revealed: Signal<u8>,
    clicks: CopyValue<Option<Callback<Click>>>,
}

impl Room {
    /// Sends the clicker's keys to `handle`, for as long as its view is up.
    fn use_clicks(mut self, handle: impl FnMut(Click) + 'static) {
        let handle = use_callback(handle);
        use_hook(|| self.clicks.set(Some(handle)));
    }
}

#[component]
pub fn Projector(projection: Projection) -> Element {
    match use_hook(|| Table::new(projection.game.clone(), browser::random_seed()).map(Signal::new))
    {
        Ok(table) => rsx! { Projecting { projection, table } },
        Err(cause) => rsx! { Problem { cause } },
    }
}

#[component]
fn Projecting(projection: Projection, table: Signal<Table>) -> Element {
    let mut app = use_app();
    let setup = projection.game.record.setup().clone();
    let shelf = use_hook(|| CopyValue::new(Shelf::class_chart(&Chart::rules_key(&setup))));
    let class_chart = use_signal(|| {
        shelf.read().read().and_then(|text| ClassChart::read(&text)).unwrap_or_default()
    });
    let mut projection = use_signal(|| projection);
    let mut room = Room {
        projection,
        table,
        class_chart,
        revealed: use_signal(|| 0),
        clicks: use_hook(|| CopyValue::new(None)),
    };
    let mut changed = use_hook(|| CopyValue::new(false));
    use_effect(move || {
        let game = table.read().game().clone();
        if game != projection.peek().game {
            projection.write().game = game;
        }
    });
    use_effect(move || {
        app.settle_on(&Page::Project(projection()));
        browser::focus_if_lost(".projector");
    });
    use_effect(move || {
        let text = class_chart.read().write();
        if changed.replace(true) && shelf.read().write(&text).is_err() {
            app.notice.set(Some(nimlab_teach::phrase!("class-chart-not-saved")));
        }
    });
    let onkeydown = move |event: KeyboardEvent| {
        let event = event.as_web_event();
        let busy = event.ctrl_key()
            || event.meta_key()
            || browser::find::<web_sys::Element>("dialog, input:focus").is_some();
        let click = match event.key().as_str() {
            "PageDown" => Click::Next,
            "PageUp" => Click::Previous,
            "b" | "B" | "." => Click::Go,
            "+" | "=" => Click::Hand(1),
            "-" => Click::Hand(-1),
            "u" | "U" => Click::Undo,
            _ => return,
        };
        if let Some(handle) = room.clicks.cloned().filter(|_| !busy) {
            event.prevent_default();
            handle(click);
        }
    };
    browser::document().set_title(&t!("page-title", page = t!("project-title")));
    let view = projection.read().view;
    let mut show = move |next: View| {
        if next != projection.peek().view {
            room.clicks.set(None);
            projection.write().view = next;
        }
    };
    rsx! {
        div { class: "projector", tabindex: -1, onkeydown,
            header {
                div { class: "top",
                    div { class: "views", role: "group", aria_label: t!("project-views"),
                        for other in View::ALL {
                            button { aria_pressed: other == view, onclick: move |_| show(other), {t!(format!("project-{}", other.name()))} }
                        }
                    }
                    button { aria_label: t!("project-full"), onclick: |_| browser::toggle_full_screen(), {icon("full")} }
                    a { class: "round", aria_label: t!("project-leave"), href: app.href(&Page::Teach), {icon("close")} }
                }
                crate::shell::Notice {}
            }
            match view {
                View::Game => rsx! { game::GameView { room } },
                View::Questions => rsx! { slides::Questions { room } },
                View::Chart => rsx! { chart::ChartView { room } },
                View::Claim => rsx! { TestRule { setup, rule: projection.peek().rule.clone(), projection } },
                View::BaseTwo => rsx! { slides::Reveal { room } },
            }
        }
    }
}
