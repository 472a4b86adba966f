//! The database file: what opens, what is refused, and what is deleted.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use nimlab_class::*;
use rusqlite::Connection;

use crate::server::*;

/// A class from January 2027 with every kind of event. It must open in every later version.
fn version_1(file: &Path) {
    Connection::open(file).unwrap().execute_batch(include_str!("version-1.sql")).unwrap();
}

fn assert_refused_untouched(file: &Path, cause: &str) {
    let before = fs::read(file).unwrap();
    let output = command(file).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && said.contains(cause), "{said}");
    assert!(fs::read(file).unwrap() == before);
}

#[test]
fn a_database_of_version_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    version_1(&folder.path().join("db"));
    let server = Server::start(&folder.path().join("db"));
    let class = &server.list()[0];
    let report: Report = server.ask(Request::Report(class.secret)).unwrap();
    let words = nimlab_teach::Words::english();
    let table = report
        .table(&|_| String::new(), &|phrase| words.say(phrase), &|_, answer| answer.text.clone());
    assert_eq!(table[1], ["Blue Cat", "", "1", "1", "0", "One row", "paired", "take it all"]);
    assert_eq!(table[2], ["Green Frog", "", "1", "0", "0", "", "", ""]);
    assert_eq!(report.games[0].record, "board=1-2&moves=2+1,1+1,2+1");
    assert_eq!(report.questions[0].exhibits[0].breaks[0].board, "1-2-3");
    let moved = Secret::read(&"c".repeat(32)).unwrap();
    assert_eq!(
        (server.view(moved).seats[0].number, &*server.view(moved).seats[0].language),
        (1, "es")
    );
    assert_eq!((&*class.name, server.key.to_string()), ("Room 12", "e".repeat(32)));
}

#[test]
fn a_newer_damaged_or_foreign_file_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let changed = |name: &str, change: &str| {
        let file = folder.path().join(name);
        version_1(&file);
        Connection::open(&file).unwrap().execute_batch(change).unwrap();
        file
    };
    assert_refused_untouched(&changed("newer", "PRAGMA user_version = 999"), "from a newer nimlab");
    assert_refused_untouched(
        &changed("foreign", "PRAGMA application_id = 0"),
        "not nimlab’s database",
    );
    assert_refused_untouched(&changed("gap", "DELETE FROM entries WHERE id = 2"), "is damaged");
    let illegal = "UPDATE entries SET entry = replace(entry, '2 1', '2 9')";
    assert_refused_untouched(&changed("illegal", illegal), "is damaged");

    let file = changed("cut", "");
    let bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..bytes.len() / 2]).unwrap();
    assert_refused_untouched(&file, "is damaged");
    fs::write(&file, "Name,Mark\n".repeat(99)).unwrap();
    assert_refused_untouched(&file, "not nimlab’s database");
}

#[test]
fn a_second_server_on_the_same_file_is_refused_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let (file, alias) = (folder.path().join("new/db"), folder.path().join("alias"));
    let server = Server::start(&file);
    std::os::unix::fs::symlink(&file, &alias).unwrap();
    [&file, &alias].iter().for_each(|name| assert_refused_untouched(name, "is using"));
    assert_eq!(
        (server.health(), fs::metadata(&file).unwrap().permissions().mode() & 0o77),
        (200, 0)
    );
}

#[test]
fn a_deleted_class_leaves_no_trace_and_the_others_stay() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(&folder.path().join("db"));
    let (doomed, kept) = (server.create("Doomed class"), server.create("Kept class"));
    let pupil = server.join(&doomed);
    let on_disk = || {
        let files =
            fs::read_dir(&folder).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
        String::from_utf8_lossy(&files.collect::<Vec<_>>().concat()).into_owned()
    };
    assert!(on_disk().contains("Doomed class"));
    server.ask::<()>(Request::Delete(doomed.secret)).unwrap();
    assert!(!on_disk().contains("Doomed class") && !on_disk().contains(&pupil.to_string()));
    drop(server);
    assert_eq!(Server::start(&folder.path().join("db")).list(), [kept]);
}

#[test]
fn old_classes_go_only_when_the_operator_sets_a_period() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("db");
    version_1(&file);
    let aged =
        "UPDATE entries SET entry = json_set(entry, '$.at', (unixepoch() - 31 * 86400) * 1000)";
    Connection::open(&file).unwrap().execute_batch(aged).unwrap();
    let fresh = Server::start(&file).create("Fresh");
    assert_eq!(Server::start(&file).list().len(), 2);
    assert_eq!(Server::spawn(command(&file).args(["--keep-days", "32"])).list().len(), 2);
    assert_eq!(Server::spawn(command(&file).args(["--keep-days", "30"])).list(), [fresh]);
}

#[test]
fn a_running_server_is_listed_and_backed_up_and_its_link_can_be_renewed() {
    let folder = tempfile::tempdir().unwrap();
    let (file, copy) = (folder.path().join("db"), folder.path().join("copy"));
    let server = Server::start(&file);
    let class = server.create("Owls");
    let listed = String::from_utf8(command(&file).arg("--list").output().unwrap().stdout).unwrap();
    assert_eq!(listed, format!("#/class/desk?code={}&secret={}\tOwls\n", class.code, class.secret));
    let back_up = || command(&file).arg("--backup").arg(&copy).output().unwrap().status.code();
    assert_eq!((back_up(), back_up()), (Some(0), Some(1)));

    let restored = Server::start(&copy);
    assert_eq!((restored.list(), restored.key), (vec![class], server.key));
    restored.stop();
    assert_ne!(Server::spawn(command(&copy).arg("--new-link")).key, server.key);
}
