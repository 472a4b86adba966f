//! Each limit refuses before it has spent the memory. Only Linux enforces the cap.
#![cfg(target_os = "linux")]

use std::process::Command;

/// The exit status and all that is written when `script` runs in `megabytes` of address space.
fn capped(megabytes: u64, script: &str) -> (Option<i32>, String) {
    let script = format!(r#"nimlab() {{ "$0" "$@"; }}; ulimit -v {}; {script}"#, megabytes * 1000);
    let ran =
        Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_nimlab")]).output().unwrap();
    (ran.status.code(), String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into())
}

#[test]
fn too_much_is_refused_within_500_mb() {
    for (script, cause) in [
        ("nimlab safe 40000 --game kayles", "too much to list"),
        ("nimlab check true --within 40000 --game grundy", "too much to list"),
        ("nimlab safe $(seq 200) --game staircase", "too much to list"),
        ("nimlab values --take 1-200000000,300000000 --to 10^18 --threads 2", "not enough memory"),
        ("nimlab solve - < /dev/zero", "longer than 256 MB"),
        (r"head -c 200000000 /dev/zero | tr '\0' '\377' | nimlab solve -", "is not a number"),
    ] {
        let (status, said) = capped(500, script);
        assert!(status == Some(2) && said.contains(cause), "{script}: {status:?} {said}");
    }
}

#[test]
fn values_take_two_bytes_a_row_and_say_when_there_is_no_more() {
    let values = |rows: u64| {
        format!("nimlab values --take 5,19,80,94,99 --to {rows} --budget {rows} --threads 2 --json")
    };
    // glibc sets 64 MB of addresses aside for each thread. They are not memory, but count against the cap.
    let (status, said) =
        capped(400, &format!("export MALLOC_ARENA_MAX=1; {}", values(140_000_000)));
    assert!(status == Some(0) && said.contains(r#""to":140000000"#), "{said}");
    let (status, said) = capped(150, &values(4_000_000_000));
    assert!(status == Some(2) && said.contains("not enough memory"), "{said}");
}

#[test]
fn the_largest_board_is_solved_within_500_mb() {
    let board = r"(yes 999999999999999999 | head -n 9999999; echo 1) | tr '\n' ' '";
    let (_, said) = capped(500, &format!("{board} | nimlab solve - --json | tail -c 40"));
    assert!(said.ends_with("\"complete\":false}\n"), "{said}");
}
