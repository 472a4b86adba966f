use dioxus::prelude::*;
use nimlab_teach::{Link, Page, Phrase, Pupil, Tool, phrase};

use crate::{
    app::use_app,
    browser::address,
    controls::{Confirm, Dialog, TextField, close_dialog, download, drawing, icon, problem},
};

fn badge(place: usize) -> Element {
    drawing("badge", &format!("badge-{}", place % 8))
}

fn name_at(place: usize, name: &str) -> String {
    if name.trim().is_empty() { t!("pupil-unnamed", number = place + 1) } else { name.to_owned() }
}

pub fn save_link(pupil: &Pupil, name: &str) -> Element {
    download("application/json", &pupil.write(), format!("nimlab {name}.json"), t!("pupils-save"))
}

/// Shows who is learning, and opens the list of pupils.
#[component]
pub fn PupilButton() -> Element {
    let pupils = use_app().pupils;
    let mut open = use_signal(|| false);
    if use_app().seat.read().is_some() {
        return rsx! { crate::class::SeatButton {} };
    }
    let place = (pupils.place)();
    rsx! {
        button { class: "who", onclick: move |_| open.set(true), {badge(place)} span { {name_at(place, &pupils.current.read().name)} } }
        if open() {
            Chooser { on_close: move || open.set(false) }
        }
    }
}

#[component]
fn Chooser(on_close: EventHandler) -> Element {
    let mut app = use_app();
    let mut pupils = app.pupils;
    let mut refusal = use_signal(|| None);
    // Another pupil gets the screen afresh, without the answers that its address may hold.
    let mut refresh = move || {
        if let Ok(Page::Replies(_, path)) = Link::read(&address::fragment()).page {
            app.settle_on(&Tool::Replies.on(path.setup().clone()));
        }
        app.arrive();
    };
    let mut settle = move |outcome: Result<(), Phrase>| {
        outcome.map_or_else(|cause| refusal.set(Some(cause)), |()| refresh())
    };
    let load = move |event: FormEvent| async move {
        let Some(file) = event.files().pop() else { return };
        if file.size() > Pupil::MOST_FILE_BYTES as u64 {
            return settle(Err(phrase!("file-too-large")));
        }
        let text = file.read_string().await.unwrap_or_default();
        settle(Pupil::read(&text).and_then(|pupil| pupils.add(pupil)));
    };
    let (place, pupil) = ((pupils.place)(), pupils.current.read());
    let (roster, name) = (pupils.roster(), name_at(place, &pupil.name));
    rsx! {
        Dialog { title: t!("pupils-title"), on_close,
            div { class: "choices roster",
                for (other, name) in roster.iter().filter_map(|(other, name)| Some((*other, name.as_ref()?))) {
                    button {
                        class: "choice",
                        class: if other == place { "chosen" },
                        aria_pressed: other == place,
                        onclick: move |_| if other != place {
                            pupils.switch_to(other);
                            settle(Ok(()));
                        },
                        {badge(other)}
                        {name_at(other, name)}
                    }
                }
                button { class: "plain", onclick: move |_| settle(pupils.add(Pupil::default())), {icon("plus")} {t!("pupils-new")} }
            }
            TextField {
                label: t!("pupils-name"),
                value: &pupil.name,
                longest: Pupil::LONGEST_NAME,
                on_input: move |name| pupils.edit(|pupil| pupil.name = name),
            }
            div { class: "buttons",
                a { class: "plain", href: app.href(&Page::HandIn), onclick: |_| close_dialog(), {t!("hand-in-title")} }
                {save_link(&pupil, &name)}
                label { class: "plain file", {t!("pupils-load")} input { r#type: "file", accept: ".json,application/json", onchange: load } }
            }
            {refusal.read().as_ref().map(problem)}
            for (doomed, name) in [(place, name.clone())].into_iter().chain(roster.iter().filter(|(_, name)| name.is_none()).map(|(other, _)| (*other, t!("pupil-unreadable", number = other + 1)))) {
                Confirm {
                    key: "{doomed}",
                    label: t!("pupils-erase", name = name),
                    sure: t!("pupils-erase-sure"),
                    on_confirm: move || {
                        pupils.erase(doomed);
                        settle(Ok(()));
                    },
                }
            }
        }
    }
}
