//! Every class, and the database. Work goes in batches: decide, write to disk, and only then answer.

mod requests;

use std::{
    collections::HashMap,
    mem,
    sync::mpsc::Receiver,
    thread,
    time::{Duration, Instant},
};

use nimlab_class::{Code, Moment, Order, Pass, Refusal, Request, Secret};
use requests::Promise;
use tokio::sync::{oneshot, watch};

use super::{
    Classes, Settings, Store, StoreError,
    gate::Peer,
    now,
    room::{Letter, Room},
};

/// After a write, the next batch gathers for this long, so that many moves share one sync.
const BATCH: Duration = Duration::from_millis(16);
const SWEEP: Duration = Duration::from_millis(50);
/// How often the network and the retention period are looked at.
const HOUSEKEEPING: Duration = Duration::from_secs(5);
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

type Answer<Value> = oneshot::Sender<Result<Value, Refusal>>;

/// A socket's place in the hall.
#[derive(Clone, Copy)]
pub struct Seating {
    class: Code,
    socket: u64,
}

pub enum Task {
    Request { request: Request, peer: Peer, reply: Answer<String> },
    Open { pass: Pass, peer: Peer, outbox: watch::Sender<Letter>, reply: Answer<Seating> },
    Order(Seating, Order),
    Close(Seating),
    Health(Answer<()>),
    Stop,
}

pub struct Hall {
    store: Store,
    settings: Settings,
    rooms: HashMap<Code, Room>,
    /// Where to look for each secret. The class has the last word.
    secrets: HashMap<Secret, Code>,
    addresses: Vec<String>,
    sockets_opened: u64,
    last_write_failed: bool,
    /// The classes and the requests of the batch in hand.
    touched: Vec<Code>,
    promises: Vec<(Promise, Answer<String>)>,
}

impl Hall {
    pub fn new(store: Store, classes: Classes, settings: Settings) -> Self {
        tracing::info!(classes = classes.len(), "started");
        let secrets = classes
            .iter()
            .flat_map(|(&code, class)| class.secrets().map(move |secret| (secret, code)));
        Self {
            store,
            settings,
            secrets: secrets.collect(),
            rooms: classes.into_iter().map(|(code, class)| (code, Room::new(class))).collect(),
            addresses: Vec::new(),
            sockets_opened: 0,
            last_write_failed: false,
            touched: Vec::new(),
            promises: Vec::new(),
        }
    }

    /// Works until it is told to stop, or can no longer even read the database.
    pub fn run(mut self, queue: &Receiver<Task>) -> Result<(), StoreError> {
        let (rng, mut stopping) = (&mut rand::rng(), false);
        let (mut sweep_due, mut housekeeping_due) = (Instant::now(), Instant::now());
        while !stopping {
            let first = queue.recv_timeout(sweep_due.saturating_duration_since(Instant::now()));
            let (started, moment) = (Instant::now(), &mut Moment { now: now(), rng });
            if started >= housekeeping_due {
                housekeeping_due = started + HOUSEKEEPING;
                self.keep_house(moment.now);
            }
            for task in first.into_iter().chain(queue.try_iter()).collect::<Vec<_>>() {
                stopping |= matches!(task, Task::Stop);
                self.take(task, moment);
            }
            if started >= sweep_due {
                sweep_due = started + SWEEP;
                let due = self
                    .rooms
                    .iter_mut()
                    .filter_map(|(&code, room)| room.tick(moment).then_some(code));
                self.touched.extend(due);
            }
            if self.finish_batch(moment.now)? {
                thread::sleep(BATCH.saturating_sub(started.elapsed()));
            }
        }
        self.store.close()
    }

    fn take(&mut self, task: Task, moment: &mut Moment) {
        // An answer that cannot be sent is to somebody who has gone.
        match task {
            Task::Request { request, peer, reply } => match self.begin(request, peer, moment) {
                Ok(promise) => self.promises.push((promise, reply)),
                Err(refusal) => _ = reply.send(Err(refusal)),
            },
            Task::Open { pass, peer, outbox, reply } => {
                self.sockets_opened += 1;
                let socket = self.sockets_opened;
                let seating = self.code_of(pass).and_then(|class| {
                    let room = self.touch(class)?;
                    let sender = room.hear(pass, peer.address, moment.now)?;
                    room.open(socket, pass, sender, outbox, moment.now);
                    Ok(Seating { class, socket })
                });
                _ = reply.send(seating);
            }
            Task::Order(Seating { class, socket }, order) => {
                if let Ok(room) = self.touch(class) {
                    room.order(socket, order, moment);
                }
            }
            Task::Close(Seating { class, socket }) => {
                if let Ok(room) = self.touch(class) {
                    room.close(socket, moment.now);
                }
            }
            Task::Health(reply) => {
                _ = reply.send(if self.last_write_failed {
                    Err(Refusal::NotSaved)
                } else {
                    Ok(())
                });
            }
            Task::Stop => {}
        }
    }

    fn code_of(&self, pass: Pass) -> Result<Code, Refusal> {
        match pass {
            Pass::Secret(secret) => self.secrets.get(&secret).copied().ok_or(Refusal::Unknown),
            Pass::Projector(code) => Ok(code),
        }
    }

    /// A room that this batch may change.
    fn touch(&mut self, code: Code) -> Result<&mut Room, Refusal> {
        let room = self.rooms.get_mut(&code).ok_or(Refusal::Unknown)?;
        self.touched.push(code);
        Ok(room)
    }

    /// Stores the batch and answers it. Returns whether anything was written.
    fn finish_batch(&mut self, now: u64) -> Result<bool, StoreError> {
        let touched = mem::take(&mut self.touched);
        let mut entries = Vec::new();
        for code in &touched {
            let unsaved = self.rooms.get_mut(code).map(|room| room.class.take_unsaved());
            entries.extend(unsaved.into_iter().flatten().map(|entry| (*code, entry)));
        }
        let mut unsaved = Vec::new();
        if !entries.is_empty() {
            let written = self.store.append(&entries);
            if self.note_write(written).is_err() {
                unsaved = entries.iter().map(|(code, _)| *code).collect();
                self.roll_back(&unsaved, now)?;
            }
        }
        for code in &touched {
            if let Some(room) = self.rooms.get_mut(code) {
                room.deliver(&self.addresses, now);
            }
        }
        for (promise, reply) in mem::take(&mut self.promises) {
            _ = reply.send(self.keep(promise, &unsaved));
        }
        Ok(!entries.is_empty())
    }

    fn note_write(&mut self, written: Result<(), StoreError>) -> Result<(), Refusal> {
        match (&written, mem::replace(&mut self.last_write_failed, written.is_err())) {
            (Err(error), false) => {
                tracing::error!(%error, "a write failed; changes are refused until one works")
            }
            (Ok(()), true) => tracing::info!("writing works again"),
            _ => {}
        }
        written.map_err(|_| Refusal::NotSaved)
    }

    fn roll_back(&mut self, codes: &[Code], now: u64) -> Result<(), StoreError> {
        let mut stored = self.store.load(|code| codes.contains(&code))?;
        self.rooms.retain(|code, room| match stored.remove(code) {
            Some(class) => {
                room.roll_back(class, now);
                true
            }
            None => !codes.contains(code),
        });
        Ok(())
    }

    fn delete(&mut self, code: Code) -> Result<(), Refusal> {
        let deleted = self.store.delete(code);
        self.note_write(deleted)?;
        self.rooms.remove(&code).into_iter().for_each(Room::disband);
        self.secrets.retain(|_, class| *class != code);
        tracing::info!(classes = self.rooms.len(), "a class was deleted");
        Ok(())
    }

    fn keep_house(&mut self, now: u64) {
        let addresses = self.settings.reach.addresses();
        if addresses != self.addresses {
            self.addresses = addresses;
            self.rooms.values_mut().for_each(Room::tell_staff);
        }
        let Some(days) = self.settings.keep_days else { return };
        let listed = self.rooms.values().map(|room| room.class.listed());
        let expired =
            listed.filter(|class| now.saturating_sub(class.used) > u64::from(days) * DAY_MS);
        for class in expired.collect::<Vec<_>>() {
            // A failure is logged, and the next round tries again.
            _ = self.delete(class.code);
        }
    }
}
