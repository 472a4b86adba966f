//! The class server. It authenticates, stores and delivers; `nimlab-class` decides.
//!
//! One thread does the networking. Another, the hall, owns every class and the database.

mod gate;
mod hall;
mod pace;
mod reach;
mod room;
mod routes;
mod socket;
mod store;

use std::{
    io,
    net::{SocketAddr, TcpListener},
    sync::mpsc,
    time::{SystemTime, UNIX_EPOCH},
};

use axum::serve::ListenerExt;
use hall::{Hall, Task};
use nimlab_class::Secret;
pub use reach::Reach;
use store::Classes;
pub use store::{Store, StoreError};
use tokio::signal;

use crate::failure::Failure;

pub struct Settings {
    /// The secret in the start link.
    pub key: Secret,
    pub reach: Reach,
    pub keep_days: Option<u32>,
}

/// Serves until Ctrl-C or a request to terminate. `ready` is called once those are listened for.
pub fn run(
    listener: TcpListener,
    store: Store,
    classes: Classes,
    settings: Settings,
    ready: impl FnOnce() -> io::Result<()>,
) -> Result<(), Failure> {
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false)
        .init();
    // Each pupil is an open socket, and the usual allowance is 1,024 or fewer.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "the limit on open files stays as it is");
    }

    let (tasks, queue) = mpsc::channel();
    let routes = routes::all(tasks.clone(), settings.reach.public.clone());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
            // This fails only on a connection that is already closed.
            let _ = stream.set_nodelay(true);
        });
        let service = routes.into_make_service_with_connect_info::<SocketAddr>();
        tokio::spawn(axum::serve(listener, service).into_future());
        let stop = stop_signal()?;
        ready()?;
        tokio::spawn(async move {
            stop.await;
            tasks.send(Task::Stop)
        });
        let hall =
            tokio::task::spawn_blocking(move || Hall::new(store, classes, settings).run(&queue));
        hall.await.map_err(io::Error::other)?.map_err(io::Error::other)?;
        tracing::info!("stopped");
        Ok(())
    })
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = signal::unix::signal(signal::unix::SignalKind::interrupt())?;
    let mut terminate = signal::unix::signal(signal::unix::SignalKind::terminate())?;
    Ok(async move {
        _ = tokio::select! { heard = interrupt.recv() => heard, heard = terminate.recv() => heard }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

/// Milliseconds since 1970.
fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}

fn new_secret() -> Secret {
    Secret::from_random(rand::random())
}
