use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use nimlab_teach::{Words, phrase};

use crate::{
    APP,
    args::Export,
    failure::{Failure, tell},
};

/// Every version of the app has this near its top.
const MARK: &str = r#"<meta name="generator" content="nimlab"#;

pub fn run(args: &Export, words: &Words) -> Result<(), Failure> {
    if args.file == Path::new("-") {
        return Ok(io::stdout().write_all(APP.as_bytes())?);
    }
    let path = if args.file.is_dir() { args.file.join("nimlab.html") } else { args.file.clone() };
    let file = &path.display().to_string();
    let failed = |error: io::Error| {
        Failure::Other(phrase!("export-failed", file = file, cause = error.to_string()))
    };
    if !args.force && path.is_file() && holds_something_else(&path).map_err(failed)? {
        return Err(phrase!("export-exists", file = file).into());
    }
    fs::write(&path, APP).map_err(failed)?;
    tell(&words.say(&phrase!("export-done", file = file)));
    Ok(())
}

fn holds_something_else(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(1024).read_to_end(&mut start)?;
    Ok(!start.is_empty() && !String::from_utf8_lossy(&start).contains(MARK))
}
