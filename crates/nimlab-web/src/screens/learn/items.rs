//! Pictures, numbers, tiles and cards to look at or to press.

use dioxus::prelude::*;
use nimlab_lessons::learn::{Item, ItemState, Items, Sign, StageInput};

use crate::{
    board::ScenePicture,
    controls::{drawing, icon},
    words::say,
};

/// `name` is the message that names the list.
pub fn list(kind: Items, name: &'static str, all: &[Item], send: Callback<StageInput>) -> Element {
    let class = match kind {
        Items::Pictures => "pictures",
        Items::Captioned => "pictures captioned",
        Items::Examples => "compared",
        Items::Replies => "replies",
        Items::Numbers | Items::Switches => "numbers",
        Items::Shelf => "shelf",
        Items::Tiles => "tiles-to-lay",
        Items::Cards => "sentences",
        Items::Chain => "sentences chain",
    };
    rsx! {
           ul { class: "items {class}", class: if all.len() > 1 { "many" }, aria_label: t!(name),
    if kind == Items::Shelf { li { aria_hidden: true, {t!(name)} } }
               for one in all {
                   li { key: "{say(&one.caption)}", {item(kind, one, send)} }
               }
           }
       }
}

pub fn state_class(state: ItemState) -> &'static str {
    match state {
        ItemState::Plain => "",
        ItemState::Tried => "tried",
        ItemState::Advised => "advised",
        ItemState::Chosen => "chosen",
    }
}

fn item(kind: Items, item: &Item, send: Callback<StageInput>) -> Element {
    let note = match item.state {
        ItemState::Tried => Some(t!("item-tried")),
        ItemState::Advised => Some(t!("item-advised")),
        _ => None,
    };
    let inside = rsx! {
        if !item.pictures.is_empty() {
            div { class: "scenes",
                if kind == Items::Replies { {drawing("face", "owl")} }
                for (index, scene) in item.pictures.iter().cloned().enumerate() {
                    if index > 0 { {drawing("face", "sun")} }
                    div { class: "view", ScenePicture { scene, shape: (5, 2), labelled: false } }
                }
                if kind == Items::Replies && item.pick.is_some() { b { aria_hidden: true, "?" } }
            }
        }
        span { class: "caption", {say(&item.caption)} }
        {item.sign.map(badge)}
        for note in item.sign.map(|sign| say(&sign.name())).into_iter().chain(note) {
            span { class: "unseen", ", {note}" }
        }
    };
    let class = format!("item {}", state_class(item.state));
    match item.pick {
        Some(pick) => rsx! {
            button { class, aria_pressed: (kind == Items::Switches).then_some(item.is_on), onclick: move |_| send(StageInput::Pick(pick)), {inside} }
        },
        None => rsx! { div { class, {inside} } },
    }
}

/// The shield of a board that is safe to leave, or the cross of one that is not.
pub fn badge(sign: Sign) -> Element {
    rsx! { span { class: "safety", class: if sign == Sign::Safe { "safe" }, {icon(sign.icon())} } }
}
