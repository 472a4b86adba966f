use dioxus::prelude::*;
use nimlab_teach::{
    Match, Page, Phrase,
    lab::{Guess, Review},
    phrase, wording,
};

use super::{heading::bar, replay::stepper, work::use_work};
use crate::{
    app::use_app,
    controls::problem,
    table::{Message, Talk, big, frame, heading, tool},
    words::{say, say_all},
};

#[component]
pub fn ReviewScreen(game: Match) -> Element {
    let app = use_app();
    let work = use_work();
    let mut review = use_signal(|| None::<Result<Review, Phrase>>);
    let played = game.clone();
    use_effect(move || {
        let game = played.clone();
        if game.record.winner().is_some() {
            app.settle_on(&Page::Review(Some(game.clone())));
        }
        let known = app.pupils.current.peek().known();
        work.start(Ok(Review::warmup(&game)), move |solver| {
            review.set(Some(solver.and_then(|mut solver| Review::new(game, &mut solver, known))))
        });
    });
    rsx! {
        {bar(t!("review-title"))}
        match review() {
            Some(Ok(review)) => rsx! { Reviewing { review } },
            other => rsx! {
                main { class: "sheet narrow",
                    {heading(t!("review-title"))}
                    {work.view()}
                    {other.and_then(Result::err).as_ref().map(problem)}
                    a { class: "big", href: app.href(&Page::Play(Some(game))), {t!("review-play")} }
                }
            },
        }
    }
}

#[component]
fn Reviewing(review: Review) -> Element {
    let app = use_app();
    let mut at = use_signal(|| 0_usize);
    let mut guess = use_signal(|| None);
    let mut asked = use_signal(|| false);
    use_effect(|| crate::browser::focus_if_lost("h1"));
    let (game, known) = (review.game(), app.pupils.known());
    let told = game.history().nth(at().wrapping_sub(1)).map(|(_, told, _)| told);
    let board = say(&wording::board_now(game.record.position_after(at())));
    let turning = match review.answer() {
        Guess::FromTheStart => 0,
        Guess::At(index) => index + 1,
    };

    let (message, action) = match guess() {
        None => {
            let here = at().checked_sub(1).map_or(Guess::FromTheStart, Guess::At);
            let (label, ready) = match here {
                Guess::FromTheStart => (t!("review-guess-start"), true),
                Guess::At(index) if review.is_losers_move(index) => (t!("review-guess"), true),
                Guess::At(_) => (t!("review-winners-move"), false),
            };
            let question = game.players.about(review.loser(), phrase!("review-ask"));
            let choose = move || {
                guess.set(Some(here));
                at.set(turning);
            };
            (Message::plain(say(&told.unwrap_or(question))), big("review", label, ready, choose))
        }
        Some(guess) => {
            let message = match review.better_move(known, asked()) {
                _ if at() != turning => Message::plain(say_all(&told)),
                Some(better) if asked() => Message::insight(say_all(&better)),
                better => Message::insight(say_all(
                    review.reply_to(guess).iter().chain(better.iter().flatten()),
                )),
            };
            let (label, next) = (
                if turning == 0 { t!("review-swap") } else { t!("review-play-on") },
                Page::Play(Some(review.play_on())),
            );
            (message, big("next", label, true, move || app.go(&next)))
        }
    };
    let may_ask = guess().is_some()
        && turning > 0
        && app.shows_spoilers()
        && review.better_move(known, false).is_none();
    let body = rsx! {
        {stepper(&game.record, at)}
        Talk { message: message.also_saying(&[board]) }
        div { class: "act", {action} }
    };
    let ask = move || {
        asked.set(true);
        at.set(turning);
    };
    frame(
        heading(t!("review-title")),
        body,
        rsx! { {may_ask.then(|| tool("hint", t!("review-show"), true, ask))} },
    )
}
