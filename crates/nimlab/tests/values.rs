//! `values`, as a user or a script calls it.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

const E18: u64 = 1_000_000_000_000_000_000;

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimlab"));
    command.arg("values").args(args.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit status, standard output and standard error.
fn outcome(child: Child) -> (i32, String, String) {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(args: &str) -> (i32, String, String) {
    outcome(command(args).spawn().unwrap())
}

fn answer(args: &str) -> String {
    let (status, out, messages) = run(args);
    assert_eq!((status, messages.as_str()), (0, ""), "{args}");
    out.trim_end().to_owned()
}

#[test]
fn a_period_is_null_until_the_rows_asked_for_prove_it() {
    let cases = [
        ("--game kayles --to 166", r#"{"to":166,"value":2,"max":8,"period":null}"#),
        (
            "--game kayles --to 167",
            r#"{"to":167,"value":7,"max":8,"period":{"start":71,"length":12}}"#,
        ),
        ("--take 1-3 --to 2", r#"{"to":2,"value":2,"max":2,"period":null}"#),
        ("--take 1-3 --to 6", r#"{"to":6,"value":2,"max":3,"period":{"start":0,"length":4}}"#),
        (
            "--game calculator --to 25",
            r#"{"to":25,"value":5,"max":9,"period":{"start":0,"length":10}}"#,
        ),
        ("--game grundy --to 0", r#"{"to":0,"value":0,"max":0,"period":null}"#),
    ];
    for (args, json) in cases {
        assert_eq!(answer(&format!("{args} --json")), json);
    }
    assert_eq!(
        answer(&format!("--to {E18} --json")),
        format!(r#"{{"to":{E18},"value":{E18},"max":{E18},"period":null}}"#)
    );
}

#[test]
fn the_list_has_every_row_on_any_number_of_threads() {
    assert_eq!(answer("--game kayles --to 5 --list"), "0\n1\n2\n3\n1\n4");
    let on = |threads: u32| answer(&format!("--octal 0.6 --to 40000 --list --threads {threads}"));
    let list = on(1);
    assert_eq!(list.lines().count(), 40_001);
    assert!(list == on(2) && list == on(5));
}

#[test]
fn a_spent_budget_says_how_far_it_got() {
    let (status, out, message) = run(&format!("--octal 0.6 --to {E18} --budget 3000 --json"));
    assert!(status == 2 && out.is_empty() && message.contains("row 3000"), "{message}");
    let (status, out, _) = run("--octal 0.6 --to 99 --budget 9 --list");
    assert_eq!((status, out.lines().count()), (2, 10));
    assert!(answer(&format!("--game kayles --to {E18} --budget 167")).contains("every 12 rows"));
}

#[test]
fn bad_input_names_its_cause() {
    let cases = [
        ("--game kayles --misere --to 9", "last move wins"),
        ("--game wythoff --to 9", "no nim-value"),
        ("--keypad line --to 9", "no nim-value"),
        ("--to -1", "negative"),
        ("--to 1000000000000000001", "too large"),
        ("--to 9 --threads 0", "from 1 to 256"),
        ("--to 9 --budget lots", "not a number"),
        ("--to 9 --list --json", "cannot be used with"),
        ("--take squares --to 100000001", "--budget"),
    ];
    for (args, cause) in cases {
        let (status, out, message) = run(args);
        assert!(
            status == 2 && out.is_empty() && message.contains(cause),
            "{args}: {status} {message}"
        );
    }
}

#[test]
fn a_plot_is_written_or_refused_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    let plot = |args: &str, name: &str| {
        outcome(command(args).arg("--plot").arg(folder.path().join(name)).spawn().unwrap())
    };
    assert_eq!(plot(&format!("--game kayles --to {E18}"), "kayles.svg").0, 0);
    let svg = fs::read_to_string(folder.path().join("kayles.svg")).unwrap();
    assert!(svg.starts_with("<svg") && svg.contains("every 12 rows") && svg.contains("h-800"));

    let (status, _, message) = plot(&format!("--octal 0.007 --to {E18}"), "missing/plot.svg");
    assert!(status == 1 && message.contains("cannot be written"), "{message}");
}

#[test]
fn an_endless_list_ends_quietly_with_its_pipe() {
    let mut child = command(&format!("--game kayles --to {E18} --list")).spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().nth(5).unwrap().unwrap(), "4");
    assert_eq!(outcome(child), (0, String::new(), String::new()));
}

#[cfg(unix)]
#[test]
fn ctrl_c_says_how_far_it_got() {
    use std::io::Read;

    let mut child = command(&format!("--octal 0.007 --to {E18} --list")).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let (status, out, message) = outcome(child);
    let stopped = format!("Stopped at row {}.", out.lines().count() - 1);
    assert!(status == 1 && message.contains(&stopped), "{message}");
}
