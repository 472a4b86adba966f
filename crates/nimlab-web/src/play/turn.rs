//! The part of the screen where turns are taken: players, board, message and the large button.

use dioxus::{prelude::*, web::WebEventExt};
use gloo_timers::future::TimeoutFuture;
use nimlab_engine::{Look, MoveKind};
use nimlab_teach::{Piece, Side, Table, phrase, scene::Scene, wording};

use super::{players, talk::Talk};
use crate::{
    app::use_app,
    board::{Gesture, Pointer, Stage},
    controls::{ending_badge, icon},
    words::say,
};

/// How long the computer seems to think, and then how long it holds its pieces up.
const PAUSES_MS: [u32; 2] = [700, 900];

#[component]
pub fn Turn(table: Signal<Table>, on_again: EventHandler) -> Element {
    use_computer(table);
    let app = use_app();
    let is_new_here = use_hook(|| app.is_first_visit());
    let obey = use_callback(move |gesture| {
        let table = &mut *table.write();
        match gesture {
            Gesture::Tap(piece) => table.tap(piece),
            Gesture::Sweep(row, span) => table.sweep(row, span),
            Gesture::Enter(piece) if table.pieces_held() == 0 => table.tap(piece),
            Gesture::Enter(_) => table.confirm(),
            Gesture::PutBack => table.put_back(),
        }
    });

    let now = table.read();
    let Some(scene) = now.scene() else { return VNode::empty() };
    let setup = now.record().setup();

    let untouched = is_new_here
        && now.record().moves_made() == 0
        && now.awaits_person()
        && now.pieces_held() == 0;
    let status = rsx! {
        div { class: "status",
            h2 { {say(&now.status())} }
            {ending_badge(setup)}
        }
    };
    rsx! {
        {players::bar(now.players(), now.to_move(), now.winner(), status)}
        Stage {
            pointer: untouched.then(|| last_piece(&scene)).flatten().map(Pointer::Nudge),
            on_gesture: now.winner().is_none().then_some(obey),
            scene,
            {now.winner().map(|winner| players::medal(now.players(), winner, now.record().position()))}
        }
        Talk { table }
        div { class: "act", {buttons(table, on_again).into_iter()} }
    }
}

fn last_piece(scene: &Scene) -> Option<Piece> {
    match scene {
        Scene::Trays(_, trays) => trays
            .iter()
            .flat_map(|tray| &tray.groups)
            .flat_map(|group| &group.spots)
            .last()
            .map(|spot| spot.piece),
        Scene::Calculator(dial) => {
            dial.keys.iter().find(|key| key.allowed).map(|key| Piece { row: 0, index: key.number })
        }
    }
}

/// Gives the computer its two steps, each after a pause that lets a child follow.
fn use_computer(mut table: Signal<Table>) {
    let mut app = use_app();
    let ticket = use_memo(move || table.read().computer_ticket());
    use_effect(move || {
        let Some(ticket) = ticket() else { return };
        let pause = PAUSES_MS[usize::from(table.peek().computer_has_lifted())];
        spawn(async move {
            TimeoutFuture::new(pause).await;
            if let Err(cause) = table.write().computer_step(ticket) {
                app.notice.set(Some(cause));
            }
        });
    });
}

/// Always one button at least, and the same element throughout, so that it keeps the focus.
fn buttons(mut table: Signal<Table>, on_again: EventHandler) -> Vec<Element> {
    let now = table.read();
    let (setup, position) = (now.record().setup(), now.record().position());
    let over = now.winner().is_some();
    let button = |picture: &str, label: String, ready: bool, mut press: Box<dyn FnMut()>| {
        // A double tap on the last move must not also press "Play again".
        let onclick = move |event: MouseEvent| {
            if ready && !(over && event.as_web_event().detail() > 1) {
                press();
            }
        };
        rsx! {
            button { class: "big", aria_disabled: !ready, onclick, {icon(picture)} {label} }
        }
    };
    let single = match now.to_move() {
        None => button("again", t!("play-again"), true, Box::new(move || on_again(()))),
        Some(_) if !now.awaits_person() => button(
            "tap",
            say(&now.players().about(Side::Far, phrase!("act-wait"))),
            false,
            Box::new(|| ()),
        ),
        Some(_) if now.pieces_held() == 0 => {
            let id = match position.move_kind() {
                MoveKind::Key => "act-pick-key",
                MoveKind::Split => "act-pick-split",
                _ if setup.rules().profile().look == Look::Stairs => "act-pick-move",
                _ => "act-pick",
            };
            button("tap", t!(id), false, Box::new(|| ()))
        }
        Some(_) if now.offers().is_empty() => button(
            "tick",
            t!("act-take", amount = now.pieces_held()),
            true,
            Box::new(move || table.write().confirm()),
        ),
        Some(_) => {
            let offers = now.offers().into_iter().map(|chosen| {
                let label = say(&wording::move_in_words(setup, position, &chosen).form("button"));
                button("tick", label, true, Box::new(move || table.write().play(chosen.clone())))
            });
            return offers.collect();
        }
    };
    vec![single]
}
