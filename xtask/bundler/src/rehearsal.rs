//! Finds the functions that the first screen runs, by having `rehearse.js` open it.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use anyhow::Result;

use crate::{scripts::output_of, split::Program};

/// Their places among the bodies of `app`. `files` are the page's other parts, by their names in
/// `rehearse.js`, and all of them are written to `folder`.
pub fn first_functions(
    app: &Program,
    files: &[(String, String)],
    folder: &Path,
) -> Result<BTreeSet<usize>> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join("traced.wasm"), app.traced()?)?;
    files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("rehearse.js");
    let places = output_of(Command::new("node").arg(script).arg(folder))?;
    Ok(places.split_whitespace().map(str::parse).collect::<Result<_, _>>()?)
}
