//! The app with the companion files that let it be added to a home screen and open offline.

use crate::APP;

const LINKS: &str = r#"<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon.png">"#;

/// Each with its name and its media type.
pub const COMPANIONS: [(&str, &str, &[u8]); 3] = [
    ("worker.js", "text/javascript", include_bytes!("../app/worker.js")),
    (
        "manifest.webmanifest",
        "application/manifest+json",
        include_bytes!("../app/manifest.webmanifest"),
    ),
    ("icon.png", "image/png", include_bytes!("../app/icon.png")),
];

/// The page that stands beside the companions, with `extra` in its head.
pub fn index(extra: &str) -> String {
    APP.replacen("<title>", &format!("{LINKS}{extra}<title>"), 1)
}
