use std::{
    io::{self, Write},
    net::{Ipv4Addr, TcpListener},
    thread,
};

use axum::{
    Router,
    http::header::{CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS},
    response::Html,
    routing::get,
};
use nimlab_teach::{Words, phrase};

use crate::{
    APP,
    args::Serve,
    failure::{Failure, tell},
};

/// Browsers keep saved games by address, so it helps to use the same port each time.
const USUAL_PORT: u16 = 3450;

pub fn run(args: &Serve, words: &Words) -> Result<(), Failure> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match args.port {
        Some(port) => bind(port).map_err(|error| {
            Failure::Other(phrase!("serve-port", port = u64::from(port), cause = error.to_string()))
        })?,
        None => bind(USUAL_PORT).or_else(|_| bind(0))?,
    };
    let address = format!("http://{}/", listener.local_addr()?);
    tell(&words.say(&phrase!("serve-ready")));
    writeln!(io::stdout(), "{address}")?;
    if !args.no_open {
        let no_browser = words.say(&phrase!("serve-no-browser"));
        // A text browser does not return until it is closed.
        thread::spawn(move || webbrowser::open(&address).unwrap_or_else(|_| tell(&no_browser)));
    }

    let page = get(async || {
        ([(CACHE_CONTROL, "no-cache"), (X_CONTENT_TYPE_OPTIONS, "nosniff")], Html(APP))
    });
    let routes = Router::new().route("/", page.clone()).route("/nimlab.html", page);
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    Ok(runtime.block_on(async {
        axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await
    })?)
}
