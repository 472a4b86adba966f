//! Usage: `load NIMLAB PUPILS SECONDS`. Prints one line of JSON.
//!
//! Each class has 30 pupils and a teacher, each with a WebSocket, and each pair moves every two
//! seconds. At the end the server is killed, and its database must hold every move that was seen.

mod device;
mod school;

use std::{cell::RefCell, env, rc::Rc, time::Duration};

use anyhow::{Result, bail, ensure};
use device::Scores;
use school::Server;
use tokio::{
    task::{JoinSet, LocalSet},
    time::{Instant, sleep, sleep_until},
};

const WARM_UP: Duration = Duration::from_secs(4);
/// A move that its partner has not been told of by then counts as lost.
const DRAIN: Duration = Duration::from_secs(2);

fn main() -> Result<()> {
    let [_, nimlab, pupils, seconds] = &env::args().collect::<Vec<_>>()[..] else {
        bail!("expected three arguments")
    };
    let (pupils, seconds): (usize, u64) = (pupils.parse()?, seconds.parse()?);
    let files = rlimit::increase_nofile_limit(u64::MAX)?;
    ensure!(files > pupils as u64 * 11 / 10 + 200, "only {files} files may be open at once");
    // The system's temporary folder may be in memory, where a sync costs nothing.
    let folder = tempfile::TempDir::new_in("target")?;
    let start = || Server::start(nimlab, &folder.path().join("classes.sqlite"));
    let mut starts = (0..5).map(|_| Ok(start()?.start_up)).collect::<Result<Vec<_>>>()?;
    starts.sort();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let mut figures = LocalSet::new()
        .block_on(&runtime, measure(start()?, pupils.next_multiple_of(2), seconds))?;
    figures["start_ms"] = tenths(starts[2].as_secs_f64() * 1e3).into();
    figures["reopen_ms"] = tenths(start()?.start_up.as_secs_f64() * 1e3).into();
    println!("{figures}");
    Ok(())
}

fn tenths(figure: f64) -> f64 {
    (figure * 10.0).round() / 10.0
}

async fn measure(mut server: Server, pupils: usize, seconds: u64) -> Result<serde_json::Value> {
    let classes = server.enrol(pupils)?;
    let (scores, mut devices) = (Rc::new(RefCell::new(Scores::default())), JoinSet::new());
    for (number, class) in classes.iter().enumerate() {
        for &token in &class.tokens {
            let socket = device::connect(&server.address, token).await?;
            devices.spawn_local(device::pupil(socket, number, scores.clone()));
        }
    }
    for class in &classes {
        devices.spawn_local(device::teacher(device::connect(&server.address, class.secret).await?));
    }
    sleep(WARM_UP).await;

    let (start, cpu_before) = (Instant::now(), server.cpu_time()?);
    scores.borrow_mut().timed_from = Some(start);
    sleep_until(start + Duration::from_secs(seconds)).await;
    let cpu = server.cpu_time()? - cpu_before;
    scores.borrow_mut().stopped = true;
    sleep(DRAIN).await;
    if let Some(ended) = devices.try_join_next() {
        bail!("a device was cut off: {:?}", ended?);
    }
    let (peak_bytes, stored) = server.kill()?;

    let Scores { mut delays, untold, told, .. } = scores.take();
    ensure!(!delays.is_empty(), "no move was made");
    delays.sort();
    let percentile =
        |percent: usize| delays[(delays.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    Ok(serde_json::json!({
        "pupils": pupils,
        "seconds": seconds,
        "moves": delays.len(),
        "p50_ms": tenths(percentile(50)),
        "p99_ms": tenths(percentile(99)),
        "cpu_us_per_move": tenths(cpu.as_secs_f64() * 1e6 / delays.len() as f64),
        "rss_mb": tenths(peak_bytes as f64 / 1e6),
        "lost": untold.len() + told.saturating_sub(stored),
    }))
}
