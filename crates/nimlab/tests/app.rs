//! Serving and exporting the app.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    process::{self, Child, Stdio},
};

use assert_cmd::Command;

const NIMLAB: &str = env!("CARGO_BIN_EXE_nimlab");
const APP: &str = include_str!("../app/nimlab.html");

struct Server {
    child: Child,
    address: String,
}

impl Server {
    /// Starts where no browser can be found.
    fn start(args: &[&str]) -> Self {
        let mut command = process::Command::new(NIMLAB);
        command
            .args(args)
            .env_clear()
            .env("PATH", "")
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.trim_start_matches("http://").trim_end_matches('/').to_owned() }
    }

    fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(
            stream,
            "GET {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n",
            self.address
        )
        .unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// A served copy has more in its head, and fewer languages at its end.
fn is_the_app(response: &str) -> bool {
    let start = APP.find("<title>").unwrap();
    response.contains(&APP[start..APP.find(r#"id="packed-en""#).unwrap()])
}

#[test]
fn a_language_is_served_apart_from_the_page() {
    let server = Server::start(&["--no-open", "--port", "0"]);
    let response = server.get("/language-fr.txt?any-version");
    let (_, french) = response.split_once("\r\n\r\n").unwrap();
    assert!(french.len() > 10_000 && APP.contains(french) && !server.get("/").contains(french));
}

#[test]
fn a_second_server_picks_another_port() {
    let (one, other) = (Server::start(&["--no-open"]), Server::start(&["--no-open"]));
    assert!(one.address != other.address && other.address.starts_with("127.0.0.1:"));
    assert!(is_the_app(&one.get("/")) && is_the_app(&other.get("/")));
    assert!(one.get("/Cargo.toml").starts_with("HTTP/1.1 404"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_browser_it_says_so_and_keeps_serving() {
    let mut server = Server::start(&["--port", "0"]);
    let mut messages = BufReader::new(server.child.stderr.take().unwrap()).lines();
    assert!(messages.nth(1).unwrap().unwrap().starts_with("No browser could be opened"));
    assert!(is_the_app(&server.get("/")));
}

#[test]
fn a_port_that_was_asked_for_and_is_taken_is_an_error() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let failed = Command::new(NIMLAB).args(["--no-open", "--port", &port]).assert().code(1);
    assert!(String::from_utf8_lossy(&failed.get_output().stderr).contains(&port));
}

#[test]
fn export_replaces_its_own_file_but_not_someones_work() {
    let folder = tempfile::tempdir().unwrap();
    let export =
        |args: &[&str]| Command::new(NIMLAB).current_dir(&folder).arg("export").args(args).assert();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    export(&["nimlab.html"]).success();
    export(&["."]).success();
    assert!(read("nimlab.html") == APP);

    fs::write(folder.path().join("marks.html"), "my marks").unwrap();
    export(&["marks.html"]).code(2);
    assert_eq!(read("marks.html"), "my marks");
    export(&["marks.html", "--force"]).success();
    assert!(read("marks.html") == APP);
    export(&["missing/nimlab.html"]).code(1);
}

#[test]
fn a_site_is_written_again_but_never_over_someone_elses() {
    let folder = tempfile::tempdir().unwrap();
    let export =
        |to| Command::new(NIMLAB).current_dir(&folder).args(["export", "--site", to]).assert();
    export("new/site").success();
    export("new/site").success();
    assert_eq!(
        fs::read_dir(folder.path().join("new/site")).unwrap().count(),
        3 + nimlab_words::Language::ALL.len()
    );
    fs::write(folder.path().join("icon.png"), "the school's crest").unwrap();
    export(".").code(2);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}
