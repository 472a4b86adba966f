use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{browser::Browser, bundle, tools};

pub fn run(shell: &Shell) -> Result<()> {
    // First, so that a machine that lacks something hears of it at once.
    let browser = Browser::prepare(shell)?;
    let (browser_tests, actionlint) = (browser.tests()?, tools::from_conda(shell, "actionlint")?);
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "{actionlint} .github/workflows/ci.yml").run()?;
    bundle::refresh(shell)?;
    bundle::check_size(shell)?;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets --all-features -- -D warnings")
        .run()?;
    let untested =
        ["bundler", "load", "unpacker", "xtask"].map(|package| format!("--exclude={package}"));
    cmd!(shell, "cargo test --locked --workspace {untested...}").run()?;
    browser.script("lint").run()?;
    Ok(browser_tests.run()?)
}
