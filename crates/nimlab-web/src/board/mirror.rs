//! A mirror between two trays.

use dioxus::prelude::*;
use nimlab_play::scene::Tray;

use super::{
    backdrop::rounded,
    geometry::{CELL, Rect},
    layout::TrayLayout,
};

/// The glass over the lower tray, and a beam from each piece to its reflection. A piece with no
/// reflection has no beam, which is how a child sees that the rows are not the same.
pub fn between(trays: [&Tray; 2], [upper, lower]: [&TrayLayout; 2]) -> Element {
    let (top, width) =
        (upper.frame.y + upper.frame.height, upper.frame.width.max(lower.frame.width));
    let bar = Rect {
        x: lower.frame.x - 10,
        y: top + 1,
        width: width + 20,
        height: lower.frame.y - top - 2,
    };
    let glass = Rect {
        x: lower.frame.x - 6,
        y: bar.y,
        width: width + 12,
        height: lower.frame.height + bar.height + 6,
    };
    let pieces = |tray: &Tray| tray.groups.iter().map(|group| group.spots.len()).sum::<usize>();
    let pairs = upper.slots.iter().zip(&lower.slots).take(pieces(trays[0]).min(pieces(trays[1])));
    // Where rows wrap, beams would cross other pieces.
    let is_one_line = [upper, lower].iter().all(|place| place.frame.height < 2 * CELL);
    rsx! {
        g { class: "mirror", "aria-hidden": true,
            {rounded("glass", glass, 18)}
            for x in (glass.x + 70..glass.x + glass.width - 40).step_by(190) {
                path { class: "glint", d: "M{x} {glass.y + 22}l-52 {glass.height - 34}m72 -{glass.height - 34}l-52 {glass.height - 34}" }
            }
            for ((from, _), (to, _)) in pairs.filter(|_| is_one_line) {
                {rounded("beam", Rect { x: from.x - 26, y: from.y, width: 52, height: to.y - from.y }, 0)}
            }
            {rounded("rim", bar, 7)}
        }
    }
}
