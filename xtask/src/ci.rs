//! `cargo xtask ci`

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, panic, thread};

use crate::cargo::{cargo, root, succeed, target_folder};
use crate::jdk::{self, OLDEST};
use crate::{Result, go, judge, loose, node};

/// The systems that are linted here and run elsewhere.
const OTHER_TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-pc-windows-msvc"];

/// The shipped problems that have adapters.
pub const ADAPTED: [Adapted; 2] = [
    Adapted {
        folder: "cases/first-bad-version",
        java_class: "VersionControl",
        function: "firstBadVersion",
    },
    Adapted {
        folder: "cases/guess-number-higher-or-lower",
        java_class: "GuessGame",
        function: "guessNumber",
    },
];

pub struct Adapted {
    pub folder: &'static str,
    java_class: &'static str,
    /// The submission's entry.
    pub function: &'static str,
}

/// The only test that is ignored for its time, and not for the tools that it needs.
const SLOW_TEST: &str = "the_marking_search_agrees_on_larger_boards";

const TEST_THREADS: &str = "RUST_TEST_THREADS";

/// Which of the installed tools the tests use.
#[derive(Clone, Copy, PartialEq)]
pub enum Tools {
    /// One compiler or interpreter for each language.
    Usual,
    /// Also the debuggers, npm's packages, both families of C++ compiler, and HTTPS.
    All,
}

impl Tools {
    /// Cargo for the whole workspace. The usual tools share the build of `cargo xtask judge`.
    fn cargo(self, command: &str) -> Command {
        let mut cargo = cargo(&[command, "--workspace", "--locked"]);
        if self == Self::Usual {
            cargo.args(judge::WITHOUT_HTTPS).arg("--features=solution/cli");
        }
        cargo
    }
}

pub fn run(tools: Tools) -> Result {
    let loose = loose::files()?;
    check_format(&loose)?;
    let mut tests = tools.cargo("test");
    if tools == Tools::All {
        tests.args(["--", "--include-ignored", "--skip", SLOW_TEST]);
    }
    if env::var_os(TEST_THREADS).is_none() {
        // Some tests wait, and would leave a core idle.
        tests.env(TEST_THREADS, (thread::available_parallelism()?.get() + 1).to_string());
    }
    // A crate compiles on one core, so the lints go beside the tests.
    let (linted, tested) = thread::scope(|scope| {
        let tested = scope.spawn(|| succeed(&mut tests).map_err(|error| error.to_string()));
        let linted = lint(&loose, tools).map_err(|error| error.to_string());
        eprintln!("== the lints {}", if linted.is_ok() { "passed" } else { "FAILED" });
        (linted, tested.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
    });
    let failures: Vec<String> = [linted, tested].into_iter().filter_map(|it| it.err()).collect();
    if failures.is_empty() { Ok(()) } else { Err(failures.join("\n").into()) }
}

fn check_format(loose: &[PathBuf]) -> Result {
    succeed(&mut cargo(&["fmt", "--all", "--check"]))?;
    succeed(
        Command::new("rustfmt")
            .args(["--check", "--edition=2024", "solution/src/marking.rs"])
            .args(loose)
            .current_dir(root()),
    )
}

/// Cargo's lints come last, because they wait for the target folder while the tests are built.
fn lint(loose: &[PathBuf], tools: Tools) -> Result {
    loose::lint(loose)?;
    lint_python()?;
    lint_java()?;
    node::lint()?;
    // Each system needs its own build of the standard library.
    go::lint(if tools == Tools::All { &["darwin", "windows"] } else { &[] })?;
    succeed(&mut clippy(tools, &[]))?;
    for target in OTHER_TARGETS {
        if is_installed(target)? {
            succeed(&mut clippy(tools, &["--target", target]))?;
        } else {
            eprintln!("skipped the lints for {target}; `rustup target add {target}` turns them on");
        }
    }
    let mut doc = tools.cargo("doc");
    doc.args(["--quiet", "--lib", "--no-deps", "--document-private-items"]);
    succeed(doc.env("RUSTDOCFLAGS", "-D warnings"))
}

fn clippy(tools: Tools, flags: &[&str]) -> Command {
    let mut clippy = tools.cargo("clippy");
    clippy.args(["--quiet", "--all-targets"]).args(flags).args(["--", "-D", "warnings"]);
    clippy
}

/// `RUFF` and `MYPY` name the tools. Only CI must have them.
fn lint_python() -> Result {
    let mypy = ["--strict", "--cache-dir=target/mypy", "judge/runtime/python"];
    let adapters = ADAPTED.map(|problem| format!("{}/adapter.py", problem.folder));
    let mut runs = vec![
        ("ruff", vec!["format", "--check"]),
        ("ruff", vec!["check"]),
        ("mypy", [&mypy[..], &["--platform=win32"]].concat()),
    ];
    // The adapters have one name, so each needs a run of its own.
    runs.extend(adapters.iter().map(|adapter| ("mypy", [&mypy[..], &[adapter]].concat())));
    for (name, arguments) in runs {
        let tool = env::var_os(name.to_uppercase()).unwrap_or_else(|| name.into());
        let works =
            Command::new(&tool).arg("--version").output().is_ok_and(|it| it.status.success());
        if works || env::var_os("CI").is_some() {
            succeed(Command::new(tool).args(arguments).current_dir(root()))?;
        } else {
            eprintln!("skipped `{name} {}`; `pip install {name}` turns it on", arguments.join(" "));
        }
    }
    Ok(())
}

/// Only CI must have a JDK.
fn lint_java() -> Result {
    let Some(tools) = jdk::tools() else {
        if env::var_os("CI").is_some() {
            return Err(format!("CI needs JDK {OLDEST} or newer; `.ci/run` installs one").into());
        }
        eprintln!("skipped `javac -Xlint:all`; JDK {OLDEST} or newer turns it on");
        return Ok(());
    };
    let folder = target_folder()?.join("java");
    fs::create_dir_all(&folder)?;
    let runtime = files_under(&["judge/runtime/java"], "java")?;
    for problem in ADAPTED {
        // An adapter calls a submission, so it is compiled with one. Each is named after its class.
        let adapter = format!("{}.java", problem.java_class);
        let files =
            [("adapter.java", &*adapter), ("solutions/accepted/model.java", "Solution.java")];
        for (source, name) in files {
            fs::copy(root().join(problem.folder).join(source), folder.join(name))?;
        }
        succeed(
            Command::new(tools.join("javac"))
                .args(["-Xlint:all", "-Werror", "-encoding", "UTF-8", "-d", "classes"])
                .arg(format!("--release={OLDEST}"))
                // So short a run does not repay the JVM's optimising compiler.
                .arg("-J-XX:TieredStopAtLevel=1")
                .args(&runtime)
                .args(files.map(|(_, name)| name))
                .current_dir(&folder),
        )?;
    }
    Ok(())
}

fn is_installed(target: &str) -> Result<bool> {
    let folder =
        Command::new("rustc").args(["--print=target-libdir", "--target", target]).output()?.stdout;
    Ok(Path::new(String::from_utf8(folder)?.trim()).is_dir())
}

pub fn files_under(folders: &[&str], extension: &str) -> Result<Vec<PathBuf>> {
    let mut pending: Vec<_> = folders.iter().map(|folder| root().join(folder)).collect();
    let mut files = Vec::new();
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path)?.flatten().map(|entry| entry.path()));
        } else if path.extension().is_some_and(|own| own == extension) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
