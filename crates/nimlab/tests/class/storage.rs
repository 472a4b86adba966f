//! The database's versions: what opens, and what is refused.

use std::{fs, os::unix::fs::PermissionsExt, path::Path, process::Stdio};

use nimlab_class::*;
use nimlab_lessons::learn::Status;
use rusqlite::{Connection, config::DbConfig};

use crate::{files::*, server::*};

fn assert_has_version_1_whole(server: &Server) {
    let class =
        &server.list().into_iter().find(|class| class.code.to_string() == "CFH347").unwrap();
    let report: Report = server.ask(Request::Report(class.secret)).unwrap();
    let words = nimlab_words::Words::english();
    let table = report
        .table(&|_| String::new(), &|phrase| words.say(phrase), &|_, answer| answer.text.clone());
    assert_eq!(table[1][..7], ["Blue Cat", "", "1", "1", "0", "0", "1"]);
    assert!(table[1][7].starts_with("One row"));
    assert_eq!(table[1][8..], ["paired", "take it all", "begun"]);
    assert_eq!(table[2], ["Green Frog", "", "1", "0", "0", "0", "0", "", "", "", "not begun"]);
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
fn a_database_of_version_1_opens_whole() {
    let place = Place::new();
    version_1(&place.file);
    let listed = format!("#/class/desk?code=CFH347&secret={}\tRoom 12\n", "d".repeat(32));
    let before = fs::read(&place.file).unwrap();
    assert_eq!(succeeds(command(&place.file).arg("--list")).0, listed);
    succeeds(command(&place.file).arg("--backup").arg(place.path("backup")));
    assert!(fs::read(&place.file).unwrap() == before, "an older server may still be using it");

    for file in [&place.file, &place.file, &place.path("backup")] {
        let server = Server::start(file);
        assert_has_version_1_whole(&server);
        server.stop();
    }
    assert_eq!(place.files(), ["backup", "db"]);
}

#[test]
fn version_1_opens_whole_when_its_server_was_killed_with_all_still_in_the_log() {
    let place = Place::new();
    let old = Connection::open(&place.file).unwrap();
    old.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    old.pragma_update(None, "journal_mode", "wal").unwrap();
    old.execute_batch(include_str!("version-1.sql")).unwrap();
    drop(old);
    assert!(!place.holds("db", "Room 12") && place.holds("db-wal", "Room 12"));

    // Its log would spoil a backup that is copied over it.
    let file = fs::read(&place.file).unwrap();
    version_1(&place.path("backup"));
    fs::copy(place.path("backup"), &place.file).unwrap();
    assert_refused_untouched(&place.file, "db-wal belongs to another file");
    fs::write(&place.file, file).unwrap();
    assert_has_version_1_whole(&Server::start(&place.file));
}

#[test]
fn a_large_version_1_is_untouched_if_its_upgrade_is_killed_or_stopped() {
    let place = Place::new();
    version_1(&place.file);
    let classes = add_long_classes(&place.file, 4, 30_000);
    let before = fs::read(&place.file).unwrap();
    for name in ["TERM", "KILL"] {
        let mut upgrade = command(&place.file).stderr(Stdio::null()).spawn().unwrap();
        eventually(|| fs::metadata(place.path("db-new")).is_ok_and(|new| new.len() > 1 << 20));
        signal(&upgrade, name);
        assert!(!upgrade.wait().unwrap().success());
        assert!(fs::read(&place.file).unwrap() == before);
        assert_eq!(place.path("db-new").exists(), name == "KILL");
    }
    let server = Server::start(&place.file);
    assert_has_version_1_whole(&server);
    for class in classes {
        assert_eq!(server.view(class.secret).version, 30_000);
    }
    server.stop();
    assert_eq!(place.files(), ["db"]);
}

/// The class of version 1, carried on with every new kind of event, beside a damaged class and one
/// that is being erased. It must open in every later version.
#[test]
fn a_database_of_version_2_opens_whole() {
    let place = Place::new();
    Connection::open(&place.file).unwrap().execute_batch(include_str!("version-2.sql")).unwrap();
    let server = Server::start(&place.file);
    let [teacher, replaced] = ["f", "d"].map(|digit| Secret::read(&digit.repeat(32)).unwrap());
    assert_eq!(
        (server.names(), server.key.to_string()),
        (vec!["Damaged".into(), "Room 12".into()], "e".repeat(32))
    );
    assert_eq!(server.ask::<Report>(Request::Report(replaced)), Err(Refusal::Unknown));
    assert_eq!(server.knock(Code::read("CCC333").unwrap()), Err(Refusal::Damaged));
    eventually(|| !place.has_trace_of("Half erased"));

    let report: Report = server.ask(Request::Report(teacher)).unwrap();
    let answers = report.questions.iter().map(|question| {
        question.answers.iter().map(|(seat, answer)| (*seat, &*answer.text)).collect::<Vec<_>>()
    });
    assert_eq!(
        answers.collect::<Vec<_>>(),
        [&[(0, "paired"), (1, "total = 2")][..], &[(0, "Because")]]
    );
    let [exhibit] = &report.questions[0].exhibits[..] else { panic!("{report:?}") };
    assert_eq!((exhibit.id, &*exhibit.breaks[0].board), (21, "1-2-3"));
    assert_eq!(report.games[0].record, "board=1-2&moves=2+1,1+1,2+1");
    assert_eq!(report.pupils[0].seat.parts.learn.learned["one-row"].1, "take it all");
    assert_eq!(server.view(teacher).game.unwrap().record, "board=1-2&moves=2+1");
    server.stop();
    assert_eq!(version_of(&place.file), 3, "an older nimlab must refuse it now");
}

fn version_of(file: &Path) -> i32 {
    Connection::open(file)
        .unwrap()
        .pragma_query_value(None, "user_version", |row| row.get(0))
        .unwrap()
}

#[test]
fn version_2_is_listed_and_backed_up_untouched_and_opens_with_all_still_in_its_log() {
    let place = Place::new();
    let old = Connection::open(&place.file).unwrap();
    old.execute_batch(include_str!("version-2.sql")).unwrap();
    let before = fs::read(&place.file).unwrap();
    assert!(succeeds(command(&place.file).arg("--list")).0.contains("Room 12"));
    // It has a damaged class, which the command reports.
    command(&place.file).arg("--backup").arg(place.path("backup")).output().unwrap();
    assert!(fs::read(&place.file).unwrap() == before, "an older server may still be using it");
    assert_eq!(version_of(&place.path("backup")), 3);
    drop(old);

    // The tables have not changed, so a killed server of version 2 differs only in that number.
    let server = Server::start(&place.file);
    let class = server.create("In the log");
    drop(server);
    let old = Connection::open(&place.file).unwrap();
    old.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    old.pragma_update(None, "user_version", 2).unwrap();
    drop(old);
    assert!(!place.holds("db", "In the log"));
    assert_eq!(Server::start(&place.file).view(class.secret).name, "In the log");
}

/// A class in Learn, with every value that version 3 has added. It must open in every later version.
#[test]
fn a_database_of_version_3_opens_whole() {
    let place = Place::new();
    Connection::open(&place.file).unwrap().execute_batch(include_str!("version-3.sql")).unwrap();
    let server = Server::start(&place.file);
    let work = server.view(Secret::read(&"a".repeat(32)).unwrap()).seats.remove(0).parts.learn;
    let statuses = ["why", "1-2-3", "1-2-nim", "calculator"].map(|id| work.learned[id].0.status);
    assert_eq!(statuses, [Status::NotBegun, Status::Begun, Status::Finished, Status::ShownAlone]);
    let begun = &work.learned["1-2-3"].0;
    assert_eq!((begun.misses(), &begun.attempts[0].left[..]), (3, &[0, 1, 3][..]));
    assert_eq!((&*work.at, &*work.learned["why"].1), ("why", "Pairs"));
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
    [&file, &alias].iter().for_each(|name| assert_fails(&mut command(name), "is using"));
    assert_eq!(
        (server.health(), fs::metadata(&file).unwrap().permissions().mode() & 0o77),
        (200, 0)
    );
}
