//! A game that plays by itself.

use dioxus::prelude::*;
use nimlab_lessons::learn::{Film, FilmKind, Sign, StageInput};
use nimlab_play::{Narration, demo::Finger};

use super::{items::badge, parts::button};
use crate::{
    board::BoardView,
    browser,
    controls::{ending_badge, icon},
    table::{Message, Talk, frame, players, pointer_of, pressed_button, tool},
};

#[component]
pub fn FilmScreen(
    film: Film,
    narration: Narration,
    title: Element,
    tools: Element,
    send: Callback<StageInput>,
) -> Element {
    let (frames, kind) = (use_hook(|| CopyValue::new(film.frames())), film.kind);
    let (mut shown, mut has_ended) = (use_signal(|| 0), use_signal(|| false));
    let mut reel = use_future(move || async move {
        for index in 0..frames.len() {
            shown.set(index);
            let ms = frames.peek()[index].ms;
            browser::pause(ms).await;
        }
        has_ended.set(true);
        if kind == FilmKind::Refutation {
            send(StageInput::Rewind);
        }
    });
    let Some(now) = frames.read().get(shown()).cloned() else { return VNode::empty() };

    let (everyone, record) = (film.game.players, &film.game.record);
    let status = rsx! {
        div { class: "status",
            div { class: "who-first", aria_hidden: true, {icon(if now.is_rewinding { "undo" } else { "eye" })} }
            {ending_badge(record.setup())}
        }
    };
    // In a demonstration the large button is part of what is shown, until the first time is over.
    let shows_button = kind == FilmKind::Demonstration
        && now.winner.is_none()
        && (!has_ended() || now.finger != Finger::Away);
    let body = rsx! {
        {players::bar(everyone, now.to_move.filter(|_| !now.is_rewinding), now.winner, status)}
        BoardView { scene: now.scene, pointer: pointer_of(now.finger),
            {now.winner.map(|winner| players::medal(everyone, winner, record.position()))}
            {now.is_safe.then(|| badge(Sign::Safe))}
            if now.is_rewinding {
                div { class: "rewinding", {icon("undo")} }
            }
        }
        Talk { message: Message::from(narration) }
        div { class: "act",
            if shows_button { {pressed_button(now.finger)} } else { {button(film.button(), send)} }
        }
    };
    let stop = move || {
        reel.cancel();
        shown.set(frames.peek().iter().rposition(|frame| !frame.is_rewinding).unwrap_or(0));
        has_ended.set(true);
    };
    let again = match reel.state().cloned() {
        UseFutureState::Pending => tool("pause", t!("stop"), true, stop),
        _ => tool("again", t!("film-again"), true, move || reel.restart()),
    };
    frame(title, body, rsx! { {again} {tools} })
}
