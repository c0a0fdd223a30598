//! `judge watch`

use std::fs::{self, File};
use std::process::Child;

use crate::project::{Project, eventually};

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn each_save_is_judged_and_cancels_the_run_under_way() {
    let project = Project::new();
    let source = |body: &str| format!("impl Solution {{ pub fn f(n: i32) -> i32 {{ {body} }} }}");
    project
        .write("cases/p/a.json", r#"{"input": [2], "expected": 4}"#)
        .write("p.rs", source("n * 3"));
    let mut judge =
        project.command(&["watch", "p.rs", "--time-limit", "600000", "--junit", "cases/p/report"]);
    let _judge =
        Running(judge.stdout(File::create(project.path("cases/p/log")).unwrap()).spawn().unwrap());
    let shows = |text: &str| eventually(text, || project.read("cases/p/log").contains(text));
    shows("expected 4, got 6");

    // It sleeps for longer than `eventually` waits, so the next verdict comes only if it is cancelled.
    project.write("p.rs", source("std::thread::sleep(std::time::Duration::from_secs(90)); n"));
    std::thread::sleep(std::time::Duration::from_secs(1));
    project.write(".p.rs.new", source("n * 2"));
    fs::rename(project.path(".p.rs.new"), project.path("p.rs")).unwrap();
    shows("Accepted  p  p.rs  1 case");

    project.write("cases/p/b.json", r#"{"input": [5], "expected": 10}"#);
    shows("Accepted  p  p.rs  2 cases");

    // Its own log and report are in the cases folder, and must not start another run.
    let runs = || project.read("cases/p/log").matches("2 cases").count();
    std::thread::sleep(std::time::Duration::from_millis(500));
    let before = runs();
    std::thread::sleep(std::time::Duration::from_millis(500));
    assert_eq!(runs(), before);
}

#[test]
fn a_replaced_cases_folder_is_still_watched() {
    let project = Project::new();
    let case = |expected: i32| format!(r#"{{"input": [2], "expected": {expected}}}"#);
    project
        .write("cases/p/a.json", case(4))
        .write("p.rs", "impl Solution { pub fn f(n: i32) -> i32 { n * 2 } }");
    let mut judge = project.command(&["watch", "p.rs"]);
    let _judge = Running(judge.stdout(File::create(project.path("log")).unwrap()).spawn().unwrap());
    let shows = |text: &str| eventually(text, || project.read("log").contains(text));
    shows("Accepted");
    fs::remove_dir_all(project.path("cases")).unwrap();
    project.write("cases/p/a.json", case(50));
    shows("expected 50, got 4");
    project.write("cases/p/a.json", case(600));
    shows("expected 600, got 4");
}

#[test]
fn a_file_that_the_build_read_is_followed() {
    let project = Project::new();
    let factor = |factor: i32| format!("pub const FACTOR: i32 = {factor};");
    project
        .write("cases/f/a.json", r#"{"input": [2], "expected": 4}"#)
        .write("outside.rs", factor(2))
        .write("mine/Cargo.toml", "[package]\nname = \"mine\"\nedition = \"2024\"")
        .write(
            "mine/src/lib.rs",
            r#"include!("../../outside.rs"); pub struct Solution;
               impl Solution { pub fn f(n: i32) -> i32 { n * FACTOR } }"#,
        );
    let mut judge = project.command(&["watch", "mine"]);
    let _judge = Running(judge.stdout(File::create(project.path("log")).unwrap()).spawn().unwrap());
    eventually("a verdict", || project.read("log").contains("Accepted"));
    project.write("outside.rs", factor(3));
    eventually("another", || project.read("log").contains("expected 4, got 6"));
}

#[test]
fn a_missing_file_is_refused_at_once() {
    Project::new().judge(&["watch", "absent.rs"]).exits(2).says("absent.rs");
}
