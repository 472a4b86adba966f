//! Base two, by hand and then in digits.

use dioxus::prelude::*;
use nimlab_engine::{Board, Setup};
use nimlab_teach::{groups, learn::Bundling};

use super::lesson::Desk;
use crate::{
    board::{Gesture, Stage},
    lab::dots,
    table::{Message, big},
    words::say,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Board,
    Columns,
    Digits,
}

#[component]
pub fn Bundles(desk: Desk, setup: Setup, then_digits: bool) -> Element {
    let mut bundling = use_signal(|| Bundling::new(setup));
    let mut view = use_signal(|| View::Board);
    let on_gesture = use_callback(move |gesture| {
        let bundling = &mut *bundling.write();
        match gesture {
            Gesture::Tap(piece) => bundling.tap(piece),
            Gesture::Sweep(row, span) => bundling.sweep(row, span),
            Gesture::Enter(piece) if bundling.pieces_held() == 0 => bundling.tap(piece),
            Gesture::Enter(_) => bundling.confirm(),
            Gesture::PutBack => bundling.put_back(),
        }
    });
    let now = bundling.read();
    let confirm = move || bundling.write().confirm();
    match view() {
        View::Board => {
            let message = match now.remark() {
                Some(remark) => Message::refusal(say(remark)),
                None if now.is_answered() => Message::insight(say(&now.prompt())),
                None => Message::plain(say(&now.prompt())),
            };
            let action = match now.pieces_held() {
                _ if now.is_answered() && then_digits => {
                    big("next", t!("next"), true, move || view.set(View::Columns))
                }
                _ if now.is_answered() => desk.next_button(),
                _ if now.is_bundled() => big("groups", t!("bundle-all-paired"), true, confirm),
                0 => big("tap", t!("bundle-pick"), false, || ()),
                size => big("groups", t!("bundle-button", size = size), true, confirm),
            };
            desk.screen(rsx! { Stage { scene: now.scene(), on_gesture } }, message, action)
        }
        View::Columns => {
            let action = big("notebook", t!("digits-turn"), true, move || view.set(View::Digits));
            desk.screen(columns(now.board(), false), Message::plain(t!("digits-columns")), action)
        }
        View::Digits => desk.screen(
            columns(now.board(), true),
            Message::insight(t!("digits-written")),
            desk.next_button(),
        ),
    }
}

/// Each row's groups under their sizes, as pictures or as digits with the nim-sum below.
fn columns(board: &Board, as_digits: bool) -> Element {
    let sizes: Vec<u64> = groups::sizes((board.largest() + 1).next_power_of_two() - 1).collect();
    let sum = groups::nim_sum(board);
    rsx! {
        div { class: "spread",
            div { class: "centred",
                table { class: "columns",
                    thead { tr { td {} for size in &sizes { th { scope: "col", "{size}" } } } }
                    tbody {
                        for &pieces in board.iter() {
                            tr {
                                th { scope: "row", {t!("digits-row", pieces = pieces)} }
                                for (size, held) in sizes.iter().map(|&size| (size, pieces & size != 0)) {
                                    td { class: if held { "held of-{size}" },
                                        if as_digits {
                                            span { "{u8::from(held)}" }
                                        } else if held {
                                            {dots(&vec![size.div_ceil(2); size.min(2) as usize])}
                                            div { class: "unseen", {t!("digits-group", size = size)} }
                                        } else {
                                            div { class: "unseen", {t!("digits-no-group")} }
                                        }
                                    }
                                }
                            }
                        }
                    }
                    if as_digits {
                        tfoot { tr { th { scope: "row", {t!("digits-sum", sum = sum)} } for size in &sizes { td { span { "{u8::from(sum & size != 0)}" } } } } }
                    }
                }
            }
        }
    }
}
