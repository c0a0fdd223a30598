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
    let mut judge = project.command(&["watch", "p.rs", "--time-limit", "600000"]);
    let _judge = Running(judge.stdout(File::create(project.path("log")).unwrap()).spawn().unwrap());
    let shows = |text: &str| eventually(text, || project.read("log").contains(text));
    shows("expected 4, got 6");

    // It sleeps for longer than `eventually` waits, so the next verdict comes only if it is cancelled.
    project.write("p.rs", source("std::thread::sleep(std::time::Duration::from_secs(90)); n"));
    std::thread::sleep(std::time::Duration::from_secs(1));
    project.write(".p.rs.new", source("n * 2"));
    fs::rename(project.path(".p.rs.new"), project.path("p.rs")).unwrap();
    shows("Accepted  p  p.rs  1 case");

    project.write("cases/p/b.json", r#"{"input": [5], "expected": 10}"#);
    shows("Accepted  p  p.rs  2 cases");
}

#[test]
fn a_missing_file_is_refused_at_once() {
    Project::new().judge(&["watch", "absent.rs"]).exits(2).says("absent.rs");
}
