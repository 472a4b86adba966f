//! What the pupil's, the teacher's and the projector's screens share.

use dioxus::prelude::*;
use nimlab_class::{Activity, Answer, Charted, Exhibit, Finding, GameView, Trial, View};
use nimlab_engine::{Board, Game, Record, Setup};
use nimlab_teach::{Animal, Character, Page, Side, wording};

use super::line::{Line, Status};
use crate::{
    app::use_app,
    board::picture,
    controls::{drawing, face, icon},
    lab::{claim_in_words, dots},
    words::{say, say_all},
};

/// Larger boards would not fit in a cell of the chart.
const MOST_DOTS_IN_A_ROW: u64 = 15;

pub fn portrait(animal: Animal) -> Element {
    face(Character::Animal(animal))
}

/// Says when the server cannot be reached.
pub fn interruption(line: Line) -> Element {
    rsx! {
        div { role: "status",
            if (line.status)() == Status::Interrupted {
                p { class: "problem offline", {icon("stop")} {t!("class-reconnecting")} }
            }
        }
    }
}

/// A screen with one large picture and a few words.
pub fn interlude(picture: Element, title: String, body: Element) -> Element {
    rsx! {
        main { class: "slide interlude", {picture} h1 { tabindex: -1, aria_live: "polite", {title} } {body} }
    }
}

/// The votes as bars. With `on_pick` each bar is a button.
pub fn tally(view: &View, on_pick: Option<Callback<String>>) -> Element {
    let Some(record) = view.game.as_ref().and_then(|game| game.record.parse::<Record>().ok())
    else {
        return VNode::empty();
    };
    let most = view.tally.first().map_or(1, |(_, votes)| *votes);
    let bar = |(text, votes): &(String, usize)| {
        let chosen = record.position().read_move(text).ok()?;
        let name = say(&wording::move_in_words(record.setup(), record.position(), &chosen));
        let is_own =
            on_pick.is_none() && view.seats.iter().any(|seat| seat.vote.as_ref() == Some(text));
        let (text, inside) = (
            text.clone(),
            rsx! { {is_own.then(|| icon("tick"))} span { {name} } strong { "{votes}" } },
        );
        Some(rsx! {
            li { key: "{text}", style: "--share: {100 * votes / most}%",
                if let Some(on_pick) = on_pick {
                    button { onclick: move |_| on_pick(text.clone()), {inside} }
                } else {
                    div { {inside} }
                }
            }
        })
    };
    rsx! { ol { class: "votes", aria_label: t!("vote-tally"), {view.tally.iter().filter_map(bar)} } }
}

/// Whether the class is to move in `game`.
pub fn class_to_move(game: &GameView) -> bool {
    game.seen_by(None).is_some_and(|game| {
        !game.record.position().is_over()
            && game.players.side_of(game.record.to_move()) == Side::Near
    })
}

pub fn chart(boards: &[Charted]) -> Element {
    rsx! {
        p { class: "quiet", {t!(if boards.is_empty() { "evidence-empty" } else { "evidence-key" })} }
        ul { class: "evidence", class: if boards.len() <= 18 { "few" },
            for Charted(rows, left, won) in boards {
                li {
                    {rows.iter().all(|&row| row <= MOST_DOTS_IN_A_ROW).then(|| dots(rows))}
                    strong { {Board::from(&rows[..]).to_string()} }
                    span { class: "share", style: "--share: {100 * won / left.max(&1)}%" }
                    small { {t!("evidence-won", won = *won, left = *left)} }
                }
            }
        }
    }
}

pub fn ladder(view: &View) -> Element {
    if !view.is_on(nimlab_class::Switch::Ladder) {
        return VNode::empty();
    }
    rsx! {
        section { class: "panel ladder",
            h2 { {t!("switch-ladder")} }
            if view.ladder.is_empty() {
                p { class: "quiet", {t!("ladder-empty")} }
            }
            ol {
                for (seat, wins) in view.ladder.iter().copied() {
                    li { {portrait(Animal(seat))} span { {say(&Animal(seat).name())} } {t!("ladder-wins", wins = wins)} }
                }
            }
        }
    }
}

/// A small board with its two players, who are called by `name_of`.
pub fn thumbnail(game: &GameView, name_of: &dyn Fn(Character) -> String) -> Element {
    let Some(game) = game.seen_by(None) else { return VNode::empty() };
    let (winner, mover) = (game.winner(), game.players.side_of(game.record.to_move()));
    let player = |side| {
        let character = game.players.at(side);
        rsx! {
            span { class: "player", class: if winner.unwrap_or(mover) == side { "active" },
                {face(character)}
                {(winner == Some(side)).then(|| drawing("crown", "crown"))}
                {name_of(character)}
            }
        }
    };
    let state = match winner {
        Some(side) => t!("won-named", who = name_of(game.players.at(side))),
        None => say_all([&wording::board_now(game.record.position())]),
    };
    rsx! {
        span { class: "players", {player(Side::Near)} {player(Side::Far)} }
        span { class: "view", {picture(&game.record)} }
        span { class: "unseen", {state} }
    }
}

/// An answer to the question of `asked`, as it is read out.
pub fn answer_text(asked: &Activity, answer: &Answer) -> String {
    match asked.setup().filter(|_| matches!(asked, Activity::Question { claims: true, .. })) {
        Some(setup) => {
            let (claim, about) = claim_in_words(&setup, &answer.text, &answer.about);
            [Some(claim), about].into_iter().flatten().collect::<Vec<_>>().join(" ")
        }
        None => answer.text.clone(),
    }
}

/// What a board showed about a claim.
pub fn finding(setup: &Setup, trial: &Trial) -> Element {
    let tried = trial.board.parse().ok().and_then(|board| setup.with_board(board).ok());
    let message = match trial.finding {
        Finding::Wrong => "check-wrong",
        Finding::Missed => "check-missed",
        Finding::Agrees => "finding-agrees",
        Finding::Outside => "finding-outside",
    };
    rsx! {
        div { class: "finding",
            div { class: "view", {tried.map(|setup| picture(&Record::new(setup)))} }
            p { {t!(message, board = &trial.board)} }
        }
    }
}

/// The answers on show, each with the `button` that the viewer has for it.
pub fn exhibits(
    asked: &Activity,
    shown: &[Exhibit],
    button: &dyn Fn(&Exhibit) -> Element,
) -> Element {
    let setup = asked.setup().unwrap_or_default();
    let is_claim = matches!(asked, Activity::Question { claims: true, .. });
    rsx! {
        ul { class: "exhibits",
            for exhibit in shown {
                li { key: "{exhibit.id}", class: "panel", class: if !exhibit.breaks.is_empty() { "broken" },
                    blockquote { {answer_text(asked, &exhibit.answer)} }
                    if is_claim {
                        p { class: "quiet", {t!("exhibit-tries", tries = exhibit.tries, broken = !exhibit.breaks.is_empty())} }
                        {exhibit.breaks.iter().take(2).map(|trial| finding(&setup, trial))}
                    }
                    {button(exhibit)}
                }
            }
        }
    }
}

/// Why pupils may be failing to join. It is open once that has gone on for a while.
#[component]
pub fn Trouble(has_address: bool) -> Element {
    let (app, mut overdue) = (use_app(), use_signal(|| false));
    use_hook(|| {
        spawn(async move {
            gloo_timers::future::TimeoutFuture::new(60_000).await;
            overdue.set(true);
        })
    });
    rsx! {
        details { class: "panel trouble", open: overdue() || !has_address,
            summary { {t!("trouble-title")} }
            if !has_address {
                p { class: "problem", {t!("trouble-no-address")} }
            }
            ul { {["trouble-wifi", "trouble-firewall", "trouble-hotspot"].map(|tip| rsx! { li { {t!(tip)} } }).into_iter()} }
            a { class: "plain", href: app.href(&Page::Teach), {t!("live-without")} }
        }
    }
}
