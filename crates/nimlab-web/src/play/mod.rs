//! The Play screen.

mod history;
mod settings;

use dioxus::prelude::*;
use nimlab_teach::{Idea, Match, Page, Table, groups, wording};

use crate::{
    app::use_app,
    browser::{self, address},
    controls::icon,
    problem::Problem,
    share::Share,
    shell::{Place, TopBar},
    table::{Demo, Turn, frame, groups_tool, heading, tool, use_hint},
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
    let hint = use_hint(table);
    let game = use_memo(move || table.read().game().clone());
    let title = say(&use_hook(|| wording::title(game.peek().record.setup().name())));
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
    let may_group = groups::apply_to(now.record().setup()) && app.pupils.known().has(Idea::Groups);
    let open = move |which| move || window.set(Some(which));
    let on_close = move || window.set(None);
    let body = rsx! { Turn { table, groups: may_group && (app.shows_groups)(), goes_on: false, on_end: restart } };
    let tools = rsx! {
        {tool("how", t!("tool-how"), true, open(Window::Demo))}
        if now.winner().is_some() {
            {tool("review", t!("tool-review"), true, move || app.go(&Page::Review(Some(game()))))}
        } else if app.shows_spoilers() {
            {tool("hint", t!("tool-hint"), now.awaits_person(), move || hint(()))}
        }
        {may_group.then(|| groups_tool(app.shows_groups))}
        {tool("undo", t!("tool-undo"), now.can_undo(), move || table.write().undo())}
        {tool("again", t!("tool-again"), now.record().moves_made() > 0 || !now.awaits_person(), move || restart(()))}
        {tool("moves", t!("tool-moves"), true, open(Window::History))}
        {tool("share", t!("tool-share"), true, open(Window::Share))}
    };
    rsx! {
        TopBar { place: Place::Play, title: &title,
            if !app.hides_places() {
                button { onclick: move |_| window.set(Some(Window::Settings)), {icon("settings")} {t!("settings")} }
            }
        }
        {frame(heading(title.clone()), body, tools)}
        match window() {
            Some(Window::Settings) => rsx! { settings::Settings { game, on_close } },
            Some(Window::Demo) => rsx! { Demo { setup: now.record().setup().clone(), players: now.players(), on_close } },
            Some(Window::History) => rsx! { history::History { table, on_close } },
            Some(Window::Share) => rsx! { Share { page: Page::Play(Some(game())), on_close } },
            None => VNode::empty(),
        }
    }
}
