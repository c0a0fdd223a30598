//! The cache, and crates as submissions.

use std::fs::{self, File};
use std::process::Stdio;

use crate::project::{Project, Run};

const MANIFEST: &str =
    "[package]\nname = \"my-answers\"\nversion = \"0.1.0\"\nedition = \"2021\"\n";

fn times(factor: i32) -> String {
    format!("impl Solution {{ pub fn twice(n: i32) -> i32 {{ n * {factor} }} }}")
}

fn project() -> Project {
    let project = Project::new();
    project
        .write("cases/twice/a.json", r#"{"input": [2], "expected": 4}"#)
        .write("twice.rs", times(2));
    project
}

/// Changes a file and leaves its size and its time of change as they were.
fn edit_unnoticed(project: &Project, path: &str, text: String) {
    let before = fs::metadata(project.path(path)).unwrap().modified().unwrap();
    project.write(path, text);
    File::options().write(true).open(project.path(path)).unwrap().set_modified(before).unwrap();
}

#[test]
fn an_edit_to_a_file_or_to_what_it_includes_is_never_judged_by_a_stale_binary() {
    let project = project();
    project.judge(&["twice.rs"]).exits(0);
    edit_unnoticed(&project, "twice.rs", times(3));
    project.judge(&["twice.rs"]).exits(1);
    project.write(
        "twice.rs",
        format!(
            "include!({:?});\n{}",
            project.path("factor.txt"),
            times(2).replace("* 2", "* FACTOR")
        ),
    );
    for (factor, code) in [(2, 0), (3, 1)] {
        project
            .write("factor.txt", format!("const FACTOR: i32 = {factor};"))
            .judge(&["twice.rs"])
            .exits(code);
    }
}

#[test]
fn a_crate_is_judged_on_each_of_its_problems_and_never_stale() {
    let project = project();
    project
        .write("cases/first/a.json", r#"{"input": [[7, 8]], "expected": [7]}"#)
        .write("cases/other/a.json", r#"{"input": [], "expected": 0}"#);
    project
        .write("mine/Cargo.toml", MANIFEST)
        .write("mine/src/lib.rs", "mod twice; pub mod lists; pub struct Solution;");
    project.write("mine/src/twice.rs", format!("use crate::Solution; {}", times(2)));
    project.write(
        "mine/src/lists/mod.rs",
        "pub struct Solution; pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
         impl Solution { pub fn first(mut list: Option<Box<ListNode>>) -> Option<Box<ListNode>> { list.as_mut()?.next = None; list } }",
    );
    project.judge(&["mine/"]).exits(0).says("2 of 2 submissions accepted");
    edit_unnoticed(&project, "mine/src/twice.rs", format!("use crate::Solution; {}", times(3)));
    project.judge(&["mine/", "--problem", "twice"]).exits(1).says("expected 4, got 6");
    project.write(
        "mine/src/twice.rs",
        format!("use crate::Solution;\n{}", times(2).replace("n * 2", "m")),
    );
    project
        .judge(&["mine/", "--problem", "twice"])
        .exits(1)
        .says("Compile Error")
        .says("twice.rs:2:");
    assert_eq!(
        fs::read_dir(project.path("mine")).unwrap().count(),
        2,
        "the judge wrote into the crate"
    );
}

#[test]
fn cargo_configuration_does_not_change_a_crates_verdict() {
    let project = project();
    let wrapping = times(2).replace("n * 2", "n + i32::MAX + i32::MAX + 4");
    project
        .write("mine/Cargo.toml", MANIFEST)
        .write("mine/src/lib.rs", format!("pub struct Solution; {wrapping}"));
    project.write(
        "mine/.cargo/config.toml",
        "[profile.release]\noverflow-checks = true\npanic = \"abort\"",
    );
    project.judge(&["mine/"]).exits(0);
}

#[test]
fn two_judges_share_a_cold_cache_and_damage_to_it_is_mended() {
    let project = project();
    let judge = || {
        let mut judge = project.command(&["twice.rs"]);
        judge
            .env("JUDGE_CACHE_DIR", project.path("cache"))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    };
    for judge in [judge(), judge()] {
        Run::from(judge.wait_with_output().unwrap()).exits(0);
    }
    let files = walkdir::WalkDir::new(project.path("cache")).into_iter().map(Result::unwrap);
    for file in files.filter(|file| file.file_type().is_file() && file.file_name() != "seal") {
        fs::write(file.path(), "damaged").unwrap();
    }
    Run::from(judge().wait_with_output().unwrap()).exits(0);
    assert_eq!(fs::read_dir(project.path("cache/scratch")).unwrap().count(), 0);
}

#[test]
fn no_compiler_and_no_cache_are_the_judges_trouble() {
    let project = project();
    Run::of(project.command(&["twice.rs"]).env("PATH", project.path("")).env_remove("RUSTC"))
        .exits(3)
        .says("install Rust");
    Run::of(project.command(&["twice.rs"]).env("JUDGE_CACHE_DIR", project.path("twice.rs/cache")))
        .exits(3)
        .says("JUDGE_CACHE_DIR");
}

#[test]
fn a_flood_of_diagnostics_is_cut_short() {
    let project = project();
    project.write("twice.rs", times(2) + &"\ncompile_error!(\"one of very many\");".repeat(9_000));
    project.json(&["twice.rs"]).exits(1).says("flood of messages is left out");
    assert!(project.judge(&["twice.rs"]).exits(1).stdout.lines().count() < 50);
}
