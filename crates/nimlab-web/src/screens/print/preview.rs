use dioxus::prelude::*;
use nimlab_lessons::{
    link::Page,
    sheets::{Paper, Printout, Sheet},
};
use nimlab_words::Language;

use super::sheets;
use crate::{
    app::use_app,
    browser,
    controls::{Choices, TextField, icon, problem},
    history::use_layer,
    table::heading,
    ui::{GameChooser, Place, TopBar, game_button, pile, print_button},
    words::{self, language, say},
};

#[component]
pub fn Preview(printout: Printout) -> Element {
    let mut app = use_app();
    let mut printout = use_signal(|| printout);
    let choosing = use_layer("game");
    use_effect(move || app.settle_on(&Page::Print(printout())));
    use_effect(move || {
        if let Some(second) = printout.read().also.filter(|&second| !words::has(second)) {
            spawn(app.fetch_language(second));
        } else if app.prints_on_arrival.replace(false) {
            browser::print();
        }
    });
    let now = printout.read();
    let (pages, warnings) =
        sheets::lay_out(&Printout { key: now.key && app.shows_spoilers(), ..now.clone() });
    let paper =
        now.paper.unwrap_or(if browser::uses_letter_paper() { Paper::Letter } else { Paper::A4 });
    let seconds = Language::ALL.map(|other| Some(other).filter(|&other| other != language()));
    let mut toggle = move |sheet: Sheet| {
        let sheets = &mut printout.write().sheets;
        match sheets.iter().position(|&other| other == sheet) {
            Some(index) if sheets.len() > 1 => drop(sheets.remove(index)),
            Some(_) => {}
            None => sheets.push(sheet),
        }
    };
    let switch = |label: String, on: bool, mut press: Box<dyn FnMut()>| {
        rsx! { button { class: "choice", class: if on { "chosen" }, aria_pressed: on, onclick: move |_| press(), {on.then(|| icon("tick"))} {label} } }
    };
    rsx! {
        TopBar { place: Place::Teach, title: t!("print-title") }
        main { class: "sheet prints-paper",
            {heading(t!("print-title"))}
            div { class: "panel",
                div { class: "choices", role: "group", aria_label: t!("print-sheets"),
                    {Sheet::ALL.into_iter().map(|sheet| switch(say(&sheets::name(sheet)), now.sheets.contains(&sheet), Box::new(move || toggle(sheet))))}
                }
                div { class: "row level",
                    {game_button(&now.setup, choosing)}
                    Choices {
                        legend: t!("print-paper"),
                        choices: vec![t!("print-letter").into(), t!("print-a4").into()],
                        chosen: usize::from(paper == Paper::A4),
                        on_choose: move |index: usize| printout.write().paper = Some([Paper::Letter, Paper::A4][index]),
                    }
                    TextField { label: t!("print-own-title"), value: &now.title, longest: Printout::LONGEST_TITLE, on_input: move |title| printout.write().title = title }
                    if now.sheets.iter().any(|sheet| sheet.is_bilingual()) {
                        Choices {
                            legend: t!("print-also"),
                            choices: seconds.iter().map(|second| second.map_or(t!("print-also-none"), |second| second.name().into()).into()).collect::<Vec<_>>(),
                            chosen: seconds.iter().position(|second| *second == now.also).unwrap_or(0),
                            on_choose: move |index: usize| printout.write().also = seconds[index],
                        }
                    }
                    if now.sheets.contains(&Sheet::Puzzles) {
                        label { class: "field",
                            span { {t!("print-versions")} }
                            select { onchange: move |event| printout.write().versions = event.parsed().unwrap_or(1),
                                for count in 1..=Printout::MOST_VERSIONS {
                                    option { selected: count == now.versions, "{count}" }
                                }
                            }
                        }
                        button { class: "plain", onclick: move |_| printout.write().seed = 1 + browser::random_seed() % 9999, {t!("print-shuffle")} }
                    }
                    if app.shows_spoilers() && now.sheets.iter().any(|sheet| sheet.has_key()) {
                        {switch(t!("print-key"), now.key, Box::new(move || printout.write().key ^= true))}
                    }
                }
                {warnings.iter().map(problem)}
                {(!pages.is_empty()).then(|| print_button("big", t!("print")))}
            }
            {pile(Some(paper), pages)}
        }
        if choosing.is_open() {
            GameChooser { setup: now.setup.clone(), on_change: move |setup| printout.with_mut(|printout| (printout.setup, printout.own_boards) = (setup, Vec::new())), on_close: move || choosing.close() }
        }
    }
}
