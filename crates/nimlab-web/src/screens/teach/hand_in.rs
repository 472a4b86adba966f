//! The pupil's page for handing in.

use dioxus::prelude::*;
use nimlab_lessons::{
    guide::status_heading,
    learn::Step,
    pupil::{HandIn, Note, Pupil},
};

use crate::{
    app::{CHOOSER, use_app},
    browser,
    controls::TextField,
    history::use_layer,
    table::heading,
    ui::{
        KeptVerdict, PupilButton, TopBar, Verdicts, describe_note, print_button, save_link,
        status_sign, use_verdicts,
    },
    words::say,
};

/// A pupil reads these, so they leave out the ideas.
fn titles(steps: &[&Step]) -> String {
    steps.iter().map(|step| say(&step.title())).collect::<Vec<_>>().join(", ")
}

/// The pupil's name. With `tagged`, or if there is no name, a number follows to tell namesakes apart.
pub(super) fn name_of(work: &HandIn, tagged: bool) -> String {
    let is_named = !work.name.trim().is_empty();
    let name = if is_named { work.name.clone() } else { t!("hand-in-no-name") };
    match work.id.filter(|_| tagged || !is_named) {
        Some(id) => t!("pupil-numbered", name = name, number = id.tag()),
        None => name,
    }
}

pub(super) fn note(note: &Note, verdicts: Verdicts, action: Element) -> Element {
    let (title, details) = describe_note(&note.link);
    rsx! {
        div { key: "{note.link}", class: "note-in",
            strong { {title} }
            small { class: "quiet", {details.join(" ")} }
            p { "{note.words}" }
            KeptVerdict { link: &note.link, verdicts }
            {action}
        }
    }
}

#[component]
pub fn HandInPage() -> Element {
    let (mut pupils, chooser) = (use_app().pupils, use_layer(CHOOSER));
    let mut copied = use_signal(|| false);
    let verdicts = use_verdicts(move || {
        pupils.current.read().notes.iter().map(|note| note.link.clone()).collect()
    });
    let work = HandIn::of(&pupils.current.read());
    rsx! {
        TopBar { title: t!("hand-in-title"), PupilButton {} }
        main { class: "sheet reading",
            {heading(t!("hand-in-title"))}
            div { class: "panel screen-only",
                TextField { label: t!("sheet-name"), value: &work.name, longest: Pupil::LONGEST_NAME, on_input: move |name| pupils.edit(|pupil| pupil.name = name) }
                if !work.name.trim().is_empty() {
                    button { class: "link", onclick: move |_| chooser.open(()), {t!("hand-in-not-me", name = &work.name)} }
                }
                p { {t!("hand-in-how")} }
                textarea { id: "shared", aria_label: t!("hand-in-text"), readonly: true, rows: 3, value: work.write() }
                div { class: "buttons",
                    button { class: "plain", onclick: move |_| copied.set(browser::copy("#shared")),
                        if copied() { {t!("share-copied")} } else { {t!("share-copy")} }
                    }
                    {save_link(pupils.current, t!("pupils-save"))}
                    {print_button("plain", t!("print"))}
                }
            }
            h2 { {name_of(&work, true)} }
            dl {
                for (status, steps) in work.steps_by_status().into_iter().filter(|(_, steps)| !steps.is_empty()) {
                    dt { {status_sign(status)} " " {say(&status_heading(status))} }
                    dd { {titles(steps)} }
                }
                dt { {t!("hand-ins-shown")} }
                dd { "{work.shown}" }
            }
            {work.notes.iter().map(|entry| note(entry, verdicts, VNode::empty()))}
        }
    }
}
