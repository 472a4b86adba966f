//! What the pieces rest on.

use dioxus::prelude::*;
use nimlab_engine::Look;

use super::{
    geometry::{Rect, Size},
    layout::{EDGE, Layout},
};

pub fn rounded(class: &str, Rect { x, y, width, height }: Rect, radius: i32) -> Element {
    rsx! {
        rect { class, x, y, width, height, rx: radius }
    }
}

/// A thick board. `class` is its top, and `…-edge` its front.
pub fn slab(class: &str, Rect { x, y, width, height }: Rect) -> Element {
    let top = Rect { x, y, width, height: height - EDGE };
    rsx! {
        {rounded(&format!("{class}-edge"), Rect { y: y + EDGE, ..top }, 36)}
        {rounded(class, top, 36)}
        {(class == "slab").then(|| rounded("grain", top, 36))}
    }
}

pub fn draw(look: Look, layout: &Layout) -> Element {
    let Size { width, height } = layout.size;
    let whole = Rect { x: 0, y: 0, width, height };
    let frames = || layout.trays.iter().map(|tray| tray.frame);
    match look {
        Look::Stairs => stairs(layout),
        Look::Petals => slab("meadow", whole),
        Look::Animals => rsx! {
            {slab("meadow", whole)}
            for frame in frames() {
                {rounded("pen", frame, 10)}
                {rounded("posts", frame, 10)}
            }
        },
        Look::Chocolate => rsx! {
            {slab("slab", whole)}
            {frames().map(|frame| rounded("foil", frame.grown(10), 10))}
        },
        Look::Counters | Look::Pins | Look::Blocks | Look::Calculator => rsx! {
            {slab("slab", whole)}
            for (frame, radius) in frames().map(|frame| (frame, if look == Look::Counters { 58 } else { 22 })) {
                {rounded("groove", frame, radius)}
                {rounded("recess", frame, radius)}
            }
        },
    }
}

fn stairs(layout: &Layout) -> Element {
    let Size { width, height } = layout.size;
    let first = layout.trays.first().map(|tray| tray.frame).unwrap_or_default();
    let steps: String =
        layout.trays.iter().map(|tray| format!("V{}h{}", tray.frame.y, tray.frame.width)).collect();
    let outline = format!("M{} {height}{steps}H{width}V{height}z", first.x);
    rsx! {
        path { class: "slab", d: "{outline}" }
        path { class: "grain", d: "{outline}" }
        for Rect { x, y, width, .. } in layout.trays.iter().map(|tray| tray.frame) {
            {rounded("slab-edge", Rect { x: x - 8, y, width: width + 8, height: EDGE }, 6)}
        }
        path { class: "way-off", d: "M{first.x - 16} {first.y - 30}q-32 8-32 84m-14-16l14 18 14-18" }
    }
}
