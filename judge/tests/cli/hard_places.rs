//! The judge on a full disk, a read-only checkout, and under caps on memory and time.

use std::process::Command;

use crate::project::{Project, Run, shared_cache};
use crate::site::Site;
use crate::tools::skipped;

const JUDGE: &str = env!("CARGO_BIN_EXE_judge");

fn project() -> Project {
    let project = Project::new();
    project.write("checkout/cases/p/a.json", r#"{"input": [[1]], "expected": 1}"#);
    project.write(
        "checkout/p.rs",
        "impl Solution { pub fn f(items: Vec<i32>) -> usize { items.len() } }",
    );
    project
}

/// Runs a script in which `$0` is the judge, with a cache of its own.
fn script(project: &Project, mut shell: Command, script: &str) -> Run {
    Run::of(
        shell
            .args(["-c", script, JUDGE])
            .current_dir(project.path(""))
            .env("JUDGE_SITE", &Site::closed().address)
            .env("JUDGE_CACHE_DIR", project.path("cache"))
            .env("JUDGE_DATA_DIR", project.path("data")),
    )
}

/// A shell whose mounts nobody else sees, where the system allows one.
fn private_shell() -> Option<Command> {
    let shell = || {
        let mut unshare = Command::new("unshare");
        unshare.args(["--user", "--map-root-user", "--mount", "sh"]);
        unshare
    };
    if shell()
        .args(["-c", "mount -t tmpfs none /mnt"])
        .output()
        .is_ok_and(|output| output.status.success())
    {
        return Some(shell());
    }
    skipped("this system allows no private mounts");
    None
}

#[test]
fn a_full_disk_is_the_judges_trouble_and_never_a_verdict() {
    for size in ["8k", "256k"] {
        let Some(shell) = private_shell() else { return };
        let steps = format!(
            "mkdir cache && mount -t tmpfs -o size={size} none cache && cd checkout && $0 p.rs"
        );
        script(&project(), shell, &steps).exits(3).says("free some");
    }
}

#[test]
fn a_read_only_checkout_can_be_judged() {
    let Some(mut shell) = private_shell() else { return };
    shell.env("SHARED", shared_cache());
    let steps = "mount --bind checkout checkout && mount -o remount,bind,ro checkout && cd checkout && ! touch x && JUDGE_CACHE_DIR=$SHARED $0 p.rs";
    script(&project(), shell, steps).exits(0);
}

#[test]
fn inputs_far_past_the_limits_are_refused_in_little_memory_and_time() {
    let capped = |project: &Project| {
        script(
            project,
            Command::new("sh"),
            "ulimit -d 400000 && ulimit -t 20 && cd checkout && $0 p.rs",
        )
    };
    for (file, limit) in [("checkout/cases/p/huge.json", "64 MiB"), ("checkout/p.rs", "1 MiB")] {
        let project = project();
        std::fs::File::create(project.path(file)).unwrap().set_len(8 << 30).unwrap();
        capped(&project).exits(2).says(limit);
    }
    capped(project().write("checkout/cases/p/deep.json", "[".repeat(30 << 20)))
        .exits(2)
        .says("64 levels");
}

#[test]
fn running_out_of_memory_is_the_judges_trouble_wherever_it_happens() {
    let project = project();
    let long = "a".repeat(20 << 20);
    project.write("checkout/cases/p/a.json", format!(r#"{{"input": ["{long}"], "expected": 1}}"#));
    project
        .write("checkout/p.rs", "impl Solution { pub fn f(text: String) -> usize { text.len() } }");
    for kb in [12_000, 30_000, 60_000, 100_000] {
        let steps = format!("ulimit -d {kb} && cd checkout && $0 p.rs --format json");
        let report = script(&project, Command::new("sh"), &steps).exits(3).report();
        assert!(report["errors"][0]["message"].as_str().unwrap().contains("memory"), "{report}");
    }
}
