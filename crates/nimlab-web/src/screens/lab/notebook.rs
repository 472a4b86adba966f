use dioxus::prelude::*;
use nimlab_lessons::{
    learn::{Step, StepRun},
    link::Link,
};

use super::bar;
use crate::{
    app::use_app,
    controls::Confirm,
    table::heading,
    ui::{KeptVerdict, OwnWords, Verdicts, describe_note, use_verdicts},
    words::say,
};

#[component]
pub fn Notebook() -> Element {
    let app = use_app();
    let links = move || -> Vec<String> {
        app.pupils.current.read().notes.iter().rev().map(|note| note.link.clone()).collect()
    };
    let (verdicts, notes) = (use_verdicts(links), links());
    let progress = app.pupils.current.read().progress();
    let built =
        Step::all().map(|step| (step, StepRun { step, allows_hints: true }.built(&progress)));
    let built: Vec<_> = built.filter(|(_, sentences)| !sentences.is_empty()).collect();
    rsx! {
        {bar(t!("notebook-title"))}
        main { class: "sheet",
            {heading(t!("notebook-title"))}
            if notes.is_empty() && built.is_empty() {
                p { {t!("notebook-empty")} }
            }
            ul { class: "branches",
                for link in notes {
                    NotebookPage { key: "{link}", link, verdicts }
                }
                for (step, sentences) in built {
                    li { class: "panel",
                        h2 { {say(&step.title())} }
                        for sentence in sentences { p { {say(&sentence)} } }
                    }
                }
            }
        }
    }
}

#[component]
fn NotebookPage(link: String, verdicts: Verdicts) -> Element {
    let mut app = use_app();
    let page = use_hook(|| Link::read(&link).page.ok());
    let (title, details) = describe_note(&link);
    let removed = link.clone();
    rsx! {
        li { class: "panel",
            h2 { "{title}" }
            for detail in details {
                p { class: "quiet", {detail} }
            }
            KeptVerdict { link: &link, verdicts, pictured: true }
            OwnWords { link: &link, label: t!("notebook-why") }
            div { class: "buttons",
                {page.map(|page| rsx! { a { class: "plain", href: app.href(&page), {t!("notebook-open")} } })}
                Confirm {
                    name: "remove {link}",
                    label: t!("notebook-remove"),
                    question: t!("notebook-remove-question", title = &title),
                    sure: t!("notebook-remove-sure"),
                    on_confirm: move || app.pupils.edit(|pupil| pupil.notes.retain(|note| note.link != removed)),
                }
            }
        }
    }
}
