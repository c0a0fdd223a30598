//! `judge debug --print-launch`, whose launch an editor runs.

use std::process::Command;

use serde_json::json;

use crate::debug::{GO, JAVA, RUST, project};
use crate::project::Run;

#[test]
fn the_launch_of_javascript_runs_by_itself() {
    let Some(_) = crate::javascript::node() else { return };
    let source =
        "const total = (nums, word) =>\n    nums[0] + nums[1] + nums[2].valueOf() + word.length;";
    let project = project("total.js", source);
    let launch = project.judge(&["debug", "total.js", "--print-launch"]).exits(0).report();
    let text = |pointer| launch.pointer(pointer).unwrap().as_str().unwrap();
    let mut node = Command::new(text("/runtimeExecutable"));
    node.args([text("/runtimeArgs/0"), text("/program")]).current_dir(text("/cwd"));
    Run::of(&mut node).exits(1).says("total.js:2").says("TypeError");
}

#[test]
fn the_launch_of_go_runs_by_itself() {
    let Some(_) = crate::go::version() else { return };
    let project = project("total.go", GO);
    let launch = project.judge(&["debug", "total.go", "--print-launch"]).exits(0).report();
    let text = |pointer| launch.pointer(pointer).unwrap().as_str().unwrap();
    let mut program = Command::new(text("/program"));
    Run::of(program.arg(text("/args/0")).current_dir(text("/cwd"))).exits(2).says("total.go:5");
}

#[test]
fn the_launch_of_java_runs_by_itself_and_outlasts_an_edit() {
    let Some(_) = crate::java::home() else { return };
    let project = project("total.java", JAVA);
    let print = || project.judge(&["debug", "total.java", "--print-launch"]).exits(0).report();
    let launch = print();
    project.write("total.java", JAVA.replace("List<", "System.out.println(word + 2); List<"));
    assert_eq!((&print(), &launch["type"]), (&launch, &json!("java")));
    let text = |pointer| launch.pointer(pointer).unwrap().as_str().unwrap();
    assert!(std::path::Path::new(text("/sourcePaths/0")).join("total.java").is_file());
    let mut java = Command::new(text("/javaExec"));
    java.args(launch["vmArgs"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()));
    java.args(["-cp", text("/classPaths/0"), text("/mainClass")]).current_dir(text("/cwd"));
    Run::of(&mut java).exits(1).says("second2").says("Index 2 out of bounds for length 2");
}

#[test]
fn the_printed_launch_needs_no_debugger_and_outlasts_an_edit() {
    let project = project("total.rs", RUST);
    let print = |flag: &str| {
        let mut judge = project.command(&["debug", "total.rs", flag]);
        Run::of(judge.env("JUDGE_DEBUGGER", "absent")).exits(0).report()
    };
    let launch = print("--print-launch");
    project.write("total.rs", RUST.replace("let mut", "println!(\"edited {word}\"); let mut"));
    let debug = &print("--format=json")["debug"];
    assert_eq!((&debug["vscode"], &debug["case"]), (&launch, &json!("b")));
    let mut program = Command::new(launch["program"].as_str().unwrap());
    program.args(launch["args"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()));
    Run::of(program.current_dir(launch["cwd"].as_str().unwrap()))
        .says("edited second")
        .says("total.rs:5");
}

#[test]
fn a_jdk_without_jdb_is_explained_and_still_gives_a_launch() {
    use std::os::unix::fs::PermissionsExt;

    let Some(home) = crate::java::home() else { return };
    let project = project("total.java", JAVA);
    project.write("jdk/release", "JAVA_VERSION=\"17\"\n");
    for tool in ["java", "javac", "jar"] {
        let (real, shim) = (home.join("bin").join(tool), format!("jdk/bin/{tool}"));
        project.write(&shim, format!("#!/bin/sh\nexec '{}' \"$@\"\n", real.display()));
        std::fs::set_permissions(project.path(&shim), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let debug = |flags: &[&str]| {
        let mut judge = project.command(&["debug", "total.java", "--case", "a"]);
        Run::of(judge.args(flags).env("JAVA_HOME", project.path("jdk")))
    };
    debug(&[]).exits(3).says("jdb` was not found").says("install JDK");
    debug(&["--print-launch"]).exits(0).says("judge.Replay");
}
