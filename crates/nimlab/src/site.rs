//! The app with the companion files that let it be added to a home screen and open offline.

use nimlab_words::Language;

use crate::APP;

const LINKS: &str = r#"<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon.png">"#;

/// A file that stands beside the page.
pub struct Companion {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: &'static [u8],
}

pub fn companions() -> Vec<Companion> {
    let fixed: [(_, _, &[u8]); _] = [
        ("worker.js", "text/javascript", include_bytes!("../app/worker.js")),
        (
            "manifest.webmanifest",
            "application/manifest+json",
            include_bytes!("../app/manifest.webmanifest"),
        ),
        ("icon.png", "image/png", include_bytes!("../app/icon.png")),
    ];
    let fixed =
        fixed.map(|(name, media_type, bytes)| Companion { name: name.into(), media_type, bytes });
    let languages = translations().map(|(language, packed)| Companion {
        name: format!("language-{}.txt", language.tag()),
        media_type: "text/plain",
        bytes: packed.as_bytes(),
    });
    fixed.into_iter().chain(languages).collect()
}

/// The page that stands beside the companions, with `extra` in its head. It fetches any language
/// but English, so that a visitor is sent only their own.
pub fn index(extra: &str) -> String {
    let page = APP.replacen("<title>", &format!("{LINKS}{extra}<title>"), 1);
    translations().fold(page, |page, (_, packed)| page.replacen(packed, "", 1))
}

/// Each language but English, with the text in which the app holds it.
fn translations() -> impl Iterator<Item = (Language, &'static str)> {
    let packed = |language: Language| {
        let (_, element) =
            APP.rsplit_once(&format!(r#"<template id="packed-{}""#, language.tag()))?;
        Some((language, element.split_once('>')?.1.split_once('<')?.0))
    };
    Language::ALL.into_iter().filter(|&language| language != Language::ENGLISH).filter_map(packed)
}
