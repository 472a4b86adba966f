//! What a shell and `man` need to know about the command.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use crate::{args::Args, failure::Failure};

pub fn completions(shell: Shell) -> Result<(), Failure> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "nimlab", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn man_pages(folder: &std::path::Path) -> Result<(), Failure> {
    Ok(clap_mangen::generate_to(Args::command().disable_help_subcommand(true), folder)?)
}
