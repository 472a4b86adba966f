//! The page's address, whose fragment is the app's state.

use wasm_bindgen::JsValue;

use super::window;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Goes to `href` as a link would.
pub fn go(href: &str) {
    let _ = window().location().set_hash(href);
}

/// Changes the address in place. A browser may refuse when this comes very often, and the next
/// change then puts it right.
pub fn replace(href: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(href)));
}

/// Lets the back button return to the present address.
pub fn keep_in_history() {
    let _ = window().history().and_then(|history| history.push_state(&JsValue::NULL, ""));
}

pub fn back() {
    let _ = window().history().and_then(|history| history.back());
}

/// The address without its fragment.
pub fn base() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().to_owned()
}

/// The address without its fragment, if it would open on another device.
pub fn public_base() -> Option<String> {
    let location = window().location();
    let host = location.hostname().ok()?;
    let local = host.starts_with("127.")
        || host.ends_with(".localhost")
        || ["localhost", "[::1]", "0.0.0.0"].contains(&&*host);
    Some(base()).filter(|base| base.starts_with("http") && !local)
}

/// Where others can open the app: here, or at the address that the teacher has given.
pub fn for_others() -> Option<String> {
    public_base().or_else(|| nimlab_teach::teacher::web_address(&super::storage::ADDRESS.read()?))
}
