//! A pupil's screen, which shows whatever the teacher has started.

use dioxus::prelude::*;
use nimlab_class::{Code, Command, Pass, Refusal, Request, Secret, Switch};
use nimlab_play::Animal;
use nimlab_words::Language;

use super::{
    activities, api, closed,
    connection::{Status, use_connection},
    entry::{CloseWithActivity, PerEntry},
    forgetting::forget_seat,
    handles::SeatHandle,
    parts::{self, per_entry, portrait, waiting, with_bar},
};
use crate::{
    app::{OWN_SEAT, Seated, use_app},
    controls::{Confirm, Dialog, drawing},
    history::use_layer,
    store::upgrade,
};

#[component]
pub fn Seat(code: Code, token: Secret) -> Element {
    let mut app = use_app();
    let outbox = use_hook(|| upgrade::seat_outbox(code));
    let connection = use_connection(Pass::Secret(token), Some(outbox));
    let own_seat = use_layer::<()>(OWN_SEAT);
    let on_language = use_callback(move |language: Language| {
        connection.send(Command::ChooseLanguage(language.tag().into()))
    });
    use_effect(move || {
        if (connection.status)() == Status::Unknown {
            return forget_seat(code);
        }
        let view = connection.view.read();
        let seated = view.seats.first().map(|seat| Seated {
            code,
            has_help: view.is_on(view.activity.help_switch()),
            language: Language::of_tag(&seat.language),
            animal: Animal(seat.number),
            on_language,
        });
        if seated != *app.seat.peek() {
            app.seat.set(seated);
        }
    });
    use_drop(move || app.seat.set(None));

    if (connection.status)() == Status::Damaged {
        return closed(&Refusal::Damaged.phrase());
    }
    let (view, is_seated) = (connection.view.read(), app.seat.read().is_some());
    let me =
        view.seats.first().filter(|_| is_seated && (connection.status)() != Status::Connecting);
    let Some(me) = me else {
        return with_bar(parts::connecting());
    };
    let (animal, is_paused) = (Animal(me.number), view.is_on(Switch::Paused));
    let screen = if me.removed {
        per_entry(waiting(drawing("icon", "i-lock"), t!("refused-removed"), t!("seat-ask-teacher")))
    } else if me.asked {
        let title = t!("seat-asked", name = animal.name());
        per_entry(waiting(portrait(animal), title, t!("seat-asked.wait")))
    } else {
        activities::of(&view).seat(SeatHandle { connection, code }, &view, me)
    };
    rsx! {
        PerEntry { CloseWithActivity { connection } }
        {parts::interruption(connection)}
        // Hidden, not removed, so that lifted pieces and half-written answers outlast a pause.
        div { class: "behind", hidden: is_paused, {screen} }
        if is_paused {
            {waiting(drawing("icon", "i-pause"), t!("switch-paused"), t!("seat-paused"))}
        }
        if own_seat.is_open() {
            Dialog { title: t!("seat-you-are", name = animal.name()), on_close: move || own_seat.close(),
                p { {t!("seat-leave.about")} }
                Confirm { name: "leave", label: t!("seat-leave"), question: t!("seat-leave.ask"), sure: t!("seat-leave.sure"), on_confirm: move || leave(code, token) }
            }
        }
    }
}

fn leave(code: Code, token: Secret) {
    let order = api::order(Command::Leave, 0);
    // If the server never hears of it, the seat is merely away.
    dioxus::core::spawn_forever(async move {
        api::post(&Request::Poll(Pass::Secret(token), Some(order))).await;
    });
    forget_seat(code);
}
