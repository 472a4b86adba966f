//! Orders that the server has not answered yet. They go one at a time, oldest first.

use std::collections::VecDeque;

use crate::Order;

/// A reason goes to the server no more often than this while it is being typed.
const TYPING_MS: u64 = 1500;

pub(super) struct Outbox {
    orders: VecDeque<Order>,
    /// The newest order that may have reached the server, and so can no longer change.
    sent: Option<u64>,
    /// When the last order with typing was sent.
    typing_sent_at: Option<u64>,
}

impl Outbox {
    /// Any of the `unanswered` may have been sent before a reload.
    pub fn new(unanswered: Vec<Order>) -> Self {
        let sent = unanswered.last().map(|order| order.id);
        Self { orders: unanswered.into(), sent, typing_sent_at: None }
    }

    pub fn is_empty(&self) -> bool {
        self.orders.is_empty()
    }

    /// Whether `order` only repeats the last, as a second tap before the answer does.
    pub fn ends_with(&self, order: &Order) -> bool {
        self.orders.back().is_some_and(|last| last.command == order.command)
    }

    /// Keystrokes or taps take the place of an unsent order with the earlier ones. Returns that order's id.
    pub fn add(&mut self, order: &mut Order) -> Option<u64> {
        let is_joined =
            |last: &mut Order| Some(last.id) != self.sent && order.command.join(&last.command);
        let replaced = self.orders.pop_back_if(is_joined).map(|last| last.id);
        self.orders.push_back(order.clone());
        replaced
    }

    /// The order to send now, perhaps again.
    pub fn next(&mut self, now: u64) -> Option<&Order> {
        let order = self.orders.front()?;
        if self.sent != Some(order.id) && order.command.is_typing() {
            let is_soon = |then: u64| (then..then + TYPING_MS).contains(&now);
            if self.orders.len() == 1 && self.typing_sent_at.is_some_and(is_soon) {
                return None;
            }
            self.typing_sent_at = Some(now);
        }
        self.sent = Some(order.id);
        Some(order)
    }

    /// Stops waiting for more keystrokes.
    pub fn hurry(&mut self) {
        self.typing_sent_at = None;
    }

    /// Takes out the order that has been answered, and says whether it was still here.
    pub fn settle(&mut self, id: u64) -> bool {
        self.orders.pop_front_if(|order| order.id == id).is_some()
    }
}
