//! The class server under load from a second process.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::Report;

/// With fewer, fewer moves share each write to disk, and the target for CPU time does not apply.
const TARGET_PUPILS: usize = 10_000;

#[derive(clap::Args)]
pub struct Load {
    /// The pupils on the class server [default: 30, then 300, then 10000]
    #[arg(long, value_name = "N")]
    pupils: Option<usize>,
    /// How long they play
    #[arg(long, value_name = "S", default_value_t = 20)]
    seconds: u64,
    /// End with the class server's figures as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(shell: &Shell, load: &Load, report: &mut Report) -> Result<()> {
    let sizes = load.pupils.map_or(vec![30, 300, TARGET_PUPILS], |pupils| vec![pupils]);
    sizes.into_iter().try_for_each(|pupils| run_with(shell, pupils, load, report))
}

fn run_with(shell: &Shell, count: usize, load: &Load, report: &mut Report) -> Result<()> {
    let nimlab = super::commands::build(shell)?;
    let (pupils, seconds) = (count.to_string(), load.seconds.to_string());
    let line =
        cmd!(shell, "cargo run --quiet --release --package load -- {nimlab} {pupils} {seconds}")
            .read()?;
    let figures: serde_json::Value = serde_json::from_str(&line)?;
    for (field, name, unit, most) in [
        ("p99_ms", "move sent to partner told, 99th percentile", "ms", Some(100.0)),
        ("cpu_us_per_move", "server CPU a move", "µs", (count >= TARGET_PUPILS).then_some(120.0)),
        ("rss_mb", "peak memory", "MB", Some(300.0)),
        ("start_ms", "starting again, before any class is made", "ms", Some(10.0)),
        ("reopen_ms", "starting again, after the kill", "ms", None),
        ("lost", "moves lost", "moves", Some(0.0)),
    ] {
        let figure = figures[field].as_f64().context("a figure is missing")?;
        report.add(&format!("Class server, {pupils} pupils: {name}"), figure, unit, most);
    }
    if load.json {
        println!("{line}");
    }
    Ok(())
}
