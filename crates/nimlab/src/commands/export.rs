use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use nimlab_words::{Words, phrase};

use crate::{
    APP,
    args::Export,
    failure::{Failure, tell},
    site,
};

/// Every version of the app has this near its top.
const MARK: &str = r#"<meta name="generator" content="nimlab"#;

pub fn run(args: &Export, words: &Words) -> Result<(), Failure> {
    if args.file == Path::new("-") && !args.site {
        return Ok(io::stdout().write_all(APP.as_bytes())?);
    }
    let path = match (args.site, args.file.is_dir()) {
        (true, _) => args.file.join("index.html"),
        (false, true) => args.file.join("nimlab.html"),
        (false, false) => args.file.clone(),
    };
    let name = |path: &Path| path.display().to_string();
    let failed = |error: io::Error| {
        Failure::Other(phrase!("export-failed", file = name(&path), cause = error.to_string()))
    };
    let companions = if args.site { site::companions() } else { Vec::new() };
    let companions: Vec<_> =
        companions.into_iter().map(|file| (args.file.join(file.name), file.bytes)).collect();
    // Companions count as ours only beside a copy of the app.
    let someones = match path.is_file() {
        true => holds_something_else(&path).map_err(failed)?.then_some(&path),
        false => companions.iter().map(|(path, _)| path).find(|path| path.exists()),
    };
    if let Some(someones) = someones.filter(|_| !args.force) {
        return Err(phrase!("export-exists", file = name(someones)).into());
    }
    if args.site {
        fs::create_dir_all(&args.file)
            .and_then(|()| fs::write(&path, site::index("")))
            .map_err(failed)?;
        companions.iter().try_for_each(|(path, bytes)| fs::write(path, bytes)).map_err(failed)?;
        tell(&words.say(&phrase!("export-site-done", folder = name(&args.file))));
    } else {
        fs::write(&path, APP).map_err(failed)?;
        tell(&words.say(&phrase!("export-done", file = name(&path))));
    }
    Ok(())
}

fn holds_something_else(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?.take(1024).read_to_end(&mut start)?;
    Ok(!start.is_empty() && !String::from_utf8_lossy(&start).contains(MARK))
}
