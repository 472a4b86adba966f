//! One board of a chart, with its mark.

use dioxus::prelude::*;
use nimlab_lessons::lab::{Chart, Mark, mark_in_words};

use crate::controls::{drawing, icon};

/// The mark's class in the styles.
pub fn mark_name(mark: Option<Mark>) -> &'static str {
    match mark {
        None => "none",
        Some(Mark::Safe) => "safe",
        Some(Mark::NotSafe) => "not-safe",
        Some(Mark::MaybeSafe) => "maybe-safe",
        Some(Mark::MaybeNotSafe) => "maybe-not-safe",
    }
}

pub fn sign(mark: Option<Mark>) -> Element {
    rsx! {
        span { class: "sign", aria_hidden: true,
            {mark.map(|mark| icon(if mark.says_safe() { "safe" } else { "close" }))}
            if mark.is_some_and(|mark| !mark.is_proved()) { "?" }
        }
    }
}

/// A board's button, showing its mark.
pub fn cell(
    chart: &Chart,
    board: usize,
    label: String,
    picture: Element,
    class: &str,
    pressed: Option<bool>,
    mut press: impl FnMut() + 'static,
) -> Element {
    let mark = chart.mark(board);
    rsx! {
        button {
            class: "cell {mark_name(mark)} {class}",
            aria_label: t!("chart-cell", board = &label, mark = mark_in_words(mark)),
            aria_pressed: pressed,
            onclick: move |_| press(),
            {picture}
            "{label}"
            {sign(mark)}
            {(pressed == Some(true)).then(|| drawing("icon ticked", "i-tick"))}
        }
    }
}
