//! The screen with a board on it, and its parts. Play, Learn, the Lab and a class share them.

mod challenge;
pub mod clicker;
mod demo;
mod game_table;
mod kept_turn;
mod one_move;
pub mod players;
mod talk;
mod turn;
mod undo;
mod who_starts;

pub use challenge::ChallengeTable;
pub use demo::{Demo, pointer_of, pressed_button};
use dioxus::prelude::*;
pub use game_table::{GameTable, use_table};
pub use one_move::OneMove;
pub use talk::{Message, Talk};
pub use turn::{Turn, use_hint};
pub use undo::{Undo, use_undo};
pub use who_starts::WhoStarts;

use crate::{controls::icon, store::keys};

/// The frame: a title, then `body` (a board, a [`Talk`] and an `.act`), then a row of tools.
pub fn frame(title: Element, body: Element, tools: Element) -> Element {
    rsx! { main { class: "play", {layout(title, body, tools)} } }
}

/// The inside of a [`frame`].
pub fn layout(title: Element, body: Element, tools: Element) -> Element {
    rsx! {
        div { class: "title", {title} }
        {body}
        div { class: "tools", role: "group", aria_label: t!("tools"), {tools} }
    }
}

pub fn heading(text: String) -> Element {
    rsx! {
        h1 { tabindex: -1, {text} }
    }
}

pub fn tool(picture: &str, label: String, ready: bool, press: impl FnMut() + 'static) -> Element {
    button("", picture, label, ready, Box::new(press))
}

/// The large button.
pub fn big(picture: &str, label: String, ready: bool, press: impl FnMut() + 'static) -> Element {
    button("big", picture, label, ready, Box::new(press))
}

/// A button that is not `ready` stays focusable, so that using it never drops the focus.
fn button(
    class: &str,
    picture: &str,
    label: String,
    ready: bool,
    mut press: Box<dyn FnMut()>,
) -> Element {
    rsx! {
        button { class, aria_disabled: !ready, onclick: move |_| if ready { press() }, {icon(picture)} {label} }
    }
}

/// Whether groups are switched on, which lasts from game to game in this tab.
pub fn use_groups() -> Signal<bool> {
    let shown = use_signal(|| keys::SHOWS_GROUPS.get() == Some(true));
    use_effect(move || keys::SHOWS_GROUPS.set(&shown()));
    shown
}

/// Switches the groups of 1, 2, 4 and 8 on and off.
pub fn groups_tool(mut shown: Signal<bool>) -> Element {
    rsx! {
        button { aria_pressed: shown(), onclick: move |_| shown.toggle(), {icon("groups")} {t!("tool-groups")} }
    }
}
