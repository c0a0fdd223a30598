//! The `queens` command, run as a user runs it.

use std::io::{self, BufRead, BufReader};
use std::process::{Command, Output, Stdio};

fn queens(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command.args(arguments.split(' ')).env("NO_COLOR", "1").stderr(Stdio::piped());
    command
}

#[track_caller]
fn assert_quiet_success(output: &Output) {
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(output.status.code(), Some(0));
}

#[track_caller]
fn prints(arguments: &str, expected: &str) {
    let output = queens(arguments).output().unwrap();
    assert_quiet_success(&output);
    assert_eq!(String::from_utf8_lossy(&output.stdout), expected);
}

#[track_caller]
fn refuses(arguments: &str, reason: &str) {
    let output = queens(arguments).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains(reason), "{message}");
    assert_eq!(output.stdout, b"");
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn list_draws_grids() {
    prints("list 4", ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n");
    prints("list 3", "");
    prints("list 0", "\n");
}

#[test]
fn list_writes_json() {
    let four = r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#;
    prints("list 4 --json", &format!("{four}\n"));
    prints("list 3 --json", "[]\n");
    prints("list 0 --json", "[[]]\n");
}

#[test]
fn list_stops_at_the_limit() {
    prints("list 4 --limit 1", ".Q..\n...Q\nQ...\n..Q.\n");
    prints("list 1 --json --limit 5", "[[\"Q\"]]\n");
    prints("list 32 --json --limit 0", "[]\n");
}

#[test]
fn list_ends_quietly_when_its_reader_leaves() {
    // Far more than a pipe holds, so the command is still writing when this one closes.
    let mut child = queens("list 13").stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_quiet_success(&child.wait_with_output().unwrap());
    assert_eq!(first.unwrap().unwrap(), "Q............");
}

#[test]
fn a_pipe_that_is_closed_from_the_start_is_no_error() {
    for arguments in ["list 8", "list 8 --json", "count 8"] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        assert_quiet_success(&queens(arguments).stdout(writer).output().unwrap());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = queens("list 4").stdout(full).output().unwrap();
    assert!(output.stderr.starts_with(b"error: cannot write to standard output"));
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn count_prints_the_number_alone() {
    prints("count 8", "92\n");
    prints("count 10 --threads 3", "724\n");
    prints("count 2", "0\n");
    prints("count 0", "1\n");
}

#[test]
fn bad_arguments_are_explained() {
    refuses("count 33", "n = 33 is too large: the limit is 32");
    refuses("list 33 --json", "n = 33 is too large: the limit is 32");
    refuses("count 99999999999999999999999", "too large");
    refuses("count -1", "expected a whole number, 0 or more");
    refuses("list eight", "expected a whole number, 0 or more");
    refuses("list 8 --limit -1", "expected a whole number, 0 or more");
    refuses("count 8 --threads 0", "expected a number of threads, 1 or more");
}
