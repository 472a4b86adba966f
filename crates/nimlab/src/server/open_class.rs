//! A class that is in memory, and the sockets that are watching it.

use std::{
    collections::HashMap,
    mem,
    net::IpAddr,
    time::{Duration, Instant},
};

use axum::extract::ws::Utf8Bytes;
use nimlab_class::{
    Actor, Class, LogEntry, Moment, Order, Pass, Refusal, Reply, Thinking, Update,
    activities::learn::Excerpt,
};
use serde::Serialize;
use tokio::sync::watch;

use super::{
    rate_limit::{MESSAGES, RateLimit},
    socket::refused,
};

/// How long a seat stays present after a poll, or after its socket closes, as it does in a reload.
pub const GRACE_MS: u64 = 6_000;
/// The same after a poll from a hidden tab, which a browser may wake only once a minute.
pub const HIDDEN_GRACE_MS: u64 = 75_000;
/// A class that nobody has used for this long is dropped from memory.
const IDLE: Duration = Duration::from_secs(10 * 60);
/// The teacher's and the projector's views change with every move in the room, so they are sent at most this often.
const STAFF_GAP_MS: u64 = 300;
const TICK_MS: u64 = 1_000;
/// Sockets for one seat, for the teacher, or for the projector at one address.
const MOST_SOCKETS: usize = 8;

/// What a socket is to send next, and how many of its orders have been replied to.
#[derive(Clone, Default)]
pub struct Outgoing {
    pub text: Utf8Bytes,
    pub replies: u64,
}

/// Whom limits are counted for. Anyone may open the projector, so there the address counts too.
type Caller = (Actor, Option<IpAddr>);

struct Watcher {
    socket: u64,
    pass: Pass,
    caller: Caller,
    outbox: watch::Sender<Outgoing>,
    reply: Option<Reply>,
    replies: u64,
    /// Whether it gets a view after this batch, even if nothing has changed.
    is_owed: bool,
    /// Set if that view may be cut short.
    excerpt: Option<Excerpt>,
}

pub struct OpenClass {
    pub class: Class,
    /// The class as it is on disk. Reading it again after a failed write would take too long.
    stored: Class,
    /// `None` while the thinker has it.
    thinking: Option<Box<Thinking>>,
    /// Whether it may have become a computer player's turn.
    may_think: bool,
    /// Until when each seat, and the teacher, counts as here.
    present: HashMap<Actor, u64>,
    last_heard: Instant,
    watchers: Vec<Watcher>,
    rate_limits: HashMap<Caller, RateLimit>,
    staff_is_behind: bool,
    staff_due: u64,
    tick_due: u64,
}

pub fn accepted(answer: &impl Serialize) -> String {
    serde_json::to_string(&Ok::<_, ()>(answer)).expect("every key is text")
}

fn actor_of(class: &Class, pass: Pass) -> Result<Actor, Refusal> {
    match pass {
        Pass::Secret(secret) => class.actor(secret).ok_or(Refusal::Unknown),
        Pass::Projector(_) => Ok(Actor::Projector),
    }
}

impl OpenClass {
    /// `class` is as it is on disk, or else is new.
    pub fn new(class: Class) -> Self {
        let mut stored = class.clone();
        stored.take_unsaved();
        Self {
            class,
            stored,
            thinking: Some(Box::default()),
            may_think: true,
            present: HashMap::new(),
            last_heard: Instant::now(),
            watchers: Vec::new(),
            rate_limits: HashMap::new(),
            staff_is_behind: false,
            staff_due: 0,
            tick_due: 0,
        }
    }

    /// Counts one message from the holder of `pass`, who then counts as here for `grace` milliseconds.
    pub fn hear(
        &mut self,
        pass: Pass,
        from: IpAddr,
        now: u64,
        grace: u64,
    ) -> Result<Caller, Refusal> {
        let actor = actor_of(&self.class, pass)?;
        let caller = (actor, (actor == Actor::Projector).then_some(from));
        self.rate_limits.entry(caller).or_default().reserve(MESSAGES, Duration::ZERO)?;
        self.note_presence(actor, now, grace);
        Ok(caller)
    }

    fn note_presence(&mut self, actor: Actor, now: u64, grace: u64) {
        let has_socket = self.watchers.iter().any(|watcher| watcher.caller.0 == actor);
        let until = if has_socket { u64::MAX } else { now + grace };
        self.class.see(actor, now, until);
        self.present.insert(actor, until);
        self.last_heard = Instant::now();
    }

    pub fn is_idle(&self) -> bool {
        self.watchers.is_empty() && self.thinking.is_some() && self.last_heard.elapsed() > IDLE
    }

    pub fn add_socket(
        &mut self,
        socket: u64,
        pass: Pass,
        caller: Caller,
        outbox: watch::Sender<Outgoing>,
        now: u64,
    ) {
        let same = || self.watchers.iter().filter(|watcher| watcher.caller == caller);
        if let Some(oldest) = same().next().filter(|_| same().count() >= MOST_SOCKETS) {
            self.remove_socket(oldest.socket, now);
        }
        let (reply, replies, is_owed, excerpt) = (None, 0, true, None);
        self.watchers.push(Watcher {
            socket,
            pass,
            caller,
            outbox,
            reply,
            replies,
            is_owed,
            excerpt,
        });
        self.note_presence(caller.0, now, GRACE_MS);
    }

    pub fn remove_socket(&mut self, socket: u64, now: u64) {
        if let Some(place) = self.watchers.iter().position(|watcher| watcher.socket == socket) {
            let (actor, _) = self.watchers.remove(place).caller;
            self.note_presence(actor, now, GRACE_MS);
        }
    }

    /// Handles an order from `socket`, unless the dispatcher has not `allowed` it.
    pub fn order(
        &mut self,
        socket: u64,
        order: Order,
        allowed: Result<(), Refusal>,
        moment: &mut Moment,
    ) {
        let Some(watcher) = self.watchers.iter_mut().find(|watcher| watcher.socket == socket)
        else {
            return;
        };
        let id = order.id;
        watcher.excerpt = Excerpt::for_reply_to(&order);
        let rate_limit =
            self.rate_limits.entry(watcher.caller).or_default().reserve(MESSAGES, Duration::ZERO);
        // The seat may have gone to another device earlier in this batch.
        let actor = rate_limit.and(allowed).and_then(|()| actor_of(&self.class, watcher.pass));
        let outcome = actor.and_then(|actor| self.class.handle(actor, order, moment));
        watcher.reply = Some(Reply { id, refused: outcome.err() });
        (watcher.replies, watcher.is_owed) = (watcher.replies + 1, true);
    }

    /// Lets time pass, and says whether there may be something to store or to send.
    pub fn tick(&mut self, moment: &mut Moment) -> bool {
        // The distance is what counts, since a laptop's clock may be set back.
        let is_due = |due: u64, gap: u64| due.abs_diff(moment.now) > gap || due <= moment.now;
        let staff = self.staff_is_behind && is_due(self.staff_due, STAFF_GAP_MS);
        if staff {
            self.staff_due = 0;
        }
        let ticks = is_due(self.tick_due, TICK_MS);
        if ticks {
            self.tick_due = moment.now + TICK_MS;
            self.rate_limits.retain(|_, rate_limit| !rate_limit.is_rested());
            self.class.tick(moment);
            self.may_think = true;
        }
        ticks || staff
    }

    pub fn tell_staff(&mut self) {
        self.staff_is_behind = true;
    }

    /// Whether `order` must wait until [`Self::thinking`] has been done.
    pub fn must_think_before(&mut self, order: &Order) -> bool {
        let Some(attempt) = self.class.attempt_to_judge(order) else { return false };
        // If the thinker is busy, the order is tried again once it is done.
        self.thinking.iter_mut().for_each(|thinking| thinking.judge(attempt.clone()));
        self.may_think = true;
        true
    }

    /// What the class has for the thinker, which gives it back to [`Self::thought`].
    pub fn thinking(&mut self) -> Option<Box<Thinking>> {
        self.thinking
            .take_if(|thinking| mem::take(&mut self.may_think) && self.class.plan(thinking))
    }

    pub fn thought(&mut self, mut thinking: Box<Thinking>, moment: &mut Moment) {
        self.class.conclude(&mut thinking, moment);
        self.thinking = Some(thinking);
    }

    /// Notes that `entries` are on disk.
    pub fn saved(&mut self, entries: &[LogEntry]) {
        for entry in entries {
            self.stored.replay(entry).expect("the class itself has taken the same entries");
        }
        self.may_think = true;
    }

    /// Goes back to the class as it is on disk, and takes back this batch's acceptances.
    pub fn roll_back(&mut self, now: u64) {
        self.class = self.stored.clone();
        for (&actor, &until) in self.present.iter().filter(|(_, until)| **until > now) {
            self.class.see(actor, now, until);
        }
        // Nobody has seen the lost changes, so pupils need no new view. The staff's shows who is here.
        self.class.take_audience();
        self.staff_is_behind = true;
        for watcher in self.watchers.iter_mut().filter(|watcher| watcher.is_owed) {
            watcher.reply.iter_mut().for_each(|reply| reply.refused = Some(Refusal::NotSaved));
        }
    }

    pub fn update(
        &self,
        pass: Pass,
        reply: Option<Reply>,
        at: &[String],
    ) -> Result<String, Refusal> {
        let view = self.class.view(actor_of(&self.class, pass)?, at);
        Ok(accepted(&Update { view, reply }))
    }

    /// Sends the views that have changed. All that they show must be on disk.
    pub fn deliver(&mut self, addresses: &[String], now: u64) {
        let audience = self.class.take_audience();
        self.staff_is_behind |= audience.staff;
        let staff_now = self.staff_is_behind && (self.staff_due <= now || audience.teacher_plays);
        if staff_now {
            (self.staff_is_behind, self.staff_due) = (false, now + STAFF_GAP_MS);
        }
        let mut moved = Vec::new();
        let class = &self.class;
        self.watchers.retain_mut(|watcher| {
            let was = watcher.caller.0;
            let is_staff = matches!(was, Actor::Teacher | Actor::Projector);
            let has_news = if is_staff { staff_now } else { audience.includes(was) };
            if !mem::take(&mut watcher.is_owed) && !has_news {
                return true;
            }
            let actor = actor_of(class, watcher.pass);
            let text = actor.map_or_else(refused, |actor| {
                let mut view = class.view(actor, addresses);
                if let Some(excerpt) = watcher.excerpt.take() {
                    excerpt.cut(&mut view);
                }
                accepted(&Update { view, reply: watcher.reply })
            });
            watcher.outbox.send_replace(Outgoing { text: text.into(), replies: watcher.replies });
            if actor != Ok(was) {
                moved.extend([was].into_iter().chain(actor));
                watcher.caller.0 = actor.unwrap_or(was);
            }
            actor.is_ok()
        });
        moved.into_iter().for_each(|actor| self.note_presence(actor, now, GRACE_MS));
    }

    /// Tells every socket that the class has been deleted.
    pub fn end(self) {
        for watcher in self.watchers {
            let text = refused(Refusal::Unknown).into();
            watcher.outbox.send_replace(Outgoing { text, replies: watcher.replies });
        }
    }
}
