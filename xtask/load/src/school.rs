//! The server under test, and its classes.

use std::{
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow};
use nimlab_class::{Listed, Refusal, Request, Secret};
use serde::de::DeserializeOwned;
use sysinfo::{Pid, ProcessesToUpdate, System};
use wait4::Wait4;

const CLASS_SIZE: usize = 30;
const CLASSES_AT_ONCE: usize = 64;

pub struct Server {
    process: Child,
    file: PathBuf,
    key: Secret,
    pub address: String,
    /// How long it took to print its link.
    pub start_up: Duration,
}

pub struct Class {
    pub secret: Secret,
    pub tokens: Vec<Secret>,
}

impl Server {
    pub fn start(nimlab: &str, file: &Path) -> Result<Self> {
        let began = Instant::now();
        let mut process = Command::new(nimlab)
            .args(["class", "--no-open", "--bind", "127.0.0.1", "--port", "0", "--data"])
            .arg(file)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let mut link = String::new();
        BufReader::new(process.stdout.take().context("no output")?).read_line(&mut link)?;
        let key = link.trim().rsplit('=').next().and_then(Secret::read).context("no start link")?;
        Ok(Self {
            process,
            file: file.into(),
            start_up: began.elapsed(),
            key,
            address: link.split('/').nth(2).context("no host")?.into(),
        })
    }

    pub fn enrol(&self, pupils: usize) -> Result<Vec<Class>> {
        let sizes: Vec<_> =
            (0..pupils).step_by(CLASS_SIZE).map(|at| CLASS_SIZE.min(pupils - at)).collect();
        let mut classes = Vec::new();
        for sizes in sizes.chunks(CLASSES_AT_ONCE) {
            thread::scope(|scope| {
                let making: Vec<_> =
                    sizes.iter().map(|&size| scope.spawn(move || self.class(size))).collect();
                making.into_iter().try_for_each(|thread| {
                    classes.push(thread.join().map_err(|_| anyhow!("enrolling panicked"))??);
                    anyhow::Ok(())
                })
            })?;
        }
        Ok(classes)
    }

    fn class(&self, size: usize) -> Result<Class> {
        let agent = ureq::Agent::config_builder().proxy(None).build().into();
        let Listed { code, secret, .. } =
            self.ask(&agent, &Request::Create { key: self.key, name: String::new() })?;
        let join = |_| {
            let token = Secret::from_random(rand::random());
            self.ask(&agent, &Request::Join { code, token, seat: None }).map(|()| token)
        };
        Ok(Class { secret, tokens: (0..size).map(join).collect::<Result<_>>()? })
    }

    fn ask<Answer: DeserializeOwned>(
        &self,
        agent: &ureq::Agent,
        request: &Request,
    ) -> Result<Answer> {
        let post =
            agent.post(format!("http://{}/api", self.address)).content_type("application/json");
        let text = post.send(serde_json::to_string(request)?)?.body_mut().read_to_string()?;
        serde_json::from_str::<Result<Answer, Refusal>>(&text)?
            .map_err(|refusal| anyhow!("{refusal:?}"))
    }

    /// User and system time so far, on all its threads.
    pub fn cpu_time(&self) -> Result<Duration> {
        let (mut system, id) = (System::new(), Pid::from_u32(self.process.id()));
        system.refresh_processes(ProcessesToUpdate::Some(&[id]), true);
        Ok(Duration::from_millis(
            system.process(id).context("the server is gone")?.accumulated_cpu_time(),
        ))
    }

    /// Kills it, and returns its peak memory and the number of moves in its database.
    pub fn kill(&mut self) -> Result<(u64, usize)> {
        self.process.kill()?;
        let peak = self.process.wait4()?.rusage.maxrss;
        let database = rusqlite::Connection::open(&self.file)?;
        let moves = "SELECT count(entry -> '$.events[0].moved') FROM entries";
        Ok((peak, database.query_row(moves, [], |row| row.get::<_, u32>(0))? as usize))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Ok(None) = self.process.try_wait() {
            let _ = self.process.kill().and_then(|()| self.process.wait());
        }
    }
}
