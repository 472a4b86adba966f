use dioxus::prelude::*;
use nimlab_play::{Table, UnfinishedTurn};

use super::turn::ask_hint;
use crate::{app::use_app, history::use_kept, learner::use_learner};

/// Stores the lifted pieces and the hint, and brings them back with their screen.
pub(super) fn use_kept_turn(mut table: Signal<Table>) {
    let (app, learner, mut kept) =
        (use_app(), use_learner(), use_kept("turn", UnfinishedTurn::default));
    use_hook(|| {
        let turn = kept.peek().clone();
        let hints = if app.shows_spoilers() { turn.hints_to_repeat(&table.peek()) } else { 0 };
        spawn(async move {
            for _ in 0..hints {
                ask_hint(table, learner.known()).await;
            }
            // Most screens have nothing to bring back, and a write would draw them again.
            if turn != UnfinishedTurn::of(&table.peek()) {
                turn.lift_again(&mut table.write());
            }
        })
    });
    use_effect(move || {
        let now = UnfinishedTurn::of(&table.read());
        if now != *kept.peek() {
            kept.set(now);
        }
    });
}
