//! Times every feature through each interface, and fails if a target is missed.

mod class;
mod commands;
mod values;

use anyhow::{Context, Result, ensure};
pub use class::Load;
use xshell::{Shell, cmd};

use crate::{browser::Browser, bundle};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    Library,
    Class,
    Commands,
    Browser,
    Values,
    Quiz,
    Crowns,
}

pub fn run(shell: &Shell, parts: &[Part], load: &Load) -> Result<()> {
    let wanted = |part| parts.is_empty() || parts.contains(&part);
    bundle::refresh(shell)?;
    let mut report = Report::default();
    if wanted(Part::Library) {
        cmd!(shell, "cargo bench --quiet --package nimlab-engine --package nimlab-class --bench solving --bench lesson").run()?;
    }
    if wanted(Part::Commands) {
        commands::run(shell, &mut report)?;
    }
    if wanted(Part::Values) {
        values::run(shell, &mut report)?;
    }
    for (part, name) in [(Part::Quiz, "quiz"), (Part::Crowns, "crowns")] {
        if wanted(part) {
            // It prints its own table, and fails if it misses a target.
            let outcome =
                cmd!(shell, "cargo bench --quiet --package nimlab-lessons --bench {name}").run();
            report.missed.extend(outcome.err().map(|_| format!("the simulated pupils' {name}")));
        }
    }
    if wanted(Part::Browser) {
        let kilobytes = |bytes: usize| bytes as f64 / 1000.0;
        report.add(
            "Size of nimlab.html",
            kilobytes(shell.read_binary_file(bundle::FILE)?.len()),
            "KB",
            Some(kilobytes(bundle::MOST_BYTES)),
        );
        for line in Browser::prepare(shell)?
            .script("bench")
            .env("NIMLAB", commands::build(shell)?)
            .read()?
            .lines()
        {
            let mut fields = line.split('\t');
            let (name, ms) =
                fields.next().zip(fields.next()).context("a line from bench.js has no time")?;
            report.add(name, ms.parse()?, "ms", fields.next().and_then(|most| most.parse().ok()));
        }
    }
    if wanted(Part::Class) {
        class::run(shell, load, &mut report)?;
    }
    ensure!(report.missed.is_empty(), "targets missed: {}", report.missed.join("; "));
    Ok(())
}

#[derive(Default)]
struct Report {
    missed: Vec<String>,
}

impl Report {
    /// Prints a row of a Markdown table.
    fn add(&mut self, name: &str, measured: f64, unit: &str, most: Option<f64>) {
        let missed = most.is_some_and(|most| !(0.0..=most).contains(&measured));
        let target = most.map_or(String::new(), |most| format!("{most} {unit}"));
        let digits = usize::from(measured < 10.0);
        println!(
            "| {name} | {measured:.digits$} {unit} | {target}{} |",
            if missed { " MISSED" } else { "" }
        );
        self.missed.extend(missed.then(|| name.to_owned()));
    }
}
