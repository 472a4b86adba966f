//! Posted requests. Each is begun while the batch gathers, and answered once the batch is on disk.

use std::cmp::Reverse;

use nimlab_class::{Actor, Class, Code, Moment, Pass, Refusal, Reply, Request, Secret};

use super::Hall;
use crate::server::{
    gate::Peer,
    new_secret,
    room::{Room, accepted},
};

const MOST_CLASSES: usize = 2_000;

/// What a request is to be told.
pub enum Promise {
    Done,
    Door(Code),
    Joined(Code),
    Update(Code, Pass, Option<Reply>),
    Report(Code),
    Created(Code),
    /// The classes with these teacher secrets, or all.
    List(Option<Vec<Secret>>),
}

impl Hall {
    pub(super) fn begin(
        &mut self,
        request: Request,
        peer: Peer,
        moment: &mut Moment,
    ) -> Result<Promise, Refusal> {
        Ok(match request {
            Request::Knock(code) => Promise::Door(code),
            Request::Join { code, token, seat } => {
                let is_anothers = self.secrets.get(&token).is_some_and(|&class| class != code);
                let class = &mut self.touch(code)?.class;
                if is_anothers {
                    return Err(Refusal::NotAllowed);
                }
                class.join(token, seat, moment)?;
                self.secrets.insert(token, code);
                Promise::Joined(code)
            }
            Request::Poll(pass, order) => {
                let code = self.code_of(pass)?;
                let room = self.touch(code)?;
                let (actor, _) = room.hear(pass, peer.address, moment.now)?;
                let reply = order.map(|order| Reply {
                    id: order.id,
                    refused: room.class.handle(actor, order, moment).err(),
                });
                Promise::Update(code, pass, reply)
            }
            Request::Report(secret) => {
                Promise::Report(self.class_of_teacher(secret, peer, moment)?)
            }
            Request::Delete(secret) => {
                let code = self.class_of_teacher(secret, peer, moment)?;
                self.delete(code).map(|()| Promise::Done)?
            }
            Request::Create { key, .. } | Request::List { key, .. } if key != self.settings.key => {
                return Err(Refusal::NotAllowed);
            }
            Request::Create { name, .. } => Promise::Created(self.create(&name, moment.now)?),
            Request::List { known, .. } => Promise::List((!peer.is_operator).then_some(known)),
        })
    }

    /// `unsaved` are the classes whose changes the disk has refused.
    pub(super) fn keep(&self, promise: Promise, unsaved: &[Code]) -> Result<String, Refusal> {
        let room = |code| self.rooms.get(&code).ok_or(Refusal::Unknown);
        Ok(match promise {
            Promise::Joined(code) | Promise::Created(code) if unsaved.contains(&code) => {
                return Err(Refusal::NotSaved);
            }
            Promise::Done | Promise::Joined(_) => accepted(&()),
            Promise::Door(code) => accepted(&room(code)?.class.door()),
            Promise::Update(code, pass, mut reply) => {
                if let Some(reply) = reply.as_mut().filter(|_| unsaved.contains(&code)) {
                    reply.refused = Some(Refusal::NotSaved);
                }
                room(code)?.update(pass, reply, &self.addresses)?
            }
            Promise::Report(code) => accepted(&room(code)?.class.report()),
            Promise::Created(code) => accepted(&room(code)?.class.listed()),
            Promise::List(known) => {
                let mut classes: Vec<_> =
                    self.rooms.values().map(|room| room.class.listed()).collect();
                classes.retain(|class| {
                    known.as_ref().is_none_or(|known| known.contains(&class.secret))
                });
                classes.sort_by_key(|class| Reverse(class.used));
                accepted(&classes)
            }
        })
    }

    fn class_of_teacher(
        &mut self,
        secret: Secret,
        peer: Peer,
        moment: &Moment,
    ) -> Result<Code, Refusal> {
        let pass = Pass::Secret(secret);
        let code = self.code_of(pass)?;
        match self.touch(code)?.hear(pass, peer.address, moment.now)? {
            (Actor::Teacher, _) => Ok(code),
            _ => Err(Refusal::NotAllowed),
        }
    }

    fn create(&mut self, name: &str, now: u64) -> Result<Code, Refusal> {
        if self.rooms.len() >= MOST_CLASSES {
            return Err(Refusal::Full);
        }
        let codes = std::iter::repeat_with(|| Code::from_random(rand::random()));
        let code = { codes }.find(|code| !self.rooms.contains_key(code)).ok_or(Refusal::Full)?;
        let secret = new_secret();
        self.rooms.insert(code, Room::new(Class::create(code, secret, name, now)?));
        self.secrets.insert(secret, code);
        self.touched.push(code);
        Ok(code)
    }
}
