//! The end of a step: its place on the map comes alive.

use dioxus::prelude::*;
use nimlab_lessons::learn::Step;

/// Where each twinkle stands around the picture, and its size.
const TWINKLES: [(i8, i8, f32); 5] =
    [(-72, -62, 1.1), (-56, -76, 0.6), (66, -68, 1.3), (81, -44, 0.7), (76, 52, 0.8)];

/// Fills the board's place with the step's own picture, and the pupil's sun beside it.
pub fn celebration(step: &'static Step, is_crowned: bool) -> Element {
    rsx! {
        div { class: "spread",
            div { class: "celebration",
                svg { view_box: "-92 -86 184 172", "aria-hidden": true,
                    circle { class: "sky", r: 82 }
                    path { class: "hills", d: "M-80 4q26-22 62-6T80-4A80 80 0 1 1-80 4" }
                    path { class: "ground", d: "M-77 22Q0 4 77 22a80 80 0 0 1-154 0" }
                    g { class: "twinkles",
                        for (x, y, size) in TWINKLES {
                            r#use { href: "#twinkle", transform: "translate({x} {y}) scale({size})" }
                        }
                    }
                    r#use { class: "place", href: "#place-{step.id}", x: -57, y: -72, width: 126, height: 118 }
                    g { class: "cheering",
                        if !is_crowned {
                            r#use { href: "#pennant", width: 24, height: 36, transform: "translate(-55 10) scale(-1 1) rotate(8)" }
                        }
                        r#use { href: "#wanderer", x: -57, y: 22, width: 42, height: 50 }
                        if is_crowned {
                            r#use { href: "#crown", x: -51, y: 6, width: 30, height: 30 }
                        }
                    }
                }
            }
        }
    }
}
