//! Turns a command into events, or refuses it and changes nothing.

use nimlab_engine::{Game, Record};
use nimlab_teach::{Language, Pupil, StepProgress, claim::Rule, learn::Step, limits::fits_app};

use super::{Class, Moment, question::try_board};
use crate::{
    Activity, Actor, Answer, Command, Order, Prompt, Refusal, Screen, Switch, Who, event::Event,
    limits,
};

/// A question that comes again within this time keeps its answers. Later, it is a new one.
const SAME_LESSON_MS: u64 = 2 * 60 * 60 * 1000;

type Decision = Result<Vec<Event>, Refusal>;

impl Class {
    /// Applies `order` unless that has been done before.
    pub fn handle(
        &mut self,
        actor: Actor,
        order: Order,
        moment: &mut Moment,
    ) -> Result<(), Refusal> {
        let applied = match actor {
            Actor::Seat(seat) => &self.seats[usize::from(seat)].commands,
            Actor::Teacher => &self.teacher.commands,
            Actor::Asking(_) | Actor::Projector => return Err(Refusal::NotAllowed),
        };
        if applied.contains(&order.id) {
            return Ok(());
        }
        require(applied.len() < limits::COMMANDS, Refusal::Full)?;
        let is_fresh = order.version == self.version_for(actor);
        require(is_fresh || !order.command.needs_present_version(), Refusal::Stale)?;
        let events = match actor {
            Actor::Seat(seat) => self.for_pupil(seat, order.command),
            _ => self.for_teacher(order.command, moment.now),
        }?;
        self.record(Some((actor, order.id)), events, moment);
        Ok(())
    }

    fn for_pupil(&mut self, seat: u8, command: Command) -> Decision {
        require(!self.seats[usize::from(seat)].removed, Refusal::Removed)?;
        // Progress that was made just before a pause still counts.
        let may_act = !self.is_on(Switch::Paused)
            || matches!(command, Command::Learn { .. } | Command::Speak(_));
        require(may_act, Refusal::Paused)?;
        Ok(vec![match command {
            Command::Move(text) => self.move_of(Actor::Seat(seat), Who::Seat(seat), &text)?,
            Command::Next { computer } => return self.next_game(seat, computer),
            Command::Vote(text) => {
                Event::Voted(seat, legal(self.turn_of(Actor::Seat(seat), Who::Class)?.1, &text)?)
            }
            Command::Answer(answer) => Event::Answered(seat, self.checked(&answer)?),
            Command::Try { exhibit, board } => {
                let question = self.question().filter(|question| question.wants_claims());
                let shown = question.and_then(|question| question.exhibit(exhibit));
                let claim = shown.ok_or(Refusal::Stale)?.answer.clone();
                let trial = try_board(&claim, &self.setup, &board, &mut self.solver);
                Event::Tried(seat, exhibit, trial.ok_or(Refusal::Invalid)?)
            }
            Command::Learn { step, progress, words } => learned(seat, step, progress, &words)?,
            Command::Speak(tag) => {
                Event::Spoke(seat, Language::of_tag(&tag).ok_or(Refusal::Invalid)?.tag().into())
            }
            _ => return Err(Refusal::NotAllowed),
        }])
    }

    fn for_teacher(&self, command: Command, now: u64) -> Decision {
        let seat_at = |seat: u8| self.seats.get(usize::from(seat)).ok_or(Refusal::Invalid);
        Ok(vec![match command {
            Command::Move(text) => self.move_of(Actor::Teacher, Who::Teacher, &text)?,
            Command::CloseVote(text) => {
                let has_votes = self.seats.iter().any(|seat| seat.vote.as_ref() == Some(&text));
                require(has_votes, Refusal::Stale)?;
                self.move_of(Actor::Teacher, Who::Class, &text)?
            }
            Command::Next { .. } => {
                let game = self.class_game.ok_or(Refusal::Stale)?;
                let (bout, mut events) = (&self.games[game], Vec::new());
                events.extend(bout.live.is_some().then_some(Event::Left(game)));
                events.push(Event::Began([bout.players[1], bout.players[0]]));
                return Ok(events);
            }
            Command::Swap(game) => {
                let turn = self.games.get(game).and_then(|bout| bout.turn());
                require(turn.is_some_and(|(_, record)| record.moves_made() == 0), Refusal::Stale)?;
                Event::Swapped(game)
            }
            Command::Start(activity) => return self.starting(activity, now),
            Command::Switch(switch, on) if self.is_on(switch) == on => return Ok(Vec::new()),
            Command::Switch(switch, on) => Event::Switched(switch, on),
            Command::Project(screen) => {
                if let Screen::Replay(games) = screen {
                    require(games.iter().all(|&game| game < self.games.len()), Refusal::Invalid)?;
                }
                Event::Projected(screen)
            }
            Command::Show(seat, answer) => {
                // A pupil who changes an answer just then does not get the new one shown unread.
                let question = self.question().ok_or(Refusal::Stale)?;
                require(question.answers.get(&seat) == Some(&answer), Refusal::Stale)?;
                if question.exhibits.iter().any(|shown| shown.answer == answer) {
                    return Ok(Vec::new());
                }
                require(question.exhibits.len() < limits::EXHIBITS, Refusal::Full)?;
                Event::Shown(answer)
            }
            Command::Hide(id) => {
                self.question().map(|_| Event::Hidden(id)).ok_or(Refusal::Stale)?
            }
            Command::Remove(seat) => {
                let game = seat_at(seat)?.game.filter(|&game| self.games[game].live.is_some());
                let events = [Event::Rose(seat), Event::Removed(seat, true)];
                return Ok(game.map(Event::Left).into_iter().chain(events).collect());
            }
            Command::LetBack(seat) => seat_at(seat).map(|_| Event::Removed(seat, false))?,
            Command::Release(seat) => seat_at(seat).map(|_| Event::Released(seat))?,
            Command::Admit(seat, admitted) => {
                require(seat_at(seat)?.asked.is_some(), Refusal::Stale)?;
                Event::Admitted(seat, admitted)
            }
            Command::Vote(_)
            | Command::Answer(_)
            | Command::Try { .. }
            | Command::Learn { .. }
            | Command::Speak(_) => {
                return Err(Refusal::NotAllowed);
            }
        }])
    }

    /// The game on `actor`'s screen, if `who` is to move in it.
    fn turn_of(&self, actor: Actor, who: Who) -> Result<(usize, &Record), Refusal> {
        let game = self.game_of(actor).ok_or(Refusal::NotYourTurn)?;
        let turn = self.games[game].turn().filter(|(mover, _)| *mover == who);
        turn.map(|(_, record)| (game, record)).ok_or(Refusal::NotYourTurn)
    }

    fn move_of(&self, actor: Actor, who: Who, text: &str) -> Result<Event, Refusal> {
        let (game, record) = self.turn_of(actor, who)?;
        Ok(Event::Moved(game, legal(record, text)?))
    }

    fn checked(&self, answer: &Answer) -> Result<Answer, Refusal> {
        let claims = self.question().ok_or(Refusal::Stale)?.wants_claims();
        let text = within(answer.text.trim(), limits::TEXT)?;
        let about = within(if claims { answer.about.trim() } else { "" }, limits::TEXT)?;
        let readable = if claims { Rule::read(&text, &about).is_ok() } else { !text.is_empty() };
        require(readable, Refusal::Invalid).map(|()| Answer { text, about })
    }

    fn starting(&self, activity: Activity, now: u64) -> Decision {
        let may_stand_in = |who: &Who| *who == Who::Teacher || who.level().is_some();
        let is_sound = match &activity {
            Activity::Gather | Activity::Learn => return Ok(vec![Event::Started(activity)]),
            Activity::Pairs { odd: who, .. } | Activity::Vote { against: who, .. } => {
                may_stand_in(who)
            }
            Activity::Question { prompt: Prompt::Ready(number), .. } => {
                (1..=Prompt::READY).contains(number)
            }
            Activity::Question { prompt: Prompt::Own(text), .. } => {
                !within(text, limits::TEXT)?.trim().is_empty()
            }
        };
        let setup = activity.setup().filter(|setup| is_sound && fits_app(setup).is_ok());
        let same_game = setup.ok_or(Refusal::Invalid)? == self.setup;
        let last_question = self.questions.last().filter(|last| last.asked == activity);
        Ok(match (&self.activity, &activity) {
            _ if last_question.is_some_and(|last| now < last.asked_at + SAME_LESSON_MS) => {
                vec![Event::Resumed]
            }
            (Activity::Pairs { .. }, Activity::Pairs { .. }) if same_game => {
                vec![Event::Adjusted(activity)]
            }
            (_, &Activity::Vote { against, .. }) => {
                vec![Event::Started(activity), Event::Began([Who::Class, against])]
            }
            _ => vec![Event::Started(activity)],
        })
    }
}

fn learned(seat: u8, step: String, progress: StepProgress, words: &str) -> Result<Event, Refusal> {
    let stages = Step::named(&step).ok_or(Refusal::Invalid)?.stages.len();
    require(usize::from(progress.stage) < stages, Refusal::Invalid)?;
    Ok(Event::Learned { seat, step, progress, words: within(words, Pupil::LONGEST_WORDS)? })
}

/// The move as the engine writes it, so that equal votes are counted together.
fn legal(record: &Record, text: &str) -> Result<String, Refusal> {
    let position = record.position();
    let chosen = position.read_move(text).ok().filter(|chosen| position.play(chosen).is_ok());
    chosen.map(|chosen| position.write_move(&chosen).to_string()).ok_or(Refusal::Invalid)
}

pub(super) fn within(text: &str, most: usize) -> Result<String, Refusal> {
    require(text.chars().count() <= most, Refusal::TooLong).map(|()| text.to_owned())
}

pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
