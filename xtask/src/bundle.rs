//! Builds the single-file app, and knows when the committed one is stale.

use std::{collections::BTreeSet, env, path::PathBuf};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use crate::{
    tools,
    wasm_toolchain::{self, TARGET},
};

pub const FILE: &str = "crates/nimlab/app/nimlab.html";
pub const MOST_BYTES: usize = 1_800_000;

/// Moves a value of over 16 bytes with one instruction, not word by word. It saves 19 KB when packed.
const SHORT_COPIES: &str = "-Cllvm-args=-max-store-memcpy=2";

const SOURCES: &[&str] = &[
    "crates/nimlab-values/src",
    "crates/nimlab-engine/src",
    "crates/nimlab-words/src",
    "crates/nimlab-words/build.rs",
    "crates/nimlab-words/locales",
    "crates/nimlab-play/src",
    "crates/nimlab-lessons/src",
    "crates/nimlab-class/src",
    "crates/nimlab-web/src",
    "crates/nimlab-web/page",
    "xtask/bundler/src",
    "xtask/bundler/package.json",
    "xtask/bundler/rehearse.js",
    "xtask/unpacker/src",
    "xtask/src/bundle.rs",
];

pub fn build(shell: &Shell) -> Result<()> {
    let root = shell.current_dir();
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")));
    // Panic messages name source files, and no local path belongs in the app.
    let mut remaps = vec![(root.clone(), "nimlab")];
    let registries = cargo_home.context("Cargo's home is unknown")?.join("registry/src");
    remaps.extend(
        shell
            .read_dir(registries)
            .unwrap_or_default()
            .into_iter()
            .map(|registry| (registry, "crates")),
    );
    let flags: Vec<String> = remaps
        .iter()
        .map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display()))
        .collect();

    let toolchain = wasm_toolchain::find_or_install(shell)?;
    let cargo = toolchain.as_ref().map_or("cargo".into(), |bin| bin.join("cargo"));
    let path = env::join_paths(
        toolchain.into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap_or_default())),
    )?;
    let mut modules = Vec::new();
    let builds = [("nimlab-web", "web", Some(SHORT_COPIES)), ("unpacker", "unpacker", None)];
    for (package, profile, flag) in builds {
        cmd!(shell, "{cargo} rustc --package {package} --profile {profile} --target {TARGET} --target-dir target/wasm -- {flag...}")
            .env("PATH", &path)
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .run()?;
        modules.push(format!("target/wasm/{TARGET}/{profile}/{package}.wasm"));
    }
    tools::from_npm(shell, "xtask/bundler")?;
    let hash = source_hash(shell)?;
    cmd!(
        shell,
        "cargo run --quiet --package bundler -- {modules...} crates/nimlab-web/page {hash} {FILE}"
    )
    .run()?;
    check_size(shell)
}

/// Rebuilds a stale file. In CI that is an error, since the committed one is what people get.
pub fn refresh(shell: &Shell) -> Result<()> {
    if shell.read_file(FILE)?.contains(&source_hash(shell)?) {
        return Ok(());
    }
    let in_ci = env::var("CI").is_ok_and(|ci| ci == "true");
    ensure!(!in_ci, "{FILE} is stale. Run `cargo xtask bundle` and commit it.");
    build(shell)
}

pub fn check_size(shell: &Shell) -> Result<()> {
    let bytes = shell.read_binary_file(FILE)?.len();
    eprintln!("{FILE}: {} KB of at most {}", bytes.div_ceil(1000), MOST_BYTES / 1000);
    ensure!(bytes <= MOST_BYTES, "the app is too large");
    Ok(())
}

/// A hash of all that the app is built from, the same on every machine.
fn source_hash(shell: &Shell) -> Result<String> {
    let root = shell.current_dir();
    let mut hash = Sha256::new();
    for entry in
        SOURCES.iter().flat_map(|source| WalkDir::new(root.join(source)).sort_by_file_name())
    {
        let entry = entry?;
        if entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            hash.update(entry.path().strip_prefix(&root)?.to_string_lossy().replace('\\', "/"));
            hash.update(Sha256::digest(shell.read_binary_file(entry.path())?));
        }
    }
    let manifest = shell.read_file("Cargo.toml")?;
    hash.update(
        manifest.split_once("[profile.release]").context("Cargo.toml has no release profile")?.1,
    );

    let format = "{p} {f}";
    let tree = cmd!(shell, "cargo tree --quiet --package nimlab-web --package unpacker --target {TARGET} --edges normal,no-proc-macro --prefix none --format {format}").read()?;
    // A workspace crate is listed with its path, in brackets.
    let without_path = |line: &str| {
        line.split_once(" (")
            .zip(line.rsplit_once(')'))
            .map_or(line.to_owned(), |((name, _), (_, features))| format!("{name}{features}"))
    };
    tree.lines()
        .map(without_path)
        .collect::<BTreeSet<_>>()
        .iter()
        .for_each(|package| hash.update(package));
    Ok(format!("{:x}", hash.finalize()))
}
