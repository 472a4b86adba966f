//! Limits on how fast things may come.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use nimlab_class::Refusal;

/// `burst` at once, and then one in every `gap`.
#[derive(Clone, Copy)]
pub struct Rate {
    gap: Duration,
    burst: u32,
}

/// Commands and polls from one seat, teacher or projector.
pub const MESSAGES: Rate = Rate { gap: Duration::from_millis(50), burst: 200 };
/// Wrong codes from one address: several for each pupil in a room, before anyone waits.
const GUESSES: Rate = Rate { gap: Duration::from_millis(250), burst: 200 };
const LONGEST_GUESS_WAIT: Duration = Duration::from_secs(10);

/// The time by which all that has been let through would have been due.
pub struct Pace(Instant);

impl Default for Pace {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl Pace {
    /// Books a turn and says how long to wait for it, unless that would be over `patience`.
    pub fn book(&mut self, rate: Rate, patience: Duration) -> Result<Duration, Refusal> {
        let now = Instant::now();
        let due = self.0.max(now) + rate.gap;
        let wait = (due - now).saturating_sub(rate.gap * rate.burst);
        if wait > patience {
            return Err(Refusal::TooFast);
        }
        self.0 = due;
        Ok(wait)
    }

    pub fn is_rested(&self) -> bool {
        self.0 <= Instant::now()
    }
}

/// Slows the guessing of codes. Right codes wait in the same line, so that a quick answer tells
/// nothing, but they are not counted.
#[derive(Default)]
pub struct Guesses(Mutex<HashMap<IpAddr, Pace>>);

impl Guesses {
    pub async fn wait(&self, from: IpAddr) -> Result<(), Refusal> {
        let wait = {
            let mut paces = self.paces();
            if paces.len() == paces.capacity() {
                paces.retain(|_, pace| !pace.is_rested());
            }
            paces.entry(from).or_default().book(GUESSES, LONGEST_GUESS_WAIT)?
        };
        if !wait.is_zero() {
            tokio::time::sleep(wait).await;
        }
        Ok(())
    }

    pub fn was_right(&self, from: IpAddr) {
        self.paces().entry(from).and_modify(|pace| pace.0 -= GUESSES.gap);
    }

    fn paces(&self) -> MutexGuard<'_, HashMap<IpAddr, Pace>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
