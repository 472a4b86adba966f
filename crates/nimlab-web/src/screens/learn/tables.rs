//! The tables that a pupil fills.

use dioxus::prelude::*;
use nimlab_lessons::{
    lab::{Chart, mark_in_words},
    learn::{Item, ItemState, StageInput},
};

use super::items::state_class;
use crate::ui::{mark_name, sign};

/// A cell's tint follows its number, so that blocks show as the table fills.
pub fn third_rows(cells: &[Vec<Option<u64>>], asked: Option<[u64; 2]>) -> Element {
    rsx! {
        table { class: "third-rows", aria_label: t!("third-table"),
            tr {
                td {}
                for column in 0..cells.len() { th { scope: "col", "{column}" } }
            }
            for (line, thirds) in (0..).zip(cells) {
                tr {
                    th { scope: "row", "{line}" }
                    for (column, third) in (0..).zip(thirds) {
                        td { class: if let Some(third) = third { "found third-{third}" }, class: if asked == Some([line, column]) { "asked" },
                            match third {
                                Some(third) => third.to_string(),
                                None if asked == Some([line, column]) => "?".to_owned(),
                                None => String::new(),
                            }
                        }
                    }
                }
            }
        }
    }
}

/// A row's chart. The number that is `asked` is ringed, and so are those that one move from it leaves.
pub fn strip(
    chart: &Chart,
    asked: Option<usize>,
    items: &[Item],
    send: Callback<StageInput>,
) -> Element {
    let cell = |row: usize| {
        let (mark, item) = (
            chart.mark(row),
            (row + items.len()).checked_sub(chart.board_count()).map(|index| &items[index]),
        );
        let class = match asked {
            Some(asked) if asked == row => "next-up",
            Some(asked) if chart.options(asked).contains(&row) => "reached",
            _ => state_class(item.map_or(ItemState::Plain, |item| item.state)),
        };
        let (class, label) = (
            format!("cell {} {class}", mark_name(mark)),
            t!("chart-cell", board = row, mark = mark_in_words(mark)),
        );
        let inside = rsx! { "{row}" if asked == Some(row) { span { class: "sign", "?" } } else { {sign(mark)} } };
        match item.and_then(|item| item.pick) {
            Some(pick) => {
                rsx! { button { class, onclick: move |_| send(StageInput::Pick(pick)), {inside} } }
            }
            None => rsx! { div { class, role: "img", aria_label: label, {inside} } },
        }
    };
    // Numbers that are still far off would only crowd the question.
    let shown = asked.map_or(chart.board_count(), |asked| asked + 1);
    rsx! {
        div { class: "cells strip", role: "group", aria_label: t!("strip-list"), {(0..shown).map(cell)} }
    }
}
