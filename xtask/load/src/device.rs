//! A pupil's and a teacher's WebSocket.

use std::{
    cell::RefCell,
    collections::HashMap,
    hash::{BuildHasher, RandomState},
    rc::Rc,
    sync::LazyLock,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use futures_util::{SinkExt, StreamExt};
use nimlab_class::{Activity, Command, Order, Pass, Refusal, Secret, Update, Who};
use nimlab_engine::{Game, Record};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config, tungstenite::protocol::WebSocketConfig,
};

const TURN: Duration = Duration::from_secs(2);
const HEARTBEAT: Duration = Duration::from_secs(10);

type Socket = WebSocketStream<TcpStream>;

#[derive(Default)]
pub struct Scores {
    /// When each move that its partner has not heard of was sent, by class, game and move.
    pub untold: HashMap<(usize, usize, usize), Instant>,
    pub told: usize,
    pub timed_from: Option<Instant>,
    pub delays: Vec<Duration>,
    pub stopped: bool,
}

pub async fn connect(address: &str, secret: Secret) -> Result<Socket> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    let small = WebSocketConfig::default().read_buffer_size(1024);
    let (mut socket, _) =
        client_async_with_config(format!("ws://{address}/socket"), stream, Some(small)).await?;
    socket.send(serde_json::to_string(&Pass::Secret(secret))?.into()).await?;
    Ok(socket)
}

fn order(version: u64, command: Command) -> Result<String> {
    Ok(serde_json::to_string(&Order { id: rand::random::<u64>() >> 11, version, command })?)
}

/// Starts pairs, and then watches every board.
pub async fn teacher(mut socket: Socket) -> Result<()> {
    let pairs =
        Activity::Pairs { setup: "board=3-4-5".into(), odd: Who::Computer(1), chart: false };
    socket.send(order(0, Command::Start(pairs))?.into()).await?;
    let mut heartbeat = tokio::time::interval(HEARTBEAT);
    loop {
        tokio::select! {
            message = socket.next() => drop(message.context("closed")??),
            _ = heartbeat.tick() => socket.send("".into()).await?,
        }
    }
}

/// The next beat of a pair's own two-second clock, so that the school's moves are evenly spread.
fn next_beat(pair: (usize, Option<u8>)) -> Instant {
    static CLOCK: LazyLock<(Instant, RandomState)> =
        LazyLock::new(|| (Instant::now(), RandomState::new()));
    let (turn, now) = (TURN.as_micros() as u64, Instant::now());
    let into_turn = ((now - CLOCK.0).as_micros() as u64 + CLOCK.1.hash_one(pair) % turn) % turn;
    now + Duration::from_micros(turn - into_turn)
}

pub async fn pupil(mut socket: Socket, class: usize, scores: Rc<RefCell<Scores>>) -> Result<()> {
    let (mut due, mut planned, mut version) = (Instant::now() + HEARTBEAT, None, 0);
    loop {
        let message = tokio::select! {
            message = socket.next() => message.context("closed")??,
            () = sleep_until(due) => {
                let playing = !scores.borrow().stopped;
                let (name, text) = planned.take().filter(|_| playing).unwrap_or((None, String::new()));
                scores.borrow_mut().untold.extend(name.map(|name| (name, Instant::now())));
                socket.send(text.into()).await?;
                due = Instant::now() + HEARTBEAT;
                continue;
            }
        };
        if message.is_empty() {
            continue;
        }
        let update: Result<Update, Refusal> = serde_json::from_str(message.to_text()?)?;
        let Update { view, reply } = update.map_err(|refusal| anyhow!("{refusal:?}"))?;
        ensure!(reply.is_none_or(|reply| reply.refused.is_none()), "{reply:?}");
        let is_news = std::mem::replace(&mut version, view.version) != view.version;
        let Some((game, players)) =
            view.game.as_ref().filter(|_| is_news).and_then(|game| Some((game, game.players?)))
        else {
            continue;
        };

        let record: Record = game.record.parse()?;
        let (moves, position) = (record.moves_made(), record.position());
        let is_mover = players[moves % 2] == Who::Seat(view.seats[0].number);
        let scores = &mut *scores.borrow_mut();
        if is_mover && let Some(sent) = scores.untold.remove(&(class, game.number, moves)) {
            scores.told += 1;
            scores
                .delays
                .extend(scores.timed_from.filter(|&from| sent >= from).map(|_| sent.elapsed()));
        }
        match position.random_move(&mut rand::rng()) {
            None => {
                (due, planned) = (
                    Instant::now(),
                    Some((None, order(version, Command::Next { computer: false })?)),
                )
            }
            Some(chosen) if is_mover => {
                let name = players.iter().all(|who| who.seat().is_some()).then_some((
                    class,
                    game.number,
                    moves + 1,
                ));
                let chosen = Command::Move(position.write_move(&chosen).to_string());
                (due, planned) =
                    (next_beat((class, players[0].seat())), Some((name, order(version, chosen)?)));
            }
            Some(_) => {}
        }
    }
}
