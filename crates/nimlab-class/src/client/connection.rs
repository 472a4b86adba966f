//! Staying in touch with the server: by a WebSocket where one gets through, and by polling whenever
//! none does. Each order is sent again until it is answered.
//!
//! A hidden tab's timers may fire only once a minute, and a sleeping tablet's not at all. So time
//! that the page has slept through is never held against the server.

use std::mem;

use super::outbox::Outbox;
use crate::{Order, Refusal, Update, View, activities::learn::LastSteps};

const POLL_MS: u64 = 800;
const HEARTBEAT_MS: u64 = 10_000;
/// A socket that owes an answer for more beats than this is given up.
const PATIENCE_BEATS: u32 = 20;
const RETRY_SOCKET_MS: u64 = 10_000;
/// A poll that took longer than any may take has been slept through.
const LONGEST_POLL_MS: u64 = Client::PATIENCE_MS as u64 + 2_000;

/// One screen's end of the connection. Every `now` is the time in milliseconds.
pub struct Client {
    status: Status,
    outbox: Outbox,
    socket: Option<Socket>,
    socket_due: u64,
    /// When the poll that is under way began.
    polling_since: Option<u64>,
    poll_due: u64,
    last_steps: LastSteps,
    actions: Vec<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Connecting,
    Connected,
    Interrupted,
    /// The server does not know the pass, or no longer does.
    Unknown,
    /// The server has set the class aside. The pass and its orders are kept, since it may come back.
    Damaged,
}

/// What the page is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Open a socket, and send the pass once it is open.
    OpenSocket,
    CloseSocket,
    /// Send this over the socket.
    SendOrder(Order),
    /// Send an empty message over the socket, which the server echoes.
    SendHeartbeat,
    /// Post a poll, and give its outcome to [`Client::poll_ended`].
    Poll(Option<Order>),
    /// Add this to the stored orders, which a reload starts from.
    StoreOrder(Order),
    /// Take the order with this id out of the stored ones.
    ForgetOrder(u64),
    ShowView(Box<View>),
    /// Say why the last order was refused, or stop saying that.
    ShowRefusal(Option<Refusal>),
}

struct Socket {
    /// Whether a message has come over it.
    works: bool,
    sent_order: Option<u64>,
    heartbeat_due: u64,
    /// For how many beats it has owed an answer, if it does.
    silent_beats: Option<u32>,
}

/// What came from the server, or `None` if nothing readable did.
type Message = Option<Result<Update, Refusal>>;

impl Client {
    /// How often [`beat`](Self::beat) is to be called.
    pub const BEAT_MS: u32 = 200;
    /// How long a request may take. It is longer than the server makes a code wait when others
    /// are guessing.
    pub const PATIENCE_MS: u32 = 12_000;

    /// Starts with the orders that were `unanswered` before a reload.
    pub fn new(unanswered: Vec<Order>) -> Self {
        Self {
            status: Status::Connecting,
            outbox: Outbox::new(unanswered),
            socket: None,
            socket_due: 0,
            polling_since: None,
            poll_due: 0,
            last_steps: LastSteps::default(),
            actions: Vec::new(),
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether every order has been answered, so that the view shows them all.
    pub fn is_settled(&self) -> bool {
        self.outbox.is_empty()
    }

    /// What has to be done since this was last asked, in order.
    pub fn take_actions(&mut self) -> Vec<Action> {
        mem::take(&mut self.actions)
    }

    pub fn send(&mut self, mut order: Order, now: u64) {
        if !order.command.is_typing() {
            self.poll_due = 0;
        }
        if !self.outbox.ends_with(&order) {
            let replaced = self.outbox.add(&mut order);
            self.actions.push(Action::StoreOrder(order));
            self.actions.extend(replaced.map(Action::ForgetOrder));
        }
        self.use_socket(now);
    }

    pub fn beat(&mut self, now: u64) {
        if let Some(Socket { silent_beats: Some(beats), .. }) = &mut self.socket {
            *beats += 1;
            if *beats > PATIENCE_BEATS {
                self.close_socket();
            }
        }
        self.use_socket(now);
        self.poll_if_due(now);
    }

    /// The tab is about to sleep, or has woken to a socket that may have died meanwhile.
    pub fn visibility_changed(&mut self, now: u64) {
        self.outbox.hurry();
        (self.socket_due, self.poll_due) = (0, 0);
        self.socket.iter_mut().for_each(|socket| socket.heartbeat_due = 0);
        self.use_socket(now);
        self.poll_if_due(now);
    }

    pub fn socket_message(&mut self, message: Message, now: u64) {
        if let Some(socket) = &mut self.socket {
            (socket.works, socket.silent_beats) = (true, None);
        }
        self.receive(message, true);
        self.use_socket(now);
    }

    /// Events are not slowed down as timers are, so the next socket does not wait for a beat.
    pub fn socket_closed(&mut self, now: u64) {
        self.close_socket();
        self.use_socket(now);
    }

    pub fn poll_ended(&mut self, message: Message, now: u64) {
        let began = self.polling_since.take().unwrap_or(now);
        // A socket that has come up meanwhile has newer views.
        let is_newest = !self.has_working_socket();
        let has_failed =
            !self.receive(message, is_newest) && now.saturating_sub(began) < LONGEST_POLL_MS;
        if has_failed && is_newest && self.status == Status::Connected {
            self.status = Status::Interrupted;
        }
    }

    fn has_working_socket(&self) -> bool {
        self.socket.as_ref().is_some_and(|socket| socket.works)
    }

    fn close_socket(&mut self) {
        self.actions.extend(self.socket.take().map(|_| Action::CloseSocket));
    }

    /// Opens a socket, or sends what is due over the one that works.
    fn use_socket(&mut self, now: u64) {
        let heartbeat_due = now + HEARTBEAT_MS;
        match &mut self.socket {
            None if now >= self.socket_due && self.status != Status::Unknown => {
                self.socket_due = now + RETRY_SOCKET_MS;
                let silent_beats = Some(0);
                self.socket =
                    Some(Socket { works: false, sent_order: None, heartbeat_due, silent_beats });
                self.actions.push(Action::OpenSocket);
            }
            Some(socket) if socket.works => {
                match self.outbox.next(now).filter(|order| socket.sent_order != Some(order.id)) {
                    Some(order) => {
                        socket.sent_order = Some(order.id);
                        self.actions.push(Action::SendOrder(order.clone()));
                    }
                    None if now >= socket.heartbeat_due => self.actions.push(Action::SendHeartbeat),
                    None => return,
                }
                socket.heartbeat_due = heartbeat_due;
                socket.silent_beats.get_or_insert(0);
            }
            _ => {}
        }
    }

    fn poll_if_due(&mut self, now: u64) {
        if !self.has_working_socket() && self.polling_since.is_none() && now >= self.poll_due {
            (self.polling_since, self.poll_due) = (Some(now), now + POLL_MS);
            self.actions.push(Action::Poll(self.outbox.next(now).cloned()));
        }
    }

    /// Takes in a message, and says whether it shows that the server is there.
    fn receive(&mut self, message: Message, is_newest: bool) -> bool {
        match message {
            _ if self.status == Status::Unknown => {}
            Some(Ok(update)) => self.take_update(update, is_newest),
            Some(Err(Refusal::Unknown)) => self.status = Status::Unknown,
            Some(Err(Refusal::Damaged)) => self.status = Status::Damaged,
            Some(Err(_)) | None => return false,
        }
        true
    }

    fn take_update(&mut self, Update { mut view, reply }: Update, is_newest: bool) {
        if let Some(reply) = reply.filter(|reply| self.outbox.settle(reply.id)) {
            self.actions
                .extend([Action::ForgetOrder(reply.id), Action::ShowRefusal(reply.refused)]);
        }
        if is_newest {
            self.last_steps.complete(&mut view);
            self.actions.push(Action::ShowView(Box::new(view)));
        }
        // After a reload, the screen starts from a view that has the orders from before it.
        if self.status != Status::Connecting || self.outbox.is_empty() {
            self.status = Status::Connected;
        }
    }
}
