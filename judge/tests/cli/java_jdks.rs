//! Finding a JDK, and doing without one.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::java::{home, twice};
use crate::project::{Project, Run};

fn with_home(project: &Project, home: &Path) -> Run {
    Run::of(project.command(&["twice.java"]).env("JAVA_HOME", home))
}

#[test]
fn no_jdk_or_an_old_one_is_exit_3_with_what_to_install() {
    let project = twice("return 4;");
    let mut bare = project.command(&["twice.java"]);
    Run::of(bare.env_remove("JAVA_HOME").env("PATH", project.path("none")))
        .exits(3)
        .says("install JDK 17 or newer");
    with_home(&project, &project.path("none")).exits(3).says("has no `bin/javac`");
    project.write("old/bin/javac", "").write("old/release", "JAVA_VERSION=\"1.8.0_402\"\n");
    with_home(&project, &project.path("old")).exits(3).says("is JDK 8");
}

#[test]
fn the_real_jdk_is_found_behind_a_shim() {
    let Some(home) = home() else { return };
    let project = twice("return 4;");
    project.write("shims/javac", format!("#!/bin/sh\nexec {:?} \"$@\"\n", home.join("bin/javac")));
    fs::set_permissions(project.path("shims/javac"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut judge = project.command(&["twice.java"]);
    Run::of(judge.env_remove("JAVA_HOME").env("PATH", project.path("shims"))).exits(0);
}

#[test]
fn a_file_that_needs_a_newer_jdk_is_no_compile_error() {
    let Some(home) = home() else { return };
    let run = with_home(&twice("return List.of(4).getLast();"), home);
    // A JDK that has the method accepts the file.
    if run.code != Some(0) {
        run.exits(3).says("`List.getLast` needs JDK 21");
    }
}
