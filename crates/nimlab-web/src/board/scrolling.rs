//! A board too large for its place scrolls, and has to say so.

use web_sys::Element;

use crate::browser;

/// Scrolls the board, and nothing around it, until `piece` is in sight.
pub fn reveal(piece: &Element) {
    let Some(scroller) = piece.closest(".scroller").ok().flatten() else { return };
    let (window, piece) = (scroller.get_bounding_client_rect(), piece.get_bounding_client_rect());
    let shift = |start: f64, end: f64, from: f64, to: f64| {
        if start < from || end > to { start - f64::midpoint(from, to) + 20.0 } else { 0.0 }
    };
    scroller.scroll_by_with_x_and_y(
        shift(piece.left(), piece.right(), window.left(), window.right()),
        shift(piece.top(), piece.bottom(), window.top(), window.bottom()),
    );
}

/// The sides on which part of the board is out of sight.
pub fn hidden_sides() -> Vec<&'static str> {
    const SLACK: f64 = 20.0;
    let [Some(window), Some(board)] = ["main .scroller", "main .scroller > .board"]
        .map(|part| Some(browser::find::<Element>(part)?.get_bounding_client_rect()))
    else {
        return Vec::new();
    };
    let beyond = [
        ("above", window.top() - board.top()),
        ("below", board.bottom() - window.bottom()),
        ("left", window.left() - board.left()),
        ("right", board.right() - window.right()),
    ];
    beyond.into_iter().filter(|&(_, hidden)| hidden > SLACK).map(|(side, _)| side).collect()
}
