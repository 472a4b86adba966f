use dioxus::prelude::*;
use nimlab_lessons::link::{Assignment, Handout, Page};
use nimlab_words::Language;

use super::page;
use crate::{
    browser::{self, address},
    controls::{Choices, Dialog, TextField},
    history::{use_kept, use_layer},
    store::{keys, use_stored},
    ui::{GameChooser, game_button, pile, print_button, qr, use_address},
    words::say,
};

#[component]
pub fn Give(handout: Handout) -> Element {
    let mut handout = use_signal(|| handout);
    let (choosing, enlarged, mut copied) =
        (use_layer("game"), use_layer("qr"), use_signal(|| false));
    use_address(move || Some(Page::Give(handout())));
    // Stores the way back, for a teacher who tries the link in this browser.
    use_effect(move || {
        if handout.read().hides_teach() {
            keys::GAVE_OUT.set(&Page::Give(handout()).to_string());
        }
    });
    let (typed, mut is_typing) =
        (use_stored(|| keys::ADDRESS), use_kept("address typed", || false));
    let home = address::public_base().filter(|_| !is_typing()).or(typed()).unwrap_or_default();

    let now = handout.read();
    let (name, link) = (say(&now.assignment.title()), now.link(&home));
    let text = link.clone().unwrap_or_else(|| now.code());
    let languages = [t!("give-own-language")]
        .into_iter()
        .chain(Language::ALL.map(|language| language.name().to_owned()));
    let language = Language::ALL
        .iter()
        .position(|language| now.visit.lang.as_deref() == Some(language.tag()))
        .map_or(0, |index| index + 1);
    let card = rsx! {
        div { class: "cut-out",
            strong { "{name}" }
            {link.as_deref().map_or_else(|| rsx! { p { {t!("give-card-code")} } }, qr)}
            small { "{text}" }
        }
    };
    let body = rsx! {
        div { class: "maker",
            div { class: "form",
                label { class: "field",
                    span { {t!("give-activity")} }
                    select { onchange: move |event| event.parsed().into_iter().for_each(|index: usize| handout.write().assignment = Assignment::all()[index]),
                        for (index, assignment) in Assignment::all().into_iter().enumerate() {
                            option { value: index, selected: assignment == now.assignment, {say(&assignment.title_for_teacher())} }
                        }
                    }
                }
                if now.assignment.has_board() {
                    {game_button(&now.setup, choosing)}
                }
                Choices {
                    legend: t!("language"),
                    choices: languages.map(Into::into).collect::<Vec<_>>(),
                    chosen: language,
                    on_choose: move |index: usize| handout.write().visit.lang = index.checked_sub(1).map(|index| Language::ALL[index].tag().into()),
                }
                Choices {
                    legend: t!("give-help"),
                    choices: vec![t!("give-hints").into(), t!("give-no-hints").into()],
                    chosen: usize::from(now.visit.spoilers == Some(false)),
                    on_choose: move |index| handout.write().visit.spoilers = (index == 1).then_some(false),
                }
                Choices {
                    legend: t!("give-rest"),
                    choices: vec![t!("give-shown").into(), t!("give-hidden").into()],
                    chosen: usize::from(now.visit.only),
                    on_choose: move |index| handout.write().visit.only = index == 1,
                }
                TextField {
                    label: t!("give-address"),
                    value: home,
                    on_input: move |text: String| {
                        keys::ADDRESS.set(&text);
                        is_typing.set(true);
                    },
                }
            }
            section { class: "panel",
                if link.is_none() {
                    p { {t!("give-no-address")} }
                }
                label { class: "field",
                    span { if link.is_some() { {t!("share-link")} } else { {t!("share-code")} } }
                    textarea { id: "shared", readonly: true, rows: 3, value: "{text}" }
                }
                div { class: "buttons",
                    button { class: "plain", onclick: move |_| copied.set(browser::copy("#shared")), onblur: move |_| copied.set(false),
                        if copied() { {t!("share-copied")} } else { {t!("share-copy")} }
                    }
                    a { class: "plain", href: "#/{now.code()}", target: "_blank", rel: "noopener", {t!("give-try")} }
                    {print_button("plain", t!("give-cards"))}
                }
                if link.is_some() {
                    button { class: "big", onclick: move |_| enlarged.open(()), {t!("give-qr")} }
                }
            }
        }
        {pile(None, vec![rsx! { div { class: "tiles across-3", {(0..9).map(|_| card.clone())} } }])}
        if choosing.is_open() {
            GameChooser { setup: now.setup.clone(), on_change: move |setup| handout.write().setup = setup, on_close: move || choosing.close() }
        }
        if let Some(link) = link.filter(|_| enlarged.is_open()) {
            Dialog { title: name, on_close: move || enlarged.close(), div { class: "huge-code", {qr(&link)} p { "{link}" } } }
        }
    };
    page(t!("give-title"), "prints-paper", body)
}
