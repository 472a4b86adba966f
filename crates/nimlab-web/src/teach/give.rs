use dioxus::prelude::*;
use nimlab_engine::Setup;
use nimlab_teach::{
    Against, Language, Players, Side, Tool, Visit,
    learn::Step,
    teacher::{Activity, Handout},
};

use super::page;
use crate::{
    browser::{self, address, storage},
    controls::{Choices, Dialog, TextField},
    lab::{GameChooser, game_button},
    print::{self, print_button, qr},
};

fn activities() -> Vec<(Activity, String)> {
    let games = Against::NAMES.into_iter().rev().filter_map(Against::named).map(|against| {
        let players = Players { against, first: Side::Near };
        (
            Activity::Play(players),
            if against == Against::Friend {
                t!("give-pairs")
            } else {
                t!("give-against", who = players.name(Side::Far))
            },
        )
    });
    let others = [
        (Activity::Tool(Tool::Chart), "chart-title"),
        (Activity::Tool(Tool::Replies), "replies-title"),
        (Activity::Tool(Tool::FirstOrSecond), "choose-title"),
        (Activity::Tool(Tool::TestRule), "rule-title"),
        (Activity::Invent, "maker-title"),
        (Activity::Learn, "learn-title"),
    ];
    let steps =
        Step::all().map(|step| (Activity::Step(step), t!("give-step", step = step.title())));
    games.chain(others.map(|(activity, title)| (activity, t!(title)))).chain(steps).collect()
}

#[component]
pub fn Give(tool: Option<Tool>, setup: Setup) -> Element {
    let mut handout = use_signal(|| Handout {
        activity: tool.map_or(activities()[0].0, Activity::Tool),
        setup,
        visit: Visit::default(),
    });
    let mut home = use_signal(|| address::for_others().unwrap_or_default());
    let (mut choosing, mut enlarged, mut copied) =
        (use_signal(|| false), use_signal(|| false), use_signal(|| false));

    let now = handout.read();
    let (all, link) = (activities(), now.link(&home.read()));
    let name = all
        .iter()
        .find(|(activity, _)| *activity == now.activity)
        .map(|(_, name)| name.clone())
        .unwrap_or_default();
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
                    select { onchange: move |event| event.parsed().into_iter().for_each(|index: usize| handout.write().activity = activities()[index].0),
                        for (index, (activity, name)) in all.iter().enumerate() {
                            option { value: index, selected: *activity == now.activity, "{name}" }
                        }
                    }
                }
                if now.activity.has_board() {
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
                    value: home(),
                    on_input: move |text: String| {
                        // If it cannot be kept, it is only typed again next time.
                        let _ = storage::ADDRESS.write(&text);
                        home.set(text);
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
                    button { class: "big", onclick: move |_| enlarged.set(true), {t!("give-qr")} }
                }
            }
        }
        {print::pile(None, vec![rsx! { div { class: "tiles across-3", {(0..9).map(|_| card.clone())} } }])}
        if choosing() {
            GameChooser { setup: now.setup.clone(), on_change: move |setup| handout.write().setup = setup, on_close: move || choosing.set(false) }
        }
        if let Some(link) = link.filter(|_| enlarged()) {
            Dialog { title: name, on_close: move || enlarged.set(false), div { class: "huge-code", {qr(&link)} p { "{link}" } } }
        }
    };
    page(t!("give-title"), "prints-paper", body)
}
