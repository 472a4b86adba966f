//! A table that follows the game of a stage, which decides Owl's moves and judges the pupil's.

use dioxus::prelude::*;
use nimlab_lessons::learn::{StageInput, TurnView};
use nimlab_play::Match;

use crate::{
    controls::problem,
    table::{Turn, frame, use_table},
};

#[component]
pub fn TurnScreen(
    turn: ReadSignal<TurnView>,
    title: Element,
    tools: Element,
    send: Callback<StageInput>,
) -> Element {
    let before_owl = use_hook(|| {
        let game = &turn.peek().game;
        Match { record: game.record.up_to(game.record.moves_made().saturating_sub(1)), ..*game }
    });
    let game = match use_table(&before_owl) {
        Ok(game) => game,
        Err(cause) => return frame(title, problem(&cause), tools),
    };
    let mut table = game.table;
    use_effect(move || table.write().follow(&turn.read().game));
    let is_pupils_turn = use_memo(move || table.read().awaits_person());
    let lifted = use_memo(move || turn.read().lifted.clone().filter(|_| is_pupils_turn()));
    use_effect(move || table.write().lift(lifted().as_ref()));

    let on_change = move |()| {
        let now = table.peek().game().clone();
        if now.record.moves_made() > turn.peek().game.record.moves_made() {
            send(StageInput::Moved(now.into()));
        }
    };
    let TurnView { intro, marks, .. } = turn();
    let body = rsx! { Turn { table, task: intro, marks, groups: false, goes_on: true, on_change, on_end: |()| () } };
    rsx! {
        {frame(title, body, rsx! { {game.how_tool()} {tools} })}
        {game.demo()}
    }
}
