//! The project's chores: `cargo xtask test`, `bundle`, `bench`, `dist` and `site`.

mod bench;
mod browser;
mod bundle;
mod dist;
mod test;
mod tools;
mod wasm_toolchain;

use std::{path::Path, process::ExitCode};

use clap::Parser;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every check, installing what is missing
    Test,
    /// Rebuild crates/nimlab/app/nimlab.html
    Bundle,
    /// Write this platform's archive to target/dist
    Dist,
    /// Write the files for a static web host to target/site
    Site,
    /// Time every feature, and fail if a target is missed
    Bench {
        /// The interfaces to time [default: all]
        parts: Vec<bench::Part>,
        #[command(flatten)]
        load: bench::Load,
    },
}

fn main() -> ExitCode {
    run(Task::parse()).map_or_else(
        |error| {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(task: Task) -> anyhow::Result<()> {
    let shell = &Shell::new()?;
    shell.change_dir(
        Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies in the workspace"),
    );
    match task {
        Task::Test => test::run(shell),
        Task::Dist => dist::archive(shell),
        Task::Site => dist::site(shell),
        Task::Bundle => bundle::build(shell),
        Task::Bench { parts, load } => bench::run(shell, &parts, &load),
    }
}
