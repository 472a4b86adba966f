//! A step's status in a teacher's table.

use dioxus::prelude::*;
use nimlab_lessons::learn::Status;

use crate::{
    controls::{drawing, icon},
    words::say,
};

/// Only a step that is shown alone has the crown. One that is not begun has no sign.
pub fn status_sign(status: Status) -> Element {
    let sign = match status {
        Status::NotBegun => return VNode::empty(),
        Status::Begun => rsx! { span { aria_hidden: true, "…" } },
        Status::Finished => icon("tick"),
        Status::ShownAlone => drawing("crown", "crown"),
    };
    rsx! { span { class: "status-sign", {sign} } }
}

/// What the signs mean.
pub fn status_key() -> Element {
    rsx! {
        p { class: "status-key",
            for status in [Status::ShownAlone, Status::Finished, Status::Begun] {
                span { {status_sign(status)} " " {say(&status.name())} }
            }
        }
    }
}
