//! `isles` from a shell.

use std::process::{Command, Stdio};
use std::thread;

use isles_features::player_limit::PlayerLimit;
use tempfile::TempDir;

use crate::village::*;

pub fn isles(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_isles"));
    command.args(line.split(' ')).arg("--relay").env_remove("ISLES_DATA").env_remove("ISLES_PORTS");
    command
}

/// Its exit status, and all that it printed. The children play on meanwhile.
fn run(village: &mut Village, line: &str) -> (Option<i32>, String) {
    let mut command = isles(line);
    let running = thread::spawn(move || command.output().unwrap());
    village.until("the program to end", |_| running.is_finished());
    let output = running.join().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn bad_flags_keys_and_codes_each_get_a_sentence_and_a_failing_status() {
    let (mut village, other, empty) = (Village::new(), Village::new(), TempDir::new().unwrap());
    let (mina, code) = village.host();
    village.send(mina, &PlayerLimit(2));
    let keeper = format!("--keeper {}", village.url());
    let wrong_code = (code.number() + 1) % 1_000_000;
    let cases = [
        ("host --keeper 127.0.0.1".to_owned(), 2, "such as http://127.0.0.1:8747"),
        ("host --keeper https://127.0.0.1".to_owned(), 2, "Use http://"),
        (format!("host {keeper} --ports 9-1"), 2, "such as 50000-50099"),
        (format!("bots {keeper} --code 12345"), 2, "A code is six digits"),
        (format!("bots {keeper} --code {code} --count 33"), 2, "1..=32"),
        (format!("host {keeper} --data {}", empty.path().display()), 1, "Give --data the keeper's folder"),
        (format!("host {keeper} --data {}", other.data.path().display()), 1, "host.json is not from the keeper at"),
        (format!("bots {keeper} --code {wrong_code:06}"), 1, "no open island has that code"),
        (format!("bots {keeper} --code {code} --count 2"), 1, "island-full"),
    ];
    for (line, status, words) in cases {
        let (ended_with, printed) = run(&mut village, &line);
        assert!(ended_with == Some(status) && printed.contains(words), "{line}: {ended_with:?}, {printed}");
    }
}

#[test]
fn a_host_that_the_keeper_has_started_stops_when_its_input_ends() {
    let mut village = Village::new();
    let line = format!("host --until-input-ends --keeper {} --data {}", village.url(), village.data.path().display());
    let mut host = isles(&line).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    village.caretaker_runs(true);
    assert!(host.wait().unwrap().success());
    village.caretaker_runs(false);
}
