//! The terminal's few colours. `anstream` strips them in a pipe and under `NO_COLOR`.

use anstyle::{AnsiColor, Style};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const ACCENT: Style = AnsiColor::Yellow.on_default();
pub const REFUSAL: Style = AnsiColor::Red.on_default().bold();
