//! Cards to flip and digits to write, in a column for each size.

use dioxus::prelude::*;
use nimlab_lessons::learn::{DigitCell, DigitLine, StageInput};

use crate::{board::dots, words::say};

pub fn table(sizes: &[u64], lines: Vec<DigitLine>, send: Callback<StageInput>) -> Element {
    rsx! {
        table { class: "columns place-cards",
            tr { td {} for size in sizes { th { scope: "col", "{size}" } } }
            for line in lines {
                tr { class: if line.is_last_line { "last-line" },
                    th { scope: "row", {say(&line.label)} }
                    for (&size, one) in sizes.iter().zip(line.cells) {
                        td { {cell(size, one, send)} }
                    }
                }
            }
        }
    }
}

fn cell(
    size: u64,
    DigitCell { name, card, digit, is_advised, pick }: DigitCell,
    send: Callback<StageInput>,
) -> Element {
    let side = match card {
        Some(true) => "up",
        Some(false) => "down",
        None => "",
    };
    let class = format!("place-card of-{size} {side} {}", if is_advised { "advised" } else { "" });
    let inside = rsx! {
        if card == Some(true) { {dots(&vec![size.div_ceil(2); size.min(2) as usize])} }
        if let Some(digit) = digit { b { "{digit}" } }
    };
    match pick {
        Some(pick) => rsx! {
            button { class, "data-repeats": true, aria_label: say(&name), onclick: move |_| send(StageInput::Pick(pick)), {inside} }
        },
        None => rsx! { div { class, role: "img", aria_label: say(&name), {inside} } },
    }
}
