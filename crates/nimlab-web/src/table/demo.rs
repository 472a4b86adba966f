use dioxus::prelude::*;

use nimlab_engine::Setup;
use nimlab_play::{
    Players,
    demo::{self, Finger},
    wording,
};

use super::players;
use crate::{
    board::{BoardView, Pointer},
    browser,
    controls::{Dialog, icon},
    words::say_all,
};

const FRAME_MS: u32 = 950;

/// A hand plays a short game. The words below it only repeat what it shows.
#[component]
pub fn Demo(setup: Setup, players: Players, on_close: EventHandler) -> Element {
    let frames = use_signal(|| demo::frames(&setup));
    let mut shown = use_signal(|| 0);
    let mut reel = use_future(move || async move {
        for index in 0..frames.len() {
            shown.set(index);
            browser::pause(FRAME_MS).await;
        }
    });
    let Some(frame) = frames.read().get(shown()).cloned() else { return VNode::empty() };
    let pointer = pointer_of(frame.finger);
    rsx! {
        Dialog { title: t!("how-title"), on_close,
            div { class: "demo", aria_hidden: true,
                {players::bar(players, frame.to_move, frame.winner, VNode::empty())}
                BoardView { scene: frame.scene, pointer,
                    {frame.winner.map(|winner| players::medal(players, winner, &frame.position))}
                }
                {pressed_button(frame.finger)}
            }
            p { {say_all(&wording::rules(&setup))} }
            button { class: "plain", onclick: move |_| reel.restart(), {icon("again")} {t!("how-again")} }
        }
    }
}

pub fn pointer_of(finger: Finger) -> Option<Pointer> {
    match finger {
        Finger::Piece(piece) => Some(Pointer::Tap(piece)),
        Finger::Away | Finger::Button => None,
    }
}

/// A picture of the large button, which the hand presses in its turn.
pub fn pressed_button(finger: Finger) -> Element {
    rsx! {
        div { class: "big pressed", aria_hidden: true, aria_disabled: finger == Finger::Away,
            {icon(if finger == Finger::Away { "tap" } else { "tick" })}
            if finger == Finger::Button {
                svg { class: "finger", view_box: "-30 0 80 90", r#use { href: "#finger" } }
            }
        }
    }
}
