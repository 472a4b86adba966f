//! `nimlab values` beside `ogsolve`, which is GPL and so is only ever run as a separate process.

use std::{
    env,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::{
    Report,
    commands::{E18, build, time},
};

const PEER_VERSION: &str = "0.0.7";
const SPARSE_METHODS: [&str; 4] = ["rc2", "rc", "rc2s", "rcs"];
/// Methods are tried on this share of the rows.
const TRIAL: u64 = 8;
const RUNS: usize = 3;

/// The least speed-up on every game with one thread and with two, and on average with two.
const LEAST: [f64; 2] = [2.5, 4.0];
const LEAST_MEAN: f64 = 8.0;

const TUNED: &[(&str, u64)] = &[
    ("0.6", 2_000_000),
    ("0.161", 5_000_000),
    ("0.007", 200_000),
    ("0.376", 1_000_000),
    ("0.354", 21_000_000),
    ("0.106", 50_000_000),
    ("0.217", 6_400_000),
    ("0.215", 12_800_000),
];

/// Drawn after tuning, by the rule in `docs/values.md`.
const UNTUNED: &[(&str, u64)] = &[
    // Sparse.
    ("0.653", 800_000),
    ("0.445", 800_000),
    ("0.436", 800_000),
    // Sparse only with the row's parity.
    ("0.325", 6_400_000),
    ("0.204", 800_000),
    // Dense.
    ("0.346", 100_000),
    ("0.345", 100_000),
    ("0.605", 100_000),
];

/// Code, first repeating row, and period.
const PERIODS: &[(&str, u64, u64)] = &[
    ("0.77", 71, 12),
    ("0.137", 52, 34),
    ("0.127", 46_578, 4),
    ("0.16", 105_351, 149_459),
    ("0.56", 326_640, 144),
    ("0.354", 10_061_916, 1180),
];

pub fn run(shell: &Shell, report: &mut Report) -> Result<()> {
    let nimlab = &build(shell)?;
    let peer = &Peer::install(shell)?;
    // These come first: a child's peak memory cannot read lower than this process's own.
    time_periods(shell, nimlab, report)?;
    time_others(nimlab, report)?;
    race(nimlab, peer, report)
}

fn race(nimlab: &Path, peer: &Peer, report: &mut Report) -> Result<()> {
    println!("\n| Game | Rows to | Tuned on | `ogsolve` | One thread | Two threads |");
    println!("|---|---|---|---|---|---|");
    let mut logs = [0.0; 2];
    for game @ &(code, last) in TUNED.iter().chain(UNTUNED) {
        let (method, theirs) = peer.best(code, last)?;
        let tuned = if TUNED.contains(game) { "yes" } else { "no" };
        print!("| {code} | {last} | {tuned} | {theirs:.2} s, `{method}` |");
        for (index, least) in LEAST.into_iter().enumerate() {
            let args = format!("values --octal {code} --to {last} --threads {}", index + 1);
            let ours = time(nimlab, &format!("{args} --json"), None, 0, RUNS)?.ms / 1000.0;
            let gain = theirs / ours;
            logs[index] += gain.ln();
            print!(" {ours:.2} s, {gain:.1}×{} |", judge(report, &args, gain >= least));
        }
        println!();
        compare(nimlab, peer, code, last, method)?;
    }
    let [one, two] = logs.map(|sum| (sum / (TUNED.len() + UNTUNED.len()) as f64).exp());
    let verdict = judge(report, "the mean speed-up", two >= LEAST_MEAN);
    println!("| Geometric mean | | | | {one:.1}× | {two:.1}×{verdict} |");
    Ok(())
}

fn judge(report: &mut Report, name: &str, met: bool) -> &'static str {
    report.missed.extend((!met).then(|| name.to_owned()));
    if met { "" } else { " MISSED" }
}

/// Fails unless one thread and two both list the very values that the peer does.
fn compare(nimlab: &Path, peer: &Peer, code: &str, last: u64, method: &str) -> Result<()> {
    let mut peer = peer.command(code, last, method).arg("-p").stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(peer.stdout.take().context("ogsolve has no output")?).lines();
    let listed = lines
        .find_map(|line| Some(line.ok()?.strip_prefix(" nimbers: ")?.replace(' ', "\n")))
        .context("ogsolve listed no values")?;
    lines.for_each(drop);
    ensure!(peer.wait()?.success(), "ogsolve failed on {code}");
    for threads in ["1", "2"] {
        let args = ["--octal", code, "--to", &last.to_string(), "--threads", threads];
        let ours = Command::new(nimlab).args(["values", "--list"]).args(args).output()?;
        ensure!(
            ours.status.success() && ours.stdout.trim_ascii() == listed.trim().as_bytes(),
            "the values of {code} on {threads} threads differ from ogsolve's"
        );
    }
    Ok(())
}

fn time_periods(shell: &Shell, nimlab: &Path, report: &mut Report) -> Result<()> {
    for &(code, start, length) in PERIODS {
        let args = format!("values --octal {code} --to {E18} --json");
        let answer = cmd!(shell, "{nimlab}").args(args.split(' ')).read()?;
        let period = format!(r#""period":{{"start":{start},"length":{length}}}"#);
        ensure!(answer.contains(&period), "{code} has the wrong period: {answer}");
        let name = format!("{code} to 10^18, with period {length} from row {start}");
        report.add(
            &name,
            time(nimlab, &args, None, 0, RUNS)?.ms,
            "ms",
            (code == "0.77").then_some(20.0),
        );
    }
    Ok(())
}

fn time_others(nimlab: &Path, report: &mut Report) -> Result<()> {
    let scattered: Vec<String> = (1..=1000).map(|n: u64| (n.pow(3) % 10_007).to_string()).collect();
    let scattered = format!("--take {} --json", scattered.join(";"));
    let cases = [
        // A tenth of the 10.8 s that the `cgt` crate takes.
        ("Squares to 1,000,000", "--take squares --json", 1_000_000, Some(1080.0)),
        ("The same on one thread", "--take squares --json --threads 1", 1_000_000, Some(1080.0)),
        ("1,000 scattered takes to 1,000,000", &scattered, 1_000_000, None),
        ("Takes 1-20000,50000-90000 to 10^18", "--take 1-20000;50000-90000 --json", E18, None),
        ("Takes 5,19,80,94,99 to 100,000,000", "--take 5,19,80,94,99 --json", 100_000_000, None),
        ("Grundy's game to 10,000,000", "--game grundy --json", 10_000_000, None),
        ("`--list`, Kayles to 100,000,000", "--game kayles --list", 100_000_000, None),
        ("`--list`, 0.106 to 100,000,000", "--octal 0.106 --list", 100_000_000, None),
    ];
    for (name, args, last, most_ms) in cases {
        let timing = time(nimlab, &format!("values {args} --to {last}"), None, 0, RUNS)?;
        report.add(name, timing.ms, "ms", most_ms);
        if last == 100_000_000 && !args.contains("kayles") {
            report.add("its peak memory", timing.mb, "MB", Some(2.0 * last as f64 / 1e6 + 100.0));
        }
    }
    Ok(())
}

struct Peer(PathBuf);

impl Peer {
    fn install(shell: &Shell) -> Result<Self> {
        let root = shell.current_dir().join("target/ogsolve");
        let binary = root.join(format!("bin/ogsolve{}", env::consts::EXE_SUFFIX));
        if !binary.exists() {
            cmd!(
                shell,
                "cargo install --quiet --locked ogsolve --version {PEER_VERSION} --root {root}"
            )
            .env("RUSTFLAGS", "-C target-cpu=native")
            .run()?;
        }
        Ok(Self(binary))
    }

    fn command(&self, code: &str, last: u64, method: &str) -> Command {
        let mut command = Command::new(&self.0);
        command.args([code, "-n", &last.to_string(), "-m", method]);
        command
    }

    /// Its fastest method, with the seconds that it takes.
    ///
    /// A trial on fewer rows picks one of the sparse-space methods. The naive method is quadratic,
    /// so a trial flatters it: unless it loses even there, both then run on all the rows.
    fn best(&self, code: &str, last: u64) -> Result<(&'static str, f64)> {
        let (sparse, seconds) = self.fastest(code, last / TRIAL, &SPARSE_METHODS)?;
        let finalists = match self.time(code, last / TRIAL, "naive", 1.5 * seconds)? {
            Some(_) => &["naive", sparse][..],
            None => &[sparse],
        };
        self.fastest(code, last, finalists)
    }

    fn fastest(
        &self,
        code: &str,
        last: u64,
        methods: &[&'static str],
    ) -> Result<(&'static str, f64)> {
        let mut best = ("", f64::INFINITY);
        for &method in methods {
            best = self.time(code, last, method, best.1)?.map_or(best, |seconds| (method, seconds));
        }
        Ok(best)
    }

    /// The seconds that a run takes, or `None` if it is ended for taking more than `most`.
    fn time(&self, code: &str, last: u64, method: &str, most: f64) -> Result<Option<f64>> {
        let start = Instant::now();
        let mut child = self.command(code, last, method).stdout(Stdio::null()).spawn()?;
        while start.elapsed().as_secs_f64() < most {
            if let Some(status) = child.try_wait()? {
                ensure!(status.success(), "ogsolve failed on {code}");
                return Ok(Some(start.elapsed().as_secs_f64()));
            }
            thread::sleep(Duration::from_millis(2));
        }
        child.kill()?;
        child.wait()?;
        Ok(None)
    }
}
