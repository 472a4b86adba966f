use nimlab_class::{
    Command, Order, Refusal, Reply, Update, View,
    activities::learn::LearnCommand,
    client::{Action, Action::*, Client, Status},
};
use nimlab_lessons::learn::StepProgress;

fn order(id: u64) -> Order {
    Order { id, version: 1, command: Command::Move(format!("1 {id}")) }
}

fn typing(id: u64, before: &str, words: &str) -> Order {
    let words = Some([before.into(), words.into()]);
    let work = LearnCommand::Progress { step: "why".into(), news: StepProgress::default(), words };
    Order { id, version: 1, command: work.into() }
}

/// An update, with the reply to the order with this id if there is one.
fn update(answered: Option<u64>) -> Option<Result<Update, Refusal>> {
    let reply = answered.map(|id| Reply { id, refused: None });
    Some(Ok(Update { view: View::default(), reply }))
}

/// What goes over the network, out of all that the page is to do.
fn traffic(client: &mut Client) -> Vec<Action> {
    let mut actions = client.take_actions();
    actions
        .retain(|it| !matches!(it, StoreOrder(_) | ForgetOrder(_) | ShowView(_) | ShowRefusal(_)));
    actions
}

fn with_socket() -> Client {
    let mut client = Client::new(Vec::new());
    client.beat(0);
    assert_eq!(traffic(&mut client), [OpenSocket, Poll(None)]);
    client.poll_ended(update(None), 0);
    client.socket_message(update(None), 0);
    client.take_actions();
    client
}

#[test]
fn orders_go_one_at_a_time_and_are_stored_until_they_are_answered() {
    let mut client = with_socket();
    client.send(order(1), 0);
    client.send(order(2), 0);
    assert_eq!(
        client.take_actions(),
        [StoreOrder(order(1)), SendOrder(order(1)), StoreOrder(order(2))]
    );
    let reply = Some(Reply { id: 1, refused: Some(Refusal::Stale) });
    client.socket_message(Some(Ok(Update { view: View::default(), reply })), 0);
    let shown = ShowView(Box::default());
    assert_eq!(
        client.take_actions(),
        [ForgetOrder(1), ShowRefusal(Some(Refusal::Stale)), shown.clone(), SendOrder(order(2))]
    );
    // Every later view repeats the last reply.
    client.socket_message(update(Some(1)), 0);
    assert_eq!((client.take_actions(), client.is_settled()), (vec![shown], false));
    client.socket_message(update(Some(2)), 0);
    assert!(client.is_settled());
}

#[test]
fn a_second_tap_before_the_answer_adds_nothing() {
    let mut client = with_socket();
    client.send(order(1), 0);
    client.take_actions();
    client.send(Order { id: 2, ..order(1) }, 0);
    assert_eq!(client.take_actions(), []);
}

#[test]
fn an_order_whose_socket_has_closed_goes_again_by_polling_and_on_the_next_socket() {
    let mut client = with_socket();
    client.send(order(1), 1000);
    client.socket_closed(1000);
    client.beat(1200);
    assert_eq!(traffic(&mut client), [SendOrder(order(1)), CloseSocket, Poll(Some(order(1)))]);
    client.poll_ended(None, 1300);
    assert_eq!(client.status(), Status::Interrupted);
    client.visibility_changed(1400);
    client.socket_message(update(None), 1500);
    assert_eq!(traffic(&mut client), [OpenSocket, Poll(Some(order(1))), SendOrder(order(1))]);
    assert_eq!(client.status(), Status::Connected);
}

#[test]
fn a_silent_socket_is_given_up_after_some_beats_and_never_for_time_slept_through() {
    let mut client = with_socket();
    (1..=3).for_each(|minute| client.beat(minute * 60_000));
    assert_eq!(traffic(&mut client), [SendHeartbeat, SendHeartbeat, SendHeartbeat]);
    (1..=18).for_each(|beat| client.beat(180_000 + beat * 200));
    assert_eq!(traffic(&mut client), []);
    client.beat(184_000);
    assert_eq!(traffic(&mut client), [CloseSocket, OpenSocket, Poll(None)]);
    client.poll_ended(None, 250_000);
    assert_eq!(client.status(), Status::Connected, "that poll was slept through");
}

#[test]
fn a_poll_that_a_socket_has_overtaken_shows_no_older_view() {
    let mut client = Client::new(Vec::new());
    client.beat(0);
    client.socket_message(update(None), 10);
    client.take_actions();
    client.poll_ended(update(None), 20);
    assert_eq!(client.take_actions(), []);
}

#[test]
fn after_a_reload_the_screen_waits_for_the_orders_from_before_it() {
    let mut client = Client::new(vec![order(1)]);
    client.beat(0);
    client.socket_message(update(None), 0);
    assert_eq!(client.status(), Status::Connecting);
    client.socket_message(update(Some(1)), 0);
    assert_eq!(client.status(), Status::Connected);
}

#[test]
fn a_damaged_class_may_come_back_and_an_unknown_pass_never_does() {
    for (refusal, said, later) in [
        (Refusal::Damaged, Status::Damaged, Status::Connected),
        (Refusal::Unknown, Status::Unknown, Status::Unknown),
    ] {
        let mut client = with_socket();
        client.socket_message(Some(Err(refusal)), 0);
        assert_eq!(client.status(), said);
        client.socket_message(update(None), 0);
        assert_eq!(client.status(), later);
    }
}

#[test]
fn keystrokes_are_gathered_and_go_at_once_when_the_tab_is_hidden() {
    let mut client = with_socket();
    client.send(typing(1, "", "a"), 0);
    client.send(typing(2, "a", "ab"), 100);
    client.socket_message(update(Some(1)), 200);
    assert_eq!(traffic(&mut client), [SendOrder(typing(1, "", "a"))]);
    client.send(typing(3, "ab", "abc"), 300);
    assert_eq!(client.take_actions(), [StoreOrder(typing(3, "a", "abc")), ForgetOrder(2)]);
    client.beat(1500);
    assert_eq!(traffic(&mut client), [SendOrder(typing(3, "a", "abc"))]);

    client.socket_message(update(Some(3)), 1600);
    client.send(typing(4, "abc", "abcd"), 1700);
    assert_eq!(traffic(&mut client), []);
    client.visibility_changed(1800);
    assert_eq!(traffic(&mut client), [SendOrder(typing(4, "abc", "abcd"))]);
}
