use dioxus::prelude::*;
use nimlab_engine::Record;
use nimlab_play::scene::Scene;

use super::{
    drawing::{Drawing, Purpose},
    geometry::Size,
    looks::draw,
};

/// The last position of `record`, filling its parent.
pub fn picture(record: &Record) -> Element {
    rsx! { Picture { record: record.clone(), shape: (5, 3), labelled: false } }
}

/// Long rows wrap to suit a place whose width and height are as `shape`. It is a component so
/// that a page with many pictures draws each only once.
#[component]
pub fn Picture(record: Record, shape: (i32, i32), labelled: bool) -> Element {
    drawn(&Scene::of(&record), shape, labelled)
}

/// The same for a scene, which may have marks on it.
#[component]
pub fn ScenePicture(scene: Scene, shape: (i32, i32), labelled: bool) -> Element {
    drawn(&scene, shape, labelled)
}

fn drawn(scene: &Scene, shape: (i32, i32), labelled: bool) -> Element {
    let room = Size { width: 1000 * shape.0, height: 1000 * shape.1 };
    let Drawing { size, class, body, .. } =
        draw(scene, room, if labelled { Purpose::Watching } else { Purpose::Picture });
    rsx! {
        svg { class: "board picture {class}", view_box: "0 0 {size.width} {size.height}", "aria-hidden": true, {body} }
    }
}
