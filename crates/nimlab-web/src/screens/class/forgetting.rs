//! Removing a class from this browser.

use nimlab_class::{Code, Door, Refusal, Request, Secret};
use nimlab_lessons::link::{ClassPage, Link, Page};

use super::api;
use crate::{
    history::History,
    store::{keys, upgrade},
};

pub fn forget_desk(class: Code) {
    keys::names(class).remove();
    keys::NEXT_SECRETS.of(class).remove();
    keys::DESKS.update(|desks| desks.retain(|(other, _)| *other != class));
}

pub fn forget_seat(class: Code) {
    if keys::last_class().get() == Some(class) {
        keys::last_class().remove();
    }
    keys::SEAT_OUTBOXES.own(class).remove();
    keys::OLD_SEAT_OUTBOXES.own(class).remove();
    keys::DRAFTS.own(class).remove();
    keys::SEATS.own(class).remove();
}

/// Forgets the pupil's seat in their last class, if that has been deleted while they were away.
pub async fn forget_seat_if_class_is_gone() {
    let Some(class) = keys::last_class().get() else { return };
    if api::ask::<Door>(Request::Knock(class)).await == Err(Refusal::Unknown.phrase()) {
        forget_seat(class);
    }
}

/// Only a tab can reach its own storage. So each one clears that of the seats and desks that the
/// browser has given up, for as long as the result is kept.
pub fn follow_forgetting(history: History) -> impl Sized {
    let clear = move || clear_this_tab(history);
    clear();
    (keys::DESKS.watch(clear), keys::SEATS.watch(clear))
}

fn clear_this_tab(history: History) {
    let desks = keys::DESKS.get().unwrap_or_default();
    let has_seat = |class: &str| {
        let class = Code::read(class).map(|class| class.to_string());
        class.is_ok_and(|class| keys::SEATS.endings().iter().any(|ending| ending.ends_with(&class)))
    };
    let has_desk = |class: &str| desks.iter().any(|(code, _)| Code::read(class) == Ok(*code));
    keys::DESK_OUTBOXES.remove_where(|class| !has_desk(class));
    history.forget_screens_at(|href| match Link::read(href).page {
        Ok(Page::Class(ClassPage::Seat { code, .. })) => !has_seat(&code),
        Ok(Page::Class(ClassPage::Desk { code, .. })) => !has_desk(&code),
        _ => false,
    });

    let endings = keys::SEATS.endings();
    let seats: Vec<String> =
        endings.iter().filter_map(|end| Some(end.split_once('.')?.1.into())).collect();
    let tokens = endings.iter().filter_map(|ending| keys::SEATS.of(ending).get());
    let secrets: Vec<Secret> = desks.iter().map(|(_, secret)| *secret).chain(tokens).collect();
    upgrade::forget_unsent_except(&seats, &secrets);
}
