//! Finding the user's Python and its packages.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::project::{Project, Run};
use crate::python::{interpreter, twice};

fn script(project: &Project, path: &str, text: &str) {
    project.write(path, format!("#!/bin/sh\n{text}\n"));
    fs::set_permissions(project.path(path), fs::Permissions::from_mode(0o755)).unwrap();
}

fn judge_with(project: &Project, python: &str) -> Run {
    Run::of(project.command(&["twice.py"]).env("PYTHON", project.path(python)))
}

/// A virtual environment with no packages, and the folder for them.
fn environment(project: &Project, python: &str) -> String {
    let mut make = Command::new(python);
    Run::of(make.args(["-m", "venv", "--without-pip"]).arg(project.path("venv"))).exits(0);
    let version = fs::read_dir(project.path("venv/lib")).unwrap().next().unwrap().unwrap();
    format!("venv/lib/{}/site-packages", version.file_name().display())
}

#[test]
fn no_python_or_an_old_one_is_not_a_verdict() {
    let project = twice("return 4");
    let mut without = project.command(&["twice.py"]);
    Run::of(without.env("PATH", project.path("")).env_remove("PYTHON"))
        .exits(3)
        .says("install Python 3.9");
    judge_with(&project, "absent").exits(3).says("which PYTHON names, was not found");
    script(&project, "old", "echo 3; echo 8");
    judge_with(&project, "old").exits(3).says("is Python 3.8");
}

#[test]
fn a_file_that_needs_a_newer_python_is_not_a_verdict() {
    let Some(python) = interpreter() else { return };
    let asked =
        Command::new(python).args(["-c", "from heapq import heapify_max"]).output().unwrap();
    let run = judge_with(&twice("return heapify_max([1]) or 4"), python);
    if asked.status.success() {
        run.exits(0);
    } else {
        run.exits(3).says("twice.py:3").says("`heapify_max`").says("install Python 3.14");
    }
    judge_with(&twice("heapify_max = 4; return heapify_max"), python).exits(0);
}

#[test]
fn a_shim_is_asked_again_only_when_its_choice_may_have_changed() {
    let Some(python) = interpreter() else { return };
    let project = twice("return 4");
    let log = project.path("log");
    let choose =
        format!("grep -q old .python-version && echo 2 && echo 7 || exec {python:?} \"$@\"");
    script(&project, "pyenv/shims/python3", &format!("echo asked >> {log:?}; {choose}"));
    project.write("pyenv/versions/any", "").write(".python-version", "new");
    for _ in 0..2 {
        judge_with(&project, "pyenv/shims/python3").exits(0);
    }
    assert_eq!(project.read("log"), "asked\n");
    project.write(".python-version", "old");
    judge_with(&project, "pyenv/shims/python3").exits(3).says("is Python 2.7");
}

#[test]
fn sorted_containers_come_from_the_users_environment() {
    let Some(python) = interpreter() else { return };
    let project = twice("return SortedList");
    let packages = environment(&project, python);
    project.write(&format!("{packages}/sortedcontainers/__init__.py"), "SortedList = 4");
    judge_with(&project, "venv/bin/python").exits(0);
}

#[test]
fn sorted_containers_are_otherwise_installed_once_into_the_cache() {
    let Some(python) = interpreter() else { return };
    let project = twice("return SortedList");
    let packages = environment(&project, python);
    let judge = || {
        let mut judge = project.command(&["twice.py"]);
        judge.env("PYTHON", project.path("venv/bin/python")).env("PATH", project.path(""));
        Run::of(judge.env("JUDGE_CACHE_DIR", project.path("cache")))
    };
    judge().exits(3).says("could not install").says("No module named pip");

    let pip = "import pathlib, sys
folder = pathlib.Path(sys.argv[sys.argv.index('--target') + 1], 'sortedcontainers')
folder.mkdir()
(folder / '__init__.py').write_text('SortedList = 4')";
    project.write(&format!("{packages}/pip.py"), pip);
    judge().exits(0);
    project.write(&format!("{packages}/pip.py"), "raise SystemExit('asked twice')");
    judge().exits(0);
    assert!(!project.path(&format!("{packages}/sortedcontainers")).exists());
}
