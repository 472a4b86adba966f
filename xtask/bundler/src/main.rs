//! Usage: `bundler APP_WASM UNPACKER_WASM PAGE_FOLDER SOURCE_HASH OUTPUT`

mod pack;
mod rehearsal;
mod scripts;
mod split;

use std::{env, fs, path::Path};

use anyhow::{Result, bail};
use base64::{Engine, prelude::BASE64_STANDARD};
use nimlab_words::{Language, Phrase, Words};
use scripts::Script;
use sha2::{Digest, Sha256};
use split::Program;

/// The files in `art` that the first screen draws from.
const FIRST_ART: [&str; 4] = ["badges.svg", "faces.svg", "icons.svg", "pieces.svg"];

fn main() -> Result<()> {
    let [_, app, unpacker, page, hash, output] = &env::args().collect::<Vec<_>>()[..] else {
        bail!("expected five arguments")
    };
    let page = Path::new(page);
    let boot = Script::bundle(&page.join("boot.js"), unpacker.as_ref())?;
    let start = Script::bundle(&page.join("start.js"), app.as_ref())?;

    let template = fs::read_to_string(page.join("index.html"))?;
    let languages = Language::ALL.map(|language| {
        let files = language.files().iter().map(|file| without_comments(file));
        (language.tag(), files.collect::<Vec<_>>())
    });

    let mut files =
        vec![("index.html".into(), template.clone()), ("start.js".into(), start.js.clone())];
    files.extend(languages.iter().map(|(tag, files)| (format!("{tag}.ftl"), files.join("\0"))));
    let (program, folder) =
        (Program::read(&start.wasm)?, Path::new(app).with_extension("rehearsal"));
    let [starter, whole] =
        program.split(&rehearsal::first_functions(&program, &files, &folder)?)?;

    // The page unpacks these in turn, and the last three only after the first screen.
    let [first_art, later_art] = art(page)?;
    let [first_styles, all_styles] =
        ["css/first.css", "css/all.css"].map(|sheet| scripts::esbuild(&page.join(sheet), &[]));
    let first_looks = format!(
        r#"<style id="styles">{}</style><svg class="art" aria-hidden="true"><defs id="art">{first_art}</defs></svg>"#,
        first_styles?
    );
    let parts = [
        first_looks.into(),
        start.js.clone().into(),
        starter,
        whole,
        all_styles?.into(),
        later_art.into(),
    ];
    let mut packed = pack::element("packed", &parts)?;
    for (tag, files) in &languages {
        packed += &pack::element(&format!("packed-{tag}"), files)?;
    }

    let hashes = [&boot.js, &start.js]
        .map(|script| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script))));
    let own_language =
        Language::ALL.map(|language| format!("[lang={0}] #crashed [lang={0}]", language.tag()));
    let values = [
        ("version", env!("CARGO_PKG_VERSION")),
        ("source-hash", hash),
        ("script-hashes", &hashes.join(" ")),
        ("boot", &boot.js),
        ("unpacker", &BASE64_STANDARD.encode(pack::unpacker(boot.wasm.clone())?)),
        ("own-language", &own_language.join(", ")),
        ("packed", &packed),
    ];
    Ok(fs::write(output, fill(&template, &values))?)
}

/// The drawings that the app refers to by their ids: those in `FIRST_ART`, and the others.
fn art(page: &Path) -> Result<[String; 2]> {
    let mut files =
        fs::read_dir(page.join("art"))?.map(|file| Ok(file?.path())).collect::<Result<Vec<_>>>()?;
    files.sort();
    let mut art = [String::new(), String::new()];
    for file in files {
        let is_later = !FIRST_ART.iter().any(|name| file.ends_with(name));
        art[usize::from(is_later)] += &fs::read_to_string(file)?;
    }
    Ok(art)
}

/// In `template`, `{{name}}` is one of `values` or else a message.
fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let filled = template.split("{{").map(|part| {
        let Some((name, rest)) = part.split_once("}}") else { return part.to_owned() };
        let value = values.iter().find(|(known, _)| *known == name);
        value.map_or_else(|| in_every_language(name), |(_, value)| (*value).to_owned()) + rest
    });
    filled.collect()
}

/// It is written in ASCII, since a browser reads a file with nothing else much faster.
fn in_every_language(message: &str) -> String {
    let escaped = |letter: char| match letter {
        '&' | '<' | '\u{80}'.. => format!("&#{};", u32::from(letter)),
        _ => letter.to_string(),
    };
    let span = |language: Language| {
        let text = Words::of(language).say(&Phrase::new(message.to_owned()));
        format!(
            r#"<span lang="{}">{}</span>"#,
            language.tag(),
            text.chars().map(escaped).collect::<String>()
        )
    };
    Language::ALL.map(span).concat()
}

fn without_comments(fluent: &str) -> String {
    fluent.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect()
}
