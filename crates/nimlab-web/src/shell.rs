//! What surrounds every screen.

use std::rc::Rc;

use dioxus::prelude::*;
use gloo_events::EventListener;
use nimlab_teach::Page;
use wasm_bindgen::JsCast;
use web_sys::HashChangeEvent;

use crate::{
    app::{App, use_app},
    browser::{self, address, voice},
    class::ClassScreen,
    controls::icon,
    gallery::Gallery,
    lab::{
        ChartScreen, FirstOrSecond, Hub, Maker, Notebook, PatternScreen, Replies, ReviewScreen,
        TestRule, Why,
    },
    language::LanguageButton,
    learn::{Lesson, Map},
    play::Play,
    print::Preview,
    problem::Problem,
    teach::{Give, HandInPage, HandIns, LessonPlan, Projector, TeachHub, TopicPage},
    words::{self, say},
};

#[component]
pub fn Shell() -> Element {
    let mut app = use_context_provider(App::start);
    let mut voices_loaded = use_signal(|| 0);
    // The last screen's address and how far it was scrolled, so that going back finds the place.
    let (mut trail, mut scroll) =
        use_hook(|| (CopyValue::new((String::new(), 0.0)), CopyValue::new(0.0)));
    use_hook(|| {
        let arrivals = EventListener::new(&browser::window(), "hashchange", move |event| {
            let left = event.unchecked_ref::<HashChangeEvent>().old_url();
            let (came_from, place) =
                trail.replace((left, browser::window().scroll_y().unwrap_or(0.0)));
            scroll.set(if came_from.ends_with(&address::fragment()) { place } else { 0.0 });
            app.arrive();
        });
        let other_tabs =
            EventListener::new(&browser::window(), "storage", move |_| app.pupils.refresh());
        Rc::new((arrivals, other_tabs, voice::watch(move || voices_loaded += 1)))
    });
    use_effect(move || words::speak(app.language()));
    use_effect(move || {
        voices_loaded();
        app.has_voice.set(voice::exists());
    });
    use_effect(move || {
        // After following a link, a screen reader starts at the new screen's heading.
        if (app.arrivals)() > 1 {
            browser::focus("h1");
            browser::window().scroll_to_with_x_and_y(0.0, scroll.cloned());
        }
    });
    rsx! {
        for arrival in [(app.arrivals)()] {
            Screen { key: "{arrival}" }
        }
    }
}

#[component]
fn Screen() -> Element {
    let app = use_app();
    match use_hook(|| app.page.peek().clone()) {
        Ok(Page::Play(game)) => rsx! { Play { game: game.unwrap_or_else(|| app.game()) } },
        Ok(Page::Games) => rsx! { Gallery {} },
        Ok(Page::Learn) => rsx! { Map {} },
        Ok(Page::Step(step)) => rsx! { Lesson { step } },
        Ok(Page::Lab) => rsx! { Hub {} },
        Ok(Page::Review(game)) => {
            rsx! { ReviewScreen { game: game.unwrap_or_else(|| app.game_to_review()) } }
        }
        Ok(Page::Chart(setup)) => rsx! { ChartScreen { setup } },
        Ok(Page::Replies(map, path)) => rsx! { Replies { map: *map, path } },
        Ok(Page::FirstOrSecond(setup)) => rsx! { FirstOrSecond { setup } },
        Ok(Page::TestRule(setup, rule)) => rsx! { TestRule { setup, rule } },
        Ok(Page::Pattern(setup, strip)) => rsx! { PatternScreen { setup, strip } },
        Ok(Page::Why(setup)) => rsx! { Why { setup } },
        Ok(Page::Notebook) => rsx! { Notebook {} },
        Ok(Page::HandIn) => rsx! { HandInPage {} },
        Ok(Page::Teach) => rsx! { TeachHub {} },
        Ok(Page::Lesson(lesson)) => rsx! { LessonPlan { lesson } },
        Ok(Page::Topic(topic)) => rsx! { TopicPage { topic } },
        Ok(Page::Project(projection)) => rsx! { Projector { projection } },
        Ok(Page::Give(tool, setup)) => rsx! { Give { tool, setup } },
        Ok(Page::HandIns) => rsx! { HandIns {} },
        Ok(Page::Print(printout)) => rsx! { Preview { printout } },
        Ok(Page::Maker(setup)) => rsx! { Maker { setup } },
        Ok(Page::Class(page)) => rsx! { ClassScreen { page } },
        Err(cause) => rsx! { Problem { cause } },
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Play,
    Games,
    Learn,
    Lab,
    Teach,
}

/// The bar of places, with a screen's own buttons at its end. It also names the browser's tab.
#[component]
pub fn TopBar(place: Option<Place>, title: String, children: Element) -> Element {
    let app = use_app();
    browser::document().set_title(&t!("page-title", page = title));
    let places = [
        (Place::Play, Page::Play(None), "play", t!("place-play")),
        (Place::Games, Page::Games, "games", t!("place-games")),
        (Place::Learn, Page::Learn, "learn", t!("place-learn")),
        (Place::Lab, Page::Lab, "lab", t!("place-lab")),
        (Place::Teach, Page::Teach, "teach", t!("place-teach")),
    ];
    let offered = places.into_iter().filter(|(place, ..)| {
        !app.hides_places() && (*place != Place::Teach || app.shows_spoilers())
    });
    rsx! {
        header {
            div { class: "top",
                span { class: "brand", "nimlab" }
                nav { aria_label: t!("places"),
                    for (target, page, picture, name) in offered {
                        a { href: app.href(&page), aria_current: (place == Some(target)).then_some("page"),
                            {icon(picture)}
                            {name}
                        }
                    }
                }
                {children}
                LanguageButton {}
            }
            Notice {}
        }
    }
}

#[component]
pub fn Notice() -> Element {
    let mut app = use_app();
    rsx! {
        if let Some(notice) = &*app.notice.read() {
            div { class: "notice",
                p { role: "alert", {say(notice)} }
                button { class: "round", aria_label: t!("close"), onclick: move |_| app.notice.set(None), {icon("close")} }
            }
        }
    }
}
