//! One WebSocket. It holds only the newest view, so a slow reader costs nobody else anything.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use nimlab_class::{Pass, Refusal};
use tokio::{
    sync::watch,
    time::{Instant, sleep, timeout},
};

use super::{
    gate::Peer,
    hall::{Seating, Task},
    room::Letter,
    routes::Reception,
};

/// A page sends at least an empty message every ten seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(25);
const REST_AFTER_HEARTBEAT: Duration = Duration::from_millis(100);

pub fn refused(refusal: Refusal) -> String {
    serde_json::json!({ "Err": refusal }).to_string()
}

pub async fn serve(mut stream: WebSocket, reception: Arc<Reception>, peer: Peer) {
    let Ok(Some(Ok(Message::Text(first)))) = timeout(LONGEST_SILENCE, stream.recv()).await else {
        return;
    };
    let Ok(pass) = serde_json::from_str::<Pass>(&first) else { return };
    let (outbox, letters) = watch::channel(Letter::default());
    let is_guess = matches!(pass, Pass::Projector(_));
    match reception.ask(peer, is_guess, |reply| Task::Open { pass, peer, outbox, reply }).await {
        Some(Ok(seating)) => {
            relay(&mut stream, letters, &reception, seating).await;
            // The hall is gone only when the server is stopping.
            let _ = reception.tasks.send(Task::Close(seating));
        }
        Some(Err(refusal)) => _ = send(&mut stream, refused(refusal).into()).await,
        None => {}
    }
}

/// Passes orders in and views out, until either side has had enough.
async fn relay(
    stream: &mut WebSocket,
    mut letters: watch::Receiver<Letter>,
    reception: &Reception,
    seating: Seating,
) -> Option<()> {
    let mut silence = pin!(sleep(LONGEST_SILENCE));
    let (mut orders, mut replies) = (0, 0);
    loop {
        tokio::select! {
            changed = letters.changed() => {
                changed.ok()?;
                let letter = letters.borrow_and_update().clone();
                replies = letter.replies;
                send(stream, letter.text).await?;
            }
            // One order at a time, so that no reply is overwritten and no queue grows.
            message = stream.recv(), if replies == orders => {
                silence.as_mut().reset(Instant::now() + LONGEST_SILENCE);
                match message?.ok()? {
                    Message::Text(text) if text.is_empty() => {
                        send(stream, text).await?;
                        sleep(REST_AFTER_HEARTBEAT).await;
                    }
                    Message::Text(text) => {
                        orders += 1;
                        reception.tasks.send(Task::Order(seating, serde_json::from_str(&text).ok()?)).ok()?;
                    }
                    Message::Ping(_) | Message::Pong(_) => sleep(REST_AFTER_HEARTBEAT).await,
                    Message::Binary(_) | Message::Close(_) => return None,
                }
            }
            () = &mut silence => return None,
        }
    }
}

async fn send(stream: &mut WebSocket, text: Utf8Bytes) -> Option<()> {
    timeout(LONGEST_SILENCE, stream.send(Message::Text(text))).await.ok()?.ok()
}
