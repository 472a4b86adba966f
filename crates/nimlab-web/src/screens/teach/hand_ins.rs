//! The teacher's table of hand-ins, with a row for each pupil.

use std::{collections::BTreeSet, rc::Rc};

use dioxus::prelude::*;
use itertools::Itertools;
use nimlab_lessons::{
    guide::status_heading,
    link::{Link, Page},
    projector::{Projection, ProjectorView},
    pupil::{HandIn, HandInTable, Note},
};
use nimlab_play::Match;
use nimlab_words::Arg;

use super::{
    hand_in::{name_of, note},
    page,
};
use crate::{
    app::use_app,
    browser,
    controls::{Confirm, FileButton, OpenedFile, problem_in_words},
    history::use_kept,
    store::{keys, upgrade},
    ui::{Verdicts, print_button, status_sign, use_batches, use_verdicts},
    words::say,
};

/// Stores `arrivals`, and returns the whole table.
fn add(arrivals: Vec<HandIn>) -> HandInTable {
    let mut table = HandInTable::default();
    for id in keys::HAND_INS.endings() {
        if let Some(work) = keys::hand_in(&id).get() {
            table.insert(id, work);
        }
    }
    for work in arrivals {
        let (id, work) = table.add(work, browser::random_seed().to_string());
        keys::hand_in(id).replace(work);
    }
    table
}

#[component]
pub fn HandIns() -> Element {
    let app = use_app();
    let mut table = use_signal(|| add(upgrade::take_hand_ins()));
    let mut faults = use_kept("faults", Vec::<String>::new);
    let mut pasted = use_kept("pasted", String::new);
    let verdicts = use_verdicts(move || {
        let table = table.read();
        let links =
            table.rows().iter().flat_map(|(_, work)| &work.notes).map(|note| note.link.clone());
        links.collect::<BTreeSet<_>>().into_iter().collect()
    });

    let mut open = move |files: Vec<OpenedFile>| {
        let found = files.into_iter().flat_map(|file| HandIn::read_from(&file.name, file.text));
        let (arrivals, refused): (Vec<_>, Vec<_>) = found.partition_result();
        faults.set(refused.iter().map(say).collect());
        table.set(add(arrivals));
    };
    let paste = move |_| {
        let text = pasted.take();
        // The pasted text must not take the room that its hand-ins need.
        app.history.keep("pasted", &"");
        open(vec![OpenedFile { name: t!("hand-ins-pasted"), text: Ok(text) }]);
    };
    let clear = move || {
        keys::HAND_INS.remove_where(|_| true);
        // Earlier visits to this page may have kept names too.
        app.history.forget_screens();
        table.take();
        faults.clear();
        pasted.take();
    };

    let now = table.read();
    let (all, shown) = (now.rows(), use_batches(now.rows().len(), 30));
    let body = rsx! {
        div { class: "panel screen-only",
            p { {t!("hand-ins-how")} }
            label { class: "field",
                span { {t!("hand-ins-paste")} }
                textarea { rows: 2, value: pasted(), oninput: move |event| pasted.set(event.value()) }
            }
            div { class: "buttons",
                button { class: "plain", onclick: paste, {t!("hand-ins-add")} }
                FileButton { label: t!("hand-ins-files"), multiple: true, on_open: open }
            }
            {faults().into_iter().map(problem_in_words)}
        }
        if !all.is_empty() {
            div { class: "grid", tabindex: 0, role: "group", aria_label: t!("hand-ins-title"),
                table { class: "class-list",
                    thead {
                        tr {
                            th { scope: "col", {t!("hand-ins-pupil")} }
                            for (status, _) in HandIn::default().steps_by_status() {
                                th { scope: "col", {status_sign(status)} " " {say(&status_heading(status))} }
                            }
                            for column in ["hand-ins-shown", "hand-ins-notes"] {
                                th { scope: "col", {t!(column)} }
                            }
                        }
                    }
                    tbody {
                        for (index, (row, work)) in all.iter().enumerate().take(shown) {
                            Row { key: "{row}", work: work.clone(), tagged: now.has_namesake(index), verdicts }
                        }
                    }
                }
            }
            div { class: "row",
                {print_button("plain", t!("print"))}
                Confirm {
                    name: "clear",
                    label: t!("hand-ins-clear"),
                    question: t!("hand-ins-clear-question"),
                    sure: t!("hand-ins-clear-sure"),
                    on_confirm: clear,
                }
            }
        }
    };
    page(t!("hand-ins-title"), "", body)
}

#[component]
fn Row(work: Rc<HandIn>, tagged: bool, verdicts: Verdicts) -> Element {
    let app = use_app();
    let project = |entry: &Note| {
        let Ok(Page::TestRule(setup, rule)) = Link::read(&entry.link).page else {
            return VNode::empty();
        };
        let usual = Projection::default();
        let game = Match::new(setup, usual.game.players);
        let page = Page::Project(Projection { game, view: ProjectorView::Claim, rule, ..usual });
        rsx! { a { class: "plain", href: app.href(&page), {t!("hand-ins-project")} } }
    };
    rsx! {
        tr {
            th { scope: "row",
                {name_of(&work, tagged)}
                if !work.other_names.is_empty() {
                    p { class: "note", {t!("hand-ins-other-names", names = Arg::all_of(&work.other_names))} }
                }
            }
            for (_, steps) in work.steps_by_status() {
                td {
                    strong { "{steps.len()}" }
                    if !steps.is_empty() {
                        ul { class: "ideas", for step in steps { li { {say(&step.idea())} } } }
                    }
                }
            }
            td { "{work.shown}" }
            td { {work.notes.iter().map(|entry| note(entry, verdicts, project(entry)))} }
        }
    }
}
