use dioxus::prelude::*;
use nimlab_engine::Move;
use nimlab_teach::{Against, Match, Page, Players, groups, teacher::Projection, wording};

use super::Room;
use crate::{
    app::use_app,
    controls::icon,
    lab::GameChooser,
    table::clicker::{self, Click, use_clicks},
    table::{Turn, frame, groups_tool, heading, tool},
    words::say,
};

/// The game, with a show of hands for each move that is proposed.
#[component]
pub(super) fn GameView(room: Room) -> Element {
    let app = use_app();
    let Room { mut table, mut class_chart, mut ballot, .. } = room;
    let (mut choosing, groups_shown) = (use_signal(|| false), use_signal(|| false));
    let record = use_memo(move || table.read().record().clone());
    let mut is_first_look = use_hook(|| CopyValue::new(true));
    use_effect(move || {
        let record = record.read();
        if !is_first_look.replace(false) && record.winner().is_some() {
            class_chart.write().count_game(&record, 1);
        }
    });
    let lifted = move || clicker::lifted(&table.read());
    use_effect(move || {
        ballot.read();
        crate::browser::scroll_into_view(".proposal [aria-pressed=true]");
    });
    let mut count = move |chosen: Option<Move>, hands| {
        if let Some(chosen) = chosen {
            ballot.write().count(&chosen, hands);
            table.write().lift(Some(&chosen));
        }
    };
    let mut undo = move || {
        class_chart.write().count_game(&record.peek(), -1);
        table.write().undo();
    };
    use_clicks(move |click| match click {
        Click::Go if table.peek().winner().is_some() => table.write().rewind_to(0),
        Click::Next | Click::Previous | Click::Go => click.play(&mut table.write()),
        Click::Hand(hands) => count(lifted(), hands),
        Click::Undo => undo(),
    });
    let start =
        move |game: Match| app.go(&Page::Project(Projection { game, ..(room.projection)() }));

    let (now, players) = (record.read(), table.read().players());
    let (setup, teams) = (now.setup().clone(), players.against == Against::Friend);
    let restart = |players: Players| {
        // Renaming the sides keeps the moves; changing who starts cannot.
        let game = Match {
            record: if players.first == table.peek().players().first {
                now.clone()
            } else {
                now.up_to(0)
            },
            players,
        };
        move || start(game.clone())
    };
    let proposal = |(chosen, hands): (Move, u64)| {
        let name = say(&wording::move_in_words(&setup, now.position(), &chosen));
        let counter = |step: i64, chosen: Move| move |_| count(Some(chosen.clone()), step);
        rsx! {
            div { class: "proposal", class: if ballot.read().leads(&chosen) { "leads" },
                button { class: "name", aria_pressed: lifted().as_ref() == Some(&chosen), onclick: counter(0, chosen.clone()), "{name}" }
                button { class: "round", aria_label: t!("project-fewer-hands", name = &name), onclick: counter(-1, chosen.clone()), {icon("minus")} }
                strong { role: "status", aria_label: t!("project-hands", hands = hands), "{hands}" }
                button { class: "round", aria_label: t!("project-more-hands", name = &name), onclick: counter(1, chosen.clone()), {icon("plus")} }
            }
        }
    };
    let may_group = (room.revealed)() > 0 && groups::apply_to(&setup);
    let proposals = ballot.read().proposals().to_vec();
    let tools = rsx! {
        div { class: "ballot", {proposals.into_iter().map(proposal)} }
        {tool("tap", t!("project-propose"), lifted().is_some(), move || count(lifted(), 0))}
        {tool("undo", t!("tool-undo"), table.read().can_undo(), undo)}
        {may_group.then(|| groups_tool(groups_shown))}
        {tool("choose", t!("project-swap"), true, restart(Players { first: players.first.other(), ..players }))}
        {tool("teach", if teams { t!("project-teacher") } else { t!("project-teams") }, true, restart(Players { against: if teams { Against::Class } else { Against::Friend }, ..players }))}
        {tool("settings", t!("settings"), true, move || choosing.set(true))}
        if ballot.read().proposals().is_empty() {
            p { class: "keys", {t!("project-keys")} }
        }
    };
    let body = rsx! { Turn { table, groups: groups_shown(), goes_on: false, on_end: move || table.write().rewind_to(0) } };
    rsx! {
        {frame(heading(say(&wording::title(setup.name()))), body, tools)}
        if choosing() {
            GameChooser { setup, on_change: move |setup| start(Match::new(setup, players)), on_close: move || choosing.set(false) }
        }
    }
}
