//! Afterwards: the printable summary and the CSV.

use dioxus::prelude::*;
use nimlab_class::{Report, csv_for_spreadsheets, csv_with_commas, on_few_lines};
use nimlab_engine::Setup;
use nimlab_lessons::learn::Step;
use nimlab_play::wording;

use super::{DeskHandle, keeping::Keeping};
use crate::{
    browser,
    controls::{file_address, icon, problem},
    screens::class::{activities, handles::use_report, parts},
    table::heading,
    ui::{Notice, print_button, status_key, status_sign},
    words::{say, say_all},
};

#[component]
pub(super) fn Summary(desk: DeskHandle, title: String, on_close: EventHandler) -> Element {
    let report = use_report(desk);
    use_effect(|| browser::focus_if_lost("h1"));
    let report = report.read();
    let real_name = |seat| desk.names.read().get(&seat).cloned().unwrap_or_default();
    let table = report
        .iter()
        .flatten()
        .next()
        .map(|report| report.table(&real_name, &say, &activities::answer_text));
    let files = |table: &[Vec<String>]| {
        let name = format!("nimlab {title}.csv");
        rsx! {
            a { class: "plain", href: file_address("text/csv", &csv_for_spreadsheets(table)), download: "{name}", {t!("summary-csv")} }
            a { class: "link", href: file_address("text/csv", &csv_with_commas(table)), download: "{name}", {t!("summary-csv.commas")} }
        }
    };
    rsx! {
        header { Notice {} }
        main { class: "sheet summary",
            div { class: "row screen-only",
                button { class: "plain", onclick: move |_| on_close(()), {icon("back")} {t!("back")} }
                {print_button("plain", t!("print"))}
                {table.as_deref().map(files)}
            }
            {heading(t!("summary-heading", name = &title))}
            match (&*report, &table) {
                (Some(Ok(report)), Some(table)) => contents(desk, report, table),
                (Some(Err(cause)), _) => problem(cause),
                _ => VNode::empty(),
            }
            Keeping { desk }
        }
    }
}

fn contents(desk: DeskHandle, report: &Report, table: &[Vec<String>]) -> Element {
    let rules =
        |setup: &str| setup.parse::<Setup>().map(|setup| say_all(&wording::rules(&setup))).ok();
    let fixed = Report::FIXED_COLUMNS;
    let steps = report.steps_begun();
    let reasons = table[0][..table[0].len() - steps.len()]
        .iter()
        .enumerate()
        .skip(fixed + report.questions.len());
    rsx! {
        div { class: "scrolls", role: "region", aria_label: t!("summary-title"), tabindex: 0,
            table { class: "class-list",
                thead { tr { for cell in &table[0][..fixed] { th { "{cell}" } } } }
                tbody {
                    for row in &table[1..] {
                        tr { for cell in &row[..fixed] { td { "{cell}" } } }
                    }
                }
            }
        }
        if !steps.is_empty() {
            {statuses(desk, report, &steps)}
        }
        {activities::answers_in_summary(desk, report)}
        for (column, asked) in reasons {
            h2 { "{asked}" }
            ul { class: "said", {(0..).zip(&table[1..]).filter(|(_, row)| !row[column].is_empty()).map(|(seat, row)| desk.quote(seat, on_few_lines(&row[column], parts::MOST_LINES)))} }
        }
        for (setup, boards) in &report.charts {
            h2 { {t!("project-chart")} }
            p { {rules(setup)} }
            {parts::chart(boards, setup.parse().ok())}
        }
    }
}

/// A row for each pupil and a column for each of `steps`.
fn statuses(desk: DeskHandle, report: &Report, steps: &[&Step]) -> Element {
    rsx! {
        h2 { {t!("activity-learn")} }
        div { class: "scrolls", role: "region", aria_label: t!("activity-learn"), tabindex: 0,
            table { class: "progress",
                thead {
                    tr {
                        th { {t!("hand-ins-pupil")} }
                        for step in steps {
                            th { scope: "col", title: say(&step.title()), small { {say(&step.idea())} } }
                        }
                    }
                }
                tbody {
                    for seat in report.pupils.iter().map(|pupil| &pupil.seat) {
                        tr {
                            th { scope: "row", span { {desk.seat_name(seat.number)} } }
                            for status in steps.iter().map(|step| seat.parts.learn.status(step)) {
                                td { {status_sign(status)} span { class: "unseen", {say(&status.name())} } }
                            }
                        }
                    }
                }
            }
        }
        {status_key()}
    }
}
