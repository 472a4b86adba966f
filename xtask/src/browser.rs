//! What the browser tests and benchmarks need: Node, their npm packages and Chromium.

use std::{env, path::PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Cmd, Shell, cmd};

const CHROMIUMS: &[&str] = &[
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

pub struct Browser<'a> {
    shell: &'a Shell,
    npm: PathBuf,
    chromium: PathBuf,
}

impl<'a> Browser<'a> {
    /// Finds everything, and installs what is missing or says how to.
    pub fn prepare(shell: &'a Shell) -> Result<Self> {
        let npm =
            find_or_install(shell, &["npm"], &["nodejs", "npm"], "Install Node.js 20 or later.")?;
        let chromium = match env::var_os("CHROMIUM") {
            Some(path) => path.into(),
            None => find_or_install(
                shell,
                CHROMIUMS,
                &["chromium"],
                "Install Chromium or Chrome, or set CHROMIUM to its path.",
            )?,
        };
        let (lock, installed) = ("e2e/package-lock.json", "e2e/node_modules/installed-lock.json");
        if shell.read_file(installed).ok() != Some(shell.read_file(lock)?) {
            cmd!(shell, "{npm} --prefix e2e ci --no-audit --no-fund").run()?;
            shell.copy_file(lock, installed)?;
        }
        Ok(Self { shell, npm, chromium })
    }

    /// One of the scripts in `e2e/package.json`.
    pub fn script(&self, name: &str) -> Cmd<'a> {
        let npm = &self.npm;
        cmd!(self.shell, "{npm} --prefix e2e run --silent {name}").env("CHROMIUM", &self.chromium)
    }
}

fn find_or_install(
    shell: &Shell,
    programs: &[&str],
    packages: &[&str],
    without_apt: &str,
) -> Result<PathBuf> {
    let find = || programs.iter().find_map(|program| which::which(program).ok());
    if let Some(found) = find() {
        return Ok(found);
    }
    let missing = format!("The browser tests need {}.", programs[0]);
    if which::which("apt-get").is_err() {
        bail!("{missing} {without_apt}");
    }
    if cmd!(shell, "id -u").read()? != "0" {
        bail!(
            "{missing} Run: sudo apt-get update && sudo apt-get install -y {}",
            packages.join(" ")
        );
    }
    cmd!(shell, "apt-get update -qq").run()?;
    cmd!(shell, "apt-get install -y -qq {packages...}")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()?;
    find().context(missing)
}
