//! The Play screen.

mod demo;
mod history;
mod players;
mod settings;
mod talk;
mod turn;

use dioxus::prelude::*;
use nimlab_teach::{Match, Table, wording};

use crate::{
    app::use_app,
    browser::{self, address},
    controls::icon,
    problem::Problem,
    share::Share,
    shell::{Place, TopBar},
    words::say,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Window {
    Settings,
    Demo,
    History,
    Share,
}

#[component]
pub fn Play(game: Match) -> Element {
    match use_hook(|| Table::new(game, browser::random_seed()).map(Signal::new)) {
        Ok(table) => rsx! { Playing { table } },
        Err(cause) => rsx! { Problem { cause } },
    }
}

#[component]
fn Playing(table: Signal<Table>) -> Element {
    let mut app = use_app();
    let mut window = use_signal(|| None);
    let game = use_memo(move || table.read().game().clone());
    let title = use_hook(|| say(&wording::title(game.peek().record.setup().name())));
    let mut played = use_hook(|| CopyValue::new(false));
    use_effect(move || {
        app.follow(&game.read());
        // Just looking at another board leaves the saved game alone.
        if played.replace(true) {
            app.save(&game.read());
        }
    });
    let restart = use_callback(move |()| {
        if table.peek().record().moves_made() > 0 {
            address::keep_in_history();
        }
        table.write().rewind_to(0);
    });

    let now = table.read();
    let open = move |which| move || window.set(Some(which));
    let on_close = move || window.set(None);
    rsx! {
        TopBar { place: Place::Play, title: &title,
            button { onclick: move |_| window.set(Some(Window::Settings)), {icon("settings")} {t!("settings")} }
        }
        main { class: "play",
            h1 { tabindex: -1, "{title}" }
            turn::Turn { table, on_again: restart }
            div { class: "tools", role: "group", aria_label: t!("tools"),
                {tool("how", t!("tool-how"), true, open(Window::Demo))}
                if app.shows_spoilers() {
                    {tool("hint", t!("tool-hint"), now.awaits_person(), move || table.write().ask_hint())}
                }
                {tool("undo", t!("tool-undo"), now.can_undo(), move || table.write().undo())}
                {tool("again", t!("tool-again"), now.record().moves_made() > 0 || !now.awaits_person(), move || restart(()))}
                {tool("moves", t!("tool-moves"), true, open(Window::History))}
                {tool("share", t!("tool-share"), true, open(Window::Share))}
            }
        }
        match window() {
            Some(Window::Settings) => rsx! { settings::Settings { game, on_close } },
            Some(Window::Demo) => rsx! { demo::Demo { setup: now.record().setup().clone(), players: now.players(), on_close } },
            Some(Window::History) => rsx! { history::History { table, on_close } },
            Some(Window::Share) => rsx! { Share { game: game(), on_close } },
            None => VNode::empty(),
        }
    }
}

/// A tool that is not `ready` stays focusable, so that using it never drops the focus.
fn tool(picture: &str, label: String, ready: bool, mut press: impl FnMut() + 'static) -> Element {
    rsx! {
        button { aria_disabled: !ready, onclick: move |_| if ready { press() }, {icon(picture)} {label} }
    }
}
