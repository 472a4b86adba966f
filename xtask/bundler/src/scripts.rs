//! The page's scripts and styles, joined and minified by esbuild.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

/// The oldest browsers that the manual promises.
const BROWSERS: &str = "--target=chrome108,firefox126,safari16.4";

/// A script with no imports, and the wasm that it runs.
pub struct Script {
    pub js: String,
    pub wasm: Vec<u8>,
}

impl Script {
    /// `entry` imports the bindings of `wasm` as `bindings`.
    pub fn bundle(entry: &Path, wasm: &Path) -> Result<Self> {
        let folder = std::path::absolute(wasm.with_extension("bindings"))?;
        Bindgen::new()
            .input_path(wasm)
            .out_name("bindings")
            .web(true)?
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&folder)?;
        // `start.js` makes two instances from one set of imports, which the bindings keep private.
        let exports = "export { __wbg_get_imports as imports, __wbg_finalize_init as run };";
        let bindings = folder.join("bindings.js");
        fs::write(&bindings, fs::read_to_string(&bindings)? + exports)?;
        let alias = format!("--alias:bindings={}", bindings.display());
        Ok(Self {
            js: esbuild(entry, &[&alias, "--format=iife", r#"--banner:js="use strict";"#])?,
            wasm: fs::read(folder.join("bindings_bg.wasm"))?,
        })
    }
}

pub fn esbuild(entry: &Path, flags: &[&str]) -> Result<String> {
    output_of(
        Command::new(if cfg!(windows) { "npx.cmd" } else { "npx" })
            .args(["--prefix", env!("CARGO_MANIFEST_DIR"), "--no", "--", "esbuild"])
            .arg(entry)
            .args(["--bundle", "--minify", "--log-level=warning", BROWSERS])
            .args(flags),
    )
}

/// What `command` prints. A warning counts as a failure.
pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command
        .output()
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    ensure!(
        output.status.success() && output.stderr.is_empty(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}
