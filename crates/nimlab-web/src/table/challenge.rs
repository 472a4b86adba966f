use dioxus::prelude::*;
use nimlab_engine::Record;
use nimlab_lessons::challenge::Challenge;
use nimlab_play::Match;

use super::{
    Turn,
    clicker::{Click, use_clicks},
    frame,
    game_table::use_table_from,
    groups_tool,
};
use crate::{app::CHALLENGE, browser, controls::problem, history::use_kept, learner::use_learner};

/// The screen of a [`Challenge`]. Its last button gives the finished game to `on_end`. If only one
/// move is asked for, the game goes to `on_move` as soon as that is made.
#[component]
pub fn ChallengeTable(
    challenge: Challenge,
    title: Element,
    tools: Element,
    on_end: EventHandler<Match>,
    #[props(default)] on_move: EventHandler<Record>,
) -> Element {
    let (learner, mut kept) = (use_learner(), use_kept(CHALLENGE, || challenge.game.clone()));
    let game = match use_table_from(|seed| challenge.table(&kept.peek(), seed)) {
        Ok(game) => game,
        Err(cause) => return frame(title, problem(&cause), tools),
    };
    let (mut table, groups_shown) = (game.table, use_kept("groups", || false));
    use_effect(|| browser::focus_if_lost("h1"));
    // Stores the game after every move.
    use_effect(move || {
        let now = table.read();
        if *now.game() != *kept.peek() {
            kept.set(now.game().clone());
            learner.keep_if_finished(now.game());
        }
    });
    let rules = challenge.clone();
    let on_change = use_callback(move |()| {
        let moved = rules.answer_at(&table.peek());
        if let Some(record) = moved {
            on_move(record);
        }
    });
    let finish = move || on_end(table.peek().game().clone());
    use_clicks(move |click| {
        if click == Click::Go && table.peek().winner().is_some() {
            return finish();
        }
        click.play(&mut table.write());
        on_change(());
    });

    let body = rsx! {
        Turn { table, intro: challenge.intro.clone(), groups: groups_shown(), goes_on: true, on_change, on_end: finish }
    };
    let tools = rsx! {
        {game.how_tool()}

        {challenge.offers_groups(learner.known()).then(|| groups_tool(groups_shown))}
        {tools}
    };
    rsx! { {frame(title, body, tools)} {game.demo()} }
}
