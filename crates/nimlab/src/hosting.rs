//! What `nimlab` and `nimlab class` share: a port, the page, and the browser that opens it.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    io::Read,
    io::{self, Write},
    net::{IpAddr, SocketAddr, TcpListener},
    sync::{Arc, OnceLock},
    thread,
};

use axum::{
    Router,
    body::Bytes,
    http::{HeaderMap, StatusCode, header},
    response::IntoResponse,
    routing::{MethodRouter, get},
};
use flate2::{Compression, read::GzEncoder};
use nimlab_words::{Words, phrase};
use socket2::{Domain, Socket, Type};

use crate::{
    failure::{Failure, tell},
    site::{self, Companion},
};

/// A whole school may reconnect at once.
const BACKLOG: i32 = 4096;

#[derive(clap::Args)]
pub struct BrowserArgs {
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

impl BrowserArgs {
    /// Prints `link`, and opens `for_browser`, which leads to the same page.
    pub fn announce(&self, link: &str, for_browser: String, words: &Words) -> io::Result<()> {
        writeln!(io::stdout(), "{link}")?;
        if !self.no_open {
            let no_browser = words.say(&phrase!("serve-no-browser"));
            // A text browser does not return until it is closed.
            thread::spawn(move || {
                webbrowser::open(&for_browser).unwrap_or_else(|_| tell(&no_browser))
            });
        }
        Ok(())
    }
}

/// Browsers keep what they save by address, so the `usual` port is tried before any free one.
pub fn listen(address: IpAddr, asked: Option<u16>, usual: u16) -> Result<TcpListener, Failure> {
    let bind = |port| -> io::Result<TcpListener> {
        let address = SocketAddr::new(address, port);
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        // On Windows this would let a second program take a port that is in use.
        socket.set_reuse_address(cfg!(unix))?;
        socket.set_nonblocking(true)?;
        socket.bind(&address.into())?;
        socket.listen(BACKLOG)?;
        Ok(socket.into())
    };
    asked.map_or_else(|| bind(usual).or_else(|_| bind(0)), bind).map_err(|error| {
        let place = SocketAddr::new(address, asked.unwrap_or(usual)).to_string();
        Failure::Other(phrase!("serve-port", place = place, cause = error.to_string()))
    })
}

fn gzip(bytes: &[u8]) -> Bytes {
    let mut zipped = Vec::new();
    GzEncoder::new(bytes, Compression::default())
        .read_to_end(&mut zipped)
        .expect("memory can be read");
    zipped.into()
}

/// Serves the app with `extra` in its head, and its companions.
pub fn page<State: Clone + Send + Sync + 'static>(extra: &str) -> Router<State> {
    const HTML: &str = "text/html; charset=utf-8";
    let index = file(HTML, site::index(extra).into());
    let routes = Router::new()
        .route("/", index.clone())
        .route("/index.html", index.clone())
        .route("/nimlab.html", index);
    site::companions().into_iter().fold(routes, |routes, Companion { name, media_type, bytes }| {
        routes.route(&format!("/{name}"), file(media_type, bytes.into()))
    })
}

/// A browser that has this very file is told so, and the others get it gzipped, which spares a
/// room's Wi-Fi a fifth.
fn file<State: Clone + Send + Sync + 'static>(
    media_type: &'static str,
    bytes: Bytes,
) -> MethodRouter<State> {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    let tag = format!("W/\"{:x}\"", hasher.finish());
    let zipped = Arc::new(OnceLock::new());
    get(async move |request: HeaderMap| {
        let has_it = request.get(header::IF_NONE_MATCH).is_some_and(|theirs| theirs == &tag);
        let headers = [
            (header::CONTENT_TYPE, media_type),
            (header::ETAG, &*tag),
            (header::CACHE_CONTROL, "no-cache"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::X_FRAME_OPTIONS, "DENY"),
            (header::VARY, "accept-encoding"),
        ];
        let accepted = request.get(header::ACCEPT_ENCODING).and_then(|list| list.to_str().ok());
        if has_it {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if accepted.is_some_and(|list| list.split(',').any(|one| one.trim() == "gzip")) {
            let zip = move || zipped.get_or_init(|| gzip(&bytes)).clone();
            let body = tokio::task::spawn_blocking(zip).await.expect("zipping does not panic");
            (headers, [(header::CONTENT_ENCODING, "gzip")], body).into_response()
        } else {
            (headers, bytes).into_response()
        }
    })
}
