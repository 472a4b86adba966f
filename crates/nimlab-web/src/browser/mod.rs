//! All that the screens ask of the browser.

pub mod address;
pub mod storage;
pub mod taps;
pub mod voice;

use std::{iter, panic::PanicHookInfo};

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Document, HtmlDocument, HtmlElement, HtmlTextAreaElement, ScrollIntoViewOptions,
    ScrollLogicalPosition, Window,
};

pub fn window() -> Window {
    web_sys::window().expect("the app runs in a page")
}

pub fn document() -> Document {
    window().document().expect("a page has a document")
}

/// The first element that `selector` picks. SVG elements have `focus` too, so no type is checked.
pub fn find<Element: JsCast>(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Moves the focus, and says whether there was such an element.
pub fn focus(selector: &str) -> bool {
    find::<HtmlElement>(selector).is_some_and(|element| element.focus().is_ok())
}

/// Moves the focus only if the element that had it is gone, or is just the heading.
pub fn focus_if_lost(selector: &str) {
    if document()
        .active_element()
        .is_none_or(|active| ["BODY", "H1"].contains(&&*active.tag_name()))
    {
        focus(selector);
    }
}

/// Copies a text box. The newer clipboard interface is missing on a class's plain HTTP.
pub fn copy(selector: &str) -> bool {
    find::<HtmlTextAreaElement>(selector).is_some_and(|field| {
        field.select();
        document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
    })
}

pub fn scroll_into_view(selector: &str) {
    if let Some(element) = find::<HtmlElement>(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Opens the browser's print window, which says for itself if it cannot.
pub fn print() {
    let _ = window().print();
}

pub fn uses_letter_paper() -> bool {
    window().navigator().language().is_some_and(|tag| {
        ["-US", "-CA", "-MX", "-PH", "-CL", "-CO"].iter().any(|region| tag.ends_with(region))
    })
}

pub fn toggle_full_screen() {
    match (document().fullscreen_element(), document().document_element()) {
        (None, Some(page)) => drop(page.request_fullscreen()),
        _ => document().exit_fullscreen(),
    }
}

/// In pixels.
pub fn window_size() -> (f64, f64) {
    let pixels = |length: Result<JsValue, _>| length.ok().and_then(|length| length.as_f64());
    pixels(window().inner_width()).zip(pixels(window().inner_height())).unwrap_or_default()
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Bytes that nobody can guess.
pub fn random_bytes<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    let filled =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("every browser has random values, even on plain HTTP");
    bytes
}

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}

/// Calls a function that the page's own scripts have put on the window.
fn call_script(name: &str, argument: JsValue) -> JsValue {
    let function = js_sys::Reflect::get(&window(), &name.into()).unwrap_or_default();
    let result = function.unchecked_into::<js_sys::Function>().call1(&window(), &argument);
    result.expect("the page's scripts run before the app")
}

/// The files of the language with this tag. `languages.js` unpacks each when it is asked for.
pub fn packed_language(tag: &str) -> impl Iterator<Item = String> + use<> {
    let next: js_sys::Function = call_script("nimlabLanguage", tag.into()).unchecked_into();
    iter::from_fn(move || next.call0(&window()).ok()?.as_string().filter(|file| !file.is_empty()))
        .fuse()
}

pub fn has_language(tag: &str) -> bool {
    call_script("nimlabHasLanguage", tag.into()).is_truthy()
}

pub async fn fetch_language(tag: &str) {
    let _ =
        call_script("nimlabFetchLanguage", tag.into()).unchecked_into::<js_sys::Promise>().await;
}

/// Waits so that a child can follow what happens. A pause of 0 only lets the page draw.
pub async fn pause(ms: u32) {
    if ms == 0 {
        return gloo_timers::future::TimeoutFuture::new(0).await;
    }
    let _ = call_script("nimlabPause", ms.into()).unchecked_into::<js_sys::Promise>().await;
}

/// The browser's languages, the most wanted first.
pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// `start.js` tells the visitor, once the panic has stopped the wasm.
pub fn log_panic(info: &PanicHookInfo) {
    web_sys::console::error_1(&info.to_string().into());
}

/// Whether `nimlab class` sent this page.
pub fn has_class_server() -> bool {
    find::<web_sys::Element>("meta[name=nimlab-class]").is_some()
}
