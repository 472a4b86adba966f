use std::env;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::{browser::Browser, bundle};

pub fn run(shell: &Shell) -> Result<()> {
    // First, so that a machine that lacks something hears of it at once.
    let browser = Browser::prepare(shell)?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    if !bundle::is_fresh(shell)? {
        if env::var("CI").is_ok_and(|ci| ci == "true") {
            bail!("{} is stale. Run `cargo xtask bundle` and commit it.", bundle::FILE);
        }
        bundle::build(shell)?;
    }
    bundle::check_size(shell)?;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    cmd!(shell, "cargo test --locked --workspace --exclude bundler --exclude load --exclude unpacker --exclude xtask").run()?;
    browser.script("lint").run()?;
    Ok(browser.script("test").run()?)
}
