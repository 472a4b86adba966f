//! What surrounds every screen.

use std::rc::Rc;

use dioxus::prelude::*;
use gloo_events::EventListener;
use nimlab_lessons::link::Page;

use crate::{
    app::{App, COVERED, use_app},
    browser::{self, taps, voice},
    history::use_kept,
    screens::{
        class::ClassScreen,
        gallery::Gallery,
        lab::{
            ChartScreen, FirstOrSecond, Hub, Maker, Notebook, PatternScreen, Replies, ReviewScreen,
            TestRule, Why,
        },
        learn::{Map, QuizScreen, StepScreen},
        play::Play,
        print::Preview,
        teach::{Cover, Give, HandInPage, HandIns, LessonPlan, Projector, TeachHub, TopicPage},
    },
    store::{self, keys},
    ui::{LanguageWindow, Problem},
    words::{self},
};

#[component]
pub fn Shell() -> Element {
    let notice = use_signal(|| None);
    use_hook(|| Rc::new(store::start(move |cause| { notice }.set(Some(cause)))));
    let mut app = use_context_provider(|| App::start(notice));
    use_context_provider(|| app.history);
    let mut voices_loaded = use_signal(|| 0);
    use_hook(|| {
        let window = browser::window();
        Rc::new((
            taps::guard(),
            EventListener::new(&window, "popstate", move |_| app.arrive()),
            EventListener::new(&window, "pagehide", move |_| app.history.note_scroll()),
            keys::PUPILS.watch(move || app.follow_pupils()),
            keys::GAMES.watch(move || { app.pupils }.follow_games()),
            crate::screens::class::follow_forgetting(app.history),
            voice::watch(move || voices_loaded += 1),
        ))
    });
    // The first screen waits for its language. A later one keeps the old language meanwhile.
    let mut may_draw = use_signal(|| words::has(app.language()));
    use_effect(move || {
        let language = app.language();
        words::speak(language);
        if !words::has(language) {
            spawn(async move {
                app.fetch_language(language).await;
                words::speak(app.language());
                if !may_draw() {
                    may_draw.set(true);
                }
            });
        }
    });
    use_effect(move || {
        voices_loaded();
        app.has_voice.set(voice::exists(&words::locale()));
    });
    let mut is_first_screen = use_hook(|| CopyValue::new(true));
    use_effect(move || {
        app.screen.read();
        if !may_draw() {
            return;
        }
        // After following a link, a screen reader starts at the new screen's heading.
        if !is_first_screen.replace(false) {
            browser::focus("h1");
        }
        app.history.restore_scroll();
    });
    if !may_draw() {
        return VNode::empty();
    }
    rsx! {
        for (owner, number) in [(app.screen)()] {
            Screen { key: "{owner}.{number}" }
        }
        LanguageWindow {}
    }
}

#[component]
fn Screen() -> Element {
    let (app, mut covered) = (use_app(), use_kept(COVERED, || false));
    match use_hook(|| app.page.peek().clone()) {
        Ok(_) if covered() => rsx! { Cover { on_lift: move || covered.set(false) } },
        Ok(Page::Play(game)) => {
            rsx! { Play { game: game.unwrap_or_else(|| app.pupils.game_to_play()) } }
        }
        Ok(Page::Games) => rsx! { Gallery {} },
        Ok(Page::Learn) => rsx! { Map {} },
        Ok(Page::Step(step)) => rsx! { StepScreen { step } },
        Ok(Page::Quiz(game)) => rsx! { QuizScreen { game } },
        Ok(Page::Lab) => rsx! { Hub {} },
        Ok(Page::Review(game)) => {
            rsx! { ReviewScreen { game: game.unwrap_or_else(|| app.pupils.game_to_review()) } }
        }
        Ok(Page::Chart(setup)) => rsx! { ChartScreen { setup } },
        Ok(Page::Replies(map, path)) => rsx! { Replies { map: *map, path } },
        Ok(Page::FirstOrSecond(setup)) => rsx! { FirstOrSecond { setup } },
        Ok(Page::TestRule(setup, rule)) => rsx! { TestRule { setup, rule } },
        Ok(Page::Pattern(setup, strip)) => rsx! { PatternScreen { setup, strip } },
        Ok(Page::Why(setup, strip)) => rsx! { Why { setup, strip } },
        Ok(Page::Notebook) => rsx! { Notebook {} },
        Ok(Page::HandIn) => rsx! { HandInPage {} },
        Ok(Page::Teach) => rsx! { TeachHub {} },
        Ok(Page::Lesson(lesson)) => rsx! { LessonPlan { lesson } },
        Ok(Page::Topic(topic)) => rsx! { TopicPage { topic } },
        Ok(Page::Project(projection)) => rsx! { Projector { projection } },
        Ok(Page::Give(handout)) => rsx! { Give { handout } },
        Ok(Page::HandIns) => rsx! { HandIns {} },
        Ok(Page::Print(printout)) => rsx! { Preview { printout } },
        Ok(Page::Maker(setup)) => rsx! { Maker { setup } },
        Ok(Page::Class(page)) => rsx! { ClassScreen { page } },
        Err(cause) => rsx! { Problem { cause } },
    }
}
