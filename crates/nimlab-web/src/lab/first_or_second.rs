use dioxus::prelude::*;
use nimlab_engine::Setup;
use nimlab_teach::{Match, Page, Side, lab};

use super::heading::{GameChooser, bar};
use crate::{
    app::use_app,
    browser,
    table::{Contest, heading, tool},
};

/// Fresh boards, one after another. A board that was lost comes again, to be tried the other way.
#[component]
pub fn FirstOrSecond(setup: Setup) -> Element {
    let app = use_app();
    let frame = use_hook(|| CopyValue::new(setup));
    let draw = move |seen: &[Setup]| {
        let seed = browser::random_seed();
        lab::fresh_board(
            &frame.read(),
            None,
            seed.is_multiple_of(2),
            &seen[seen.len().saturating_sub(4)..],
            seed,
        )
    };
    let mut seen = use_signal(|| vec![draw(&[])]);
    let mut round = use_signal(|| 0);
    let mut choosing = use_signal(|| false);
    let mut go_on = move |fresh: bool| {
        if fresh {
            let next = draw(&seen.peek());
            seen.push(next);
        }
        round += 1;
    };
    let tools = rsx! {
        {tool("again", t!("choose-same"), true, move || go_on(false))}
        {tool("skip", t!("choose-new"), true, move || go_on(true))}
        {tool("settings", t!("settings"), true, move || choosing.set(true))}
    };
    rsx! {
        {bar(t!("choose-title"))}
        for setup in seen.read().last().cloned() {
            Contest {
                key: "{round}",
                setup,
                title: heading(t!("choose-title")),
                tools: tools.clone(),
                on_end: move |game: Match| go_on(game.winner() == Some(Side::Near)),
            }
        }
        if choosing() {
            GameChooser { setup: frame.cloned(), on_change: move |setup| app.go(&Page::FirstOrSecond(setup)), on_close: move || choosing.set(false) }
        }
    }
}
