//! Where turns are taken: the players, the board, the message and the large button.

use dioxus::prelude::*;

use nimlab_lessons::learn::Marks;
use nimlab_play::{Known, MoveButton, Narration, Opening, Table};
use nimlab_words::Phrase;

use super::{Message, Talk, big, kept_turn::use_kept_turn, players};
use crate::{
    app::use_app,
    board::{BoardView, Gesture, Pointer},
    controls::{ending_badge, icon},
    learner::use_learner,
    words::say,
};

/// How long the computer seems to think, and how long an opponent holds the pieces up.
const THINKING_MS: u32 = 700;
const HOLDING_MS: u32 = 900;

/// `intro` is shown until the pupil has moved, and `task` whenever it is their turn. `on_change` is called after each thing that a person or
/// the computer does. At the end, the button says Next if the screen `goes_on`, or else Play again.
#[component]
pub fn Turn(
    table: Signal<Table>,
    #[props(default)] intro: Vec<Phrase>,
    #[props(default)] task: Vec<Phrase>,
    groups: bool,
    #[props(default)] marks: Marks,
    goes_on: bool,
    #[props(default)] on_change: EventHandler,
    on_end: EventHandler,
) -> Element {
    use_computer(table, on_change);
    use_kept_turn(table);
    let app = use_app();
    let is_new_here = use_hook(|| !app.pupils.has_played());
    let opening = use_hook(|| Opening::of(&table.peek()));
    let on_gesture = use_callback(move |gesture| {
        apply_gesture(&mut table.write(), gesture);
        on_change(());
    });

    let now = table.read();
    let Some(scene) = now.scene() else { return VNode::empty() };
    let untouched = is_new_here
        && now.record().moves_made() == 0
        && now.awaits_person()
        && now.pieces_held() == 0;
    let narration = match now.awaits_person() && !task.is_empty() {
        true => Narration::with_task(&now, &task),
        false => Narration::at(&now, if opening.lasts(&now) { &intro } else { &[] }),
    };
    let status = rsx! {
        div { class: "status",
            h2 { {say(&now.status())} }
            {ending_badge(now.record().setup())}
        }
    };

    rsx! {
        {players::bar(now.players(), now.to_move(), now.winner(), status)}
        BoardView {
            pointer: untouched.then_some(Pointer::Nudge),
            on_gesture: now.winner().is_none().then_some(on_gesture),
            scene: if groups { scene.with_groups() } else { marks.on(scene) },
            {now.winner().map(|winner| players::medal(now.players(), winner, now.record().position()))}
        }
        Talk { message: Message::from(narration) }
        div { class: "act",
            if now.winner().is_some() {
                button { class: "big", onclick: move |_| on_end(()), onmounted: |_| crate::browser::focus_if_lost(".act .big"),
                    {icon(if goes_on { "next" } else { "again" })}
                    {if goes_on { t!("next") } else { t!("play-again") }}
                }
            } else {
                {buttons(table, on_change)}
            }
        }
    }
}

pub(super) fn apply_gesture(table: &mut Table, gesture: Gesture) {
    match gesture {
        Gesture::Tap(piece) => table.tap(piece),
        Gesture::Sweep(row, span) => table.sweep(row, span),
        Gesture::Carry(source, destination) => table.carry(source, destination),
        Gesture::Enter(piece) if table.prompt().is_some() => table.tap(piece),
        Gesture::Enter(_) => table.confirm(),
        Gesture::PutBack => table.put_back(),
    }
}

/// Gives the computer its two steps, each after a pause that lets a child follow.
fn use_computer(mut table: Signal<Table>, on_change: EventHandler) {
    let mut app = use_app();
    let ticket = use_memo(move || table.read().computer_ticket());
    use_effect(move || {
        let Some(ticket) = ticket() else { return };
        let now = table.peek();
        let pause = match (now.computer_has_lifted(), now.opponent_thinks()) {
            (true, _) => HOLDING_MS,
            (false, true) => THINKING_MS,
            (false, false) => 0,
        };
        spawn(async move {
            crate::browser::pause(pause).await;
            if let Err(cause) = table.write().computer_step(ticket) {
                app.notice.set(Some(cause));
            }
            on_change(());
        });
    });
}

/// Asks for the next step of a hint, in slices if that takes a search, so that the page stays alive.
pub(super) async fn ask_hint(mut table: Signal<Table>, known: Known) {
    let asked_at = table.peek().record().moves_made();
    while table.write().is_prepared() == Ok(false) {
        crate::browser::pause(0).await;
    }
    if table.peek().record().moves_made() == asked_at {
        table.write().ask_hint(known);
    }
}

pub fn use_hint(table: Signal<Table>) -> Callback {
    let learner = use_learner();
    use_callback(move |()| _ = spawn(ask_hint(table, learner.known())))
}

/// The first button is the same element from turn to turn, and so keeps the focus.
pub(super) fn buttons(mut table: Signal<Table>, on_change: Callback) -> Element {
    let draw = move |button: MoveButton| {
        let picture = if button.is_enabled() { "tick" } else { "tap" };
        big(picture, say(&button.label), button.is_enabled(), move || {
            button.press(&mut table.write());
            on_change(());
        })
    };
    rsx! { {MoveButton::all(&table.read()).into_iter().map(draw)} }
}
