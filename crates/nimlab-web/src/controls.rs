//! Small parts that many screens use.

use dioxus::{prelude::*, web::WebEventExt};
use nimlab_engine::{Ending, Level, Look, Setup};
use nimlab_teach::{Character, Phrase, wording};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use crate::{
    browser::{self, address},
    words::say,
};

pub fn icon(name: &str) -> Element {
    drawing("icon", &format!("i-{name}"))
}

/// A symbol from the page's art, hidden from screen readers.
pub fn drawing(class: &str, symbol: &str) -> Element {
    rsx! {
        svg { class, "aria-hidden": true, r#use { href: "#{symbol}" } }
    }
}

pub fn symbol_of(character: Character) -> &'static str {
    match character {
        Character::You | Character::Sun => "sun",
        Character::Moon => "moon",
        Character::Teacher => "teacher",
        Character::Class => "whole-class",
        Character::Computer(Level::One) => "chick",
        Character::Computer(Level::Two) => "rabbit",
        Character::Computer(Level::Three) => "fox",
        Character::Computer(Level::Four) => "owl",
        Character::Animal(animal) => animal.kind(),
    }
}

/// A character's picture. An animal sits on its colour.
pub fn face(character: Character) -> Element {
    let colour = if let Character::Animal(animal) = character { animal.colour() } else { "" };
    drawing(&format!("face {colour}"), symbol_of(character))
}

/// A link that saves `text` as a file.
pub fn download(media_type: &str, text: &str, name: String, label: String) -> Element {
    let file = format!("data:{media_type};charset=utf-8,{}", js_sys::encode_uri_component(text));
    rsx! { a { class: "plain", href: file, download: name, {label} } }
}

/// Whether going last wins or loses, in a picture and a few words.
pub fn ending_badge(setup: &Setup) -> Element {
    let loses =
        setup.ending() == Ending::LastMoveLoses || setup.rules().profile().look == Look::Chocolate;
    let outcome = if loses { "loses" } else { "wins" };
    rsx! {
        p { class: "ending {outcome}", {icon(outcome)} {say(&wording::ending(setup).form("short"))} }
    }
}

pub fn problem(cause: &Phrase) -> Element {
    rsx! {
        p { class: "problem", role: "alert", {icon("stop")} span { {say(cause)} } }
    }
}

/// A modal window. The browser traps the focus in it, and gives the focus back when it closes.
#[component]
pub fn Dialog(title: String, on_close: EventHandler, children: Element) -> Element {
    let mut listener = use_signal(|| None);
    let open =
        move |event: MountedEvent| {
            let dialog: HtmlDialogElement = event.as_web_event().unchecked_into();
            listener.set(Some(gloo_events::EventListener::new(&dialog, "close", move |_| {
                on_close(())
            })));
            let _ = dialog.show_modal();
        };
    rsx! {
        dialog { aria_labelledby: "dialog-title", onmounted: open,
            div { class: "heading",
                h2 { id: "dialog-title", {title} }
                button { class: "round", aria_label: t!("close"), onclick: |_| close_dialog(), {icon("close")} }
            }
            div { class: "content", {children} }
        }
    }
}

pub fn close_dialog() {
    if let Some(dialog) = browser::find::<HtmlDialogElement>("dialog") {
        dialog.close();
    }
}

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub label: String,
    /// A class and a symbol.
    pub picture: Option<(&'static str, &'static str)>,
}

impl From<String> for Choice {
    fn from(label: String) -> Self {
        Self { label, picture: None }
    }
}

/// One of a few, as radio buttons.
#[component]
pub fn Choices(
    legend: String,
    choices: Vec<Choice>,
    chosen: Option<usize>,
    on_choose: EventHandler<usize>,
    #[props(default)] class: &'static str,
    children: Element,
) -> Element {
    rsx! {
        fieldset {
            legend { "{legend}" }
            div { class: "choices {class}",
                for (index, choice) in choices.into_iter().enumerate() {
                    label { class: "choice", class: if chosen == Some(index) { "chosen" },
                        input { r#type: "radio", name: "{legend}", checked: chosen == Some(index), onchange: move |_| on_choose(index) }
                        {choice.picture.map(|(class, symbol)| drawing(class, symbol))}
                        {choice.label}
                    }
                }
            }
            {children}
        }
    }
}

#[component]
pub fn TextField(
    label: String,
    value: String,
    on_input: EventHandler<String>,
    #[props(default)] class: &'static str,
    longest: Option<usize>,
) -> Element {
    rsx! {
        label { class: "field {class}",
            span { {label} }
            input {
                r#type: "text",
                value,
                maxlength: longest,
                autocomplete: "off",
                autocapitalize: "off",
                spellcheck: "false",
                oninput: move |event| on_input(event.value()),
            }
        }
    }
}

/// A button for what cannot be undone, which has to be pressed twice.
#[component]
pub fn Confirm(label: String, sure: String, on_confirm: EventHandler) -> Element {
    let mut armed = use_signal(|| false);
    // The second half of a double click is no second thought.
    let press = move |event: MouseEvent| {
        if event.as_web_event().detail() <= 1 && armed.replace(true) {
            on_confirm(());
        }
    };
    rsx! {
        button { class: "plain danger", aria_live: "polite", onclick: press, onblur: move |_| armed.set(false), if armed() { {sure} } else { {label} } }
    }
}

/// Makes the browser's back button call `on_close`, for something that takes a screen's place for
/// a while. Its own buttons close it with [`address::back`].
#[component]
pub fn ClosedByBack(on_close: EventHandler) -> Element {
    use_hook(|| {
        address::keep_in_history();
        std::rc::Rc::new(gloo_events::EventListener::new(
            &browser::window(),
            "popstate",
            move |_| on_close(()),
        ))
    });
    VNode::empty()
}
