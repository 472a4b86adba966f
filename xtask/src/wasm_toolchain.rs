//! Finds a Rust toolchain that can build for the browser.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// For machines whose own toolchain cannot be given the target.
const CONDA_RUST: &str = "1.96.0";

/// The folder to put first on `PATH`, or `None` if the usual toolchain will do.
pub fn find_or_install(shell: &Shell) -> Result<Option<PathBuf>> {
    if Path::new(&cmd!(shell, "rustc --print target-libdir --target {TARGET}").read()?).exists() {
        return Ok(None);
    }
    let prefix = shell.current_dir().join("target/wasm-toolchain");
    if !prefix.join("lib/rustlib").join(TARGET).exists() {
        if cmd!(shell, "rustup target add {TARGET}").ignore_stderr().run().is_ok() {
            return Ok(None);
        }
        if which::which("micromamba").is_err() {
            bail!("Bundling needs Rust's browser target. Run: rustup target add {TARGET}");
        }
        cmd!(shell, "micromamba create -q -y -p {prefix} -c conda-forge rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST}").run()?;
    }
    Ok(Some(prefix.join("bin")))
}
