//! Handing in: the pupil's page, and the teacher's table.

use dioxus::prelude::*;
use nimlab_teach::{
    Link, Match, Note, Page, Phrase, Pupil,
    learn::Step,
    phrase,
    teacher::{HandIn, Projection, View},
};

use super::page;
use crate::{
    app::use_app,
    browser::{self, storage},
    controls::{Confirm, problem},
    lab::describe_note,
    print::print_button,
    pupils::{PupilButton, save_link},
    shell::TopBar,
    table::heading,
    words::say,
};

fn titles(steps: &[&Step]) -> String {
    steps.iter().map(|step| say(&step.title())).collect::<Vec<_>>().join(", ")
}

fn name_of(work: &HandIn) -> String {
    if work.name.trim().is_empty() { t!("hand-in-no-name") } else { work.name.clone() }
}

fn note(note: &Note, action: Element) -> Element {
    let (title, details) = describe_note(&note.link);
    rsx! {
        div { class: "note-in",
            strong { {title} }
            small { class: "quiet", {details.join(" ")} }
            p { "{note.words}" }
            {action}
        }
    }
}

#[component]
pub fn HandInPage() -> Element {
    let mut pupils = use_app().pupils;
    let mut copied = use_signal(|| false);
    let work = HandIn::of(&pupils.current.read());
    rsx! {
        TopBar { title: t!("hand-in-title"), PupilButton {} }
        main { class: "sheet reading",
            {heading(t!("hand-in-title"))}
            div { class: "panel screen-only",
                crate::controls::TextField { label: t!("sheet-name"), value: &work.name, longest: Pupil::LONGEST_NAME, on_input: move |name| pupils.edit(|pupil| pupil.name = name) }
                p { {t!("hand-in-how")} }
                textarea { id: "shared", aria_label: t!("hand-in-text"), readonly: true, rows: 3, value: work.write() }
                div { class: "buttons",
                    button { class: "plain", onclick: move |_| copied.set(browser::copy("#shared")), if copied() { {t!("share-copied")} } else { {t!("share-copy")} } }
                    {save_link(&pupils.current.read(), &name_of(&work))}
                    {print_button("plain", t!("print"))}
                }
            }
            h2 { {name_of(&work)} }
            dl {
                for (label, value) in [("hand-ins-done", titles(&work.done)), ("hand-ins-at", titles(&work.begun)), ("hand-ins-shown", work.shown.to_string())] {
                    dt { {t!(label)} }
                    dd { {value} }
                }
            }
            {work.notes.iter().map(|entry| note(entry, VNode::empty()))}
        }
    }
}

#[component]
pub fn HandIns() -> Element {
    let app = use_app();
    let mut all = use_signal(|| {
        HandIn::read_all(&storage::HAND_INS.read().unwrap_or_default())
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
    });
    let mut faults = use_signal(Vec::<Phrase>::new);
    let mut pasted = use_signal(String::new);
    use_effect(move || {
        // This only saves opening them again after a reload.
        let _ = storage::HAND_INS.write(&all.read().iter().map(HandIn::write).collect::<String>());
    });
    let mut add = move |source: String, found: Vec<Result<HandIn, Phrase>>| {
        let id = if found.len() > 1 { "hand-ins-fault" } else { "hand-ins-file-fault" };
        for (number, work) in (1_usize..).zip(found) {
            match work {
                Ok(work) if all.peek().contains(&work) => {}
                Ok(work) => all.push(work),
                Err(cause) => {
                    faults.push(phrase!(id, source = &source, number = number, cause = cause))
                }
            }
        }
        all.write().sort_by_key(|work| work.name.to_lowercase());
    };
    let open = move |event: FormEvent| async move {
        faults.clear();
        for file in event.files() {
            let fits = file.size() <= Pupil::MOST_FILE_BYTES as u64;
            add(
                file.name(),
                if fits {
                    HandIn::read_all(&file.read_string().await.unwrap_or_default())
                } else {
                    vec![Err(phrase!("file-too-large"))]
                },
            );
        }
    };
    let paste = move |_| {
        faults.clear();
        add(t!("hand-ins-pasted"), HandIn::read_all(&pasted.take()));
    };
    let project = |entry: &Note| match Link::read(&entry.link).page {
        Ok(Page::TestRule(setup, rule)) => {
            let usual = Projection::default();
            let page = Page::Project(Projection {
                game: Match::new(setup, usual.game.players),
                view: View::Claim,
                rule,
                ..usual
            });
            rsx! { a { class: "plain", href: app.href(&page), {t!("hand-ins-project")} } }
        }
        _ => VNode::empty(),
    };
    let body = rsx! {
        div { class: "panel screen-only",
            p { {t!("hand-ins-how")} }
            label { class: "field", span { {t!("hand-ins-paste")} } textarea { rows: 2, value: pasted(), oninput: move |event| pasted.set(event.value()) } }
            div { class: "buttons",
                button { class: "plain", onclick: paste, {t!("hand-ins-add")} }
                label { class: "plain file", {t!("hand-ins-files")} input { r#type: "file", multiple: true, onchange: open } }
            }
            {faults().into_iter().map(|fault| problem(&fault))}
        }
        if !all.is_empty() {
            div { class: "grid", tabindex: 0, role: "group", aria_label: t!("hand-ins-title"),
                table { class: "class-list",
                    thead { tr { for column in ["hand-ins-pupil", "hand-ins-done", "hand-ins-at", "hand-ins-shown", "hand-ins-notes"] { th { scope: "col", {t!(column)} } } } }
                    tbody {
                        for work in all.read().iter() {
                            tr {
                                th { scope: "row", {name_of(work)} }
                                td { title: titles(&work.done), "{work.done.len()}" }
                                td { {titles(&work.begun)} }
                                td { "{work.shown}" }
                                td { {work.notes.iter().map(|entry| note(entry, project(entry)))} }
                            }
                        }
                    }
                }
            }
            div { class: "row",
                {print_button("plain", t!("print"))}
                Confirm { label: t!("hand-ins-clear"), sure: t!("hand-ins-clear-sure"), on_confirm: move || all.clear() }
            }
        }
    };
    page(t!("hand-ins-title"), "", body)
}
