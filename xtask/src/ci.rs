//! `cargo xtask ci`

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::Result;
use crate::cargo::{cargo, root, succeed, target_folder};
use crate::jdk::{self, OLDEST};

/// The systems that are linted here and run elsewhere.
const OTHER_TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-pc-windows-msvc"];

/// Rust that no crate compiles: submissions as people paste them, and the problems' own files.
const LOOSE_FOLDERS: [&str; 3] = ["cases", "solution/practice", "xtask/fixtures"];

/// Its submissions are wrong on purpose, often in a way that a lint would catch.
const REJECTED_FOLDER: &str = "rejected";

/// The Java adapter calls a submission, so it is compiled with one. Each is named after its class.
const ADAPTED: [(&str, &str); 2] = [
    ("cases/first-bad-version/adapter.java", "VersionControl.java"),
    ("judge/tests/submissions/accepted/hidden_api.java", "Solution.java"),
];

pub fn run() -> Result {
    let loose = files_under(&LOOSE_FOLDERS, "rs")?;
    step("format");
    succeed(&mut cargo(&["fmt", "--all", "--check"]))?;
    succeed(
        Command::new("rustfmt")
            .args(["--check", "--edition=2024", "solution/src/marking.rs"])
            .args(&loose)
            .current_dir(root()),
    )?;

    step("lint");
    succeed(&mut clippy(&[]))?;
    lint_loose(&loose)?;
    for target in OTHER_TARGETS {
        if is_installed(target)? {
            succeed(&mut clippy(&["--target", target]))?;
        } else {
            eprintln!("skipped the lints for {target}; `rustup target add {target}` turns them on");
        }
    }

    lint_python()?;
    lint_java()?;

    step("document");
    succeed(
        cargo(&["doc", "--workspace", "--lib", "--no-deps", "--document-private-items"])
            .env("RUSTDOCFLAGS", "-D warnings"),
    )?;

    step("test");
    succeed(&mut cargo(&["test", "--workspace", "--locked"]))
}

fn step(name: &str) {
    eprintln!("\n== {name}");
}

fn clippy(flags: &[&str]) -> Command {
    cargo(
        &[
            &["clippy", "--workspace", "--all-targets", "--locked"],
            flags,
            &["--", "-D", "warnings"],
        ]
        .concat(),
    )
}

/// `RUFF` and `MYPY` name the tools. Only CI must have them.
fn lint_python() -> Result {
    let mypy = ["--strict", "--cache-dir=target/mypy", "judge/runtime/python"];
    let runs: [(&str, &[&str]); 4] = [
        ("ruff", &["format", "--check"]),
        ("ruff", &["check"]),
        ("mypy", &[&mypy[..], &["cases/first-bad-version/adapter.py"]].concat()),
        ("mypy", &[&mypy[..], &["--platform=win32"]].concat()),
    ];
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
    for (source, name) in ADAPTED {
        fs::copy(root().join(source), folder.join(name))?;
    }
    let runtime = files_under(&["judge/runtime/java"], "java")?;
    succeed(
        Command::new(tools.join("javac"))
            .args(["-Xlint:all", "-Werror", "-encoding", "UTF-8", "-d", "classes"])
            .arg(format!("--release={OLDEST}"))
            .args(runtime)
            .args(ADAPTED.map(|(_, name)| name))
            .current_dir(folder),
    )
}

fn is_installed(target: &str) -> Result<bool> {
    let folder =
        Command::new("rustc").args(["--print=target-libdir", "--target", target]).output()?.stdout;
    Ok(Path::new(String::from_utf8(folder)?.trim()).is_dir())
}

fn files_under(folders: &[&str], extension: &str) -> Result<Vec<PathBuf>> {
    let mut pending: Vec<_> = folders.iter().map(|folder| root().join(folder)).collect();
    let mut files = Vec::new();
    while let Some(path) = pending.pop() {
        if path.ends_with(REJECTED_FOLDER) {
            continue;
        }
        if path.is_dir() {
            pending.extend(fs::read_dir(path)?.flatten().map(|entry| entry.path()));
        } else if path.extension().is_some_and(|own| own == extension) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

/// The imports that give a problem's solution its structures.
fn structures_of(problem: &str) -> String {
    let settings = root().join("cases").join(problem).join("problem.json");
    let settings = fs::read_to_string(settings).unwrap_or_default();
    let list = if settings.contains("\"links\"") { "shared_list" } else { "list" };
    let node = settings.split_once("\"node\": \"").and_then(|(_, rest)| rest.split_once('"'));
    let node = node.map(|(variety, _)| format!(", {}::*", variety.replace('-', "_")));
    format!("tree::*, {list}::*{}", node.unwrap_or_default())
}

/// Lints the loose files as modules of one crate, each with what the judge would give it.
fn lint_loose(files: &[PathBuf]) -> Result {
    let runtime = root().join("judge/runtime");
    let structures = root().join("docs/structures.rs.txt");
    let mut source = format!("#![allow(dead_code, unused_imports)]\ninclude!({structures:?});\n");
    let (adapters, others): (Vec<_>, Vec<_>) =
        files.iter().partition(|file| file.ends_with("adapter.rs"));
    for (index, file) in others.iter().enumerate() {
        // A practice file calls what its problem's adapter defines.
        let problem = file.file_stem().unwrap_or_default().to_string_lossy().replace('_', "-");
        let adapter =
            adapters.iter().find(|adapter| adapter.ends_with(format!("{problem}/adapter.rs")));
        let adapter = adapter.map(|adapter| {
            format!(
                "mod adapter {{ use super::*; {} }}",
                fs::read_to_string(adapter).unwrap_or_default().replace("//!", "//")
            )
        });
        source += &format!(
            "mod file{index} {{ use judge_runtime::library::*; use crate::{{{}}}; pub struct Solution;\n{}\n{} }}\n",
            structures_of(&problem),
            fs::read_to_string(file)?.replace("//!", "//"),
            adapter.unwrap_or_default(),
        );
    }
    let folder = target_folder()?.join("loose");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("loose.rs"), source)?;
    let check = |root: &Path, flags: &[&str]| {
        succeed(
            Command::new("clippy-driver")
                .arg(root)
                .args(["--edition=2024", "--crate-type=lib", "--emit=metadata"])
                .args(flags)
                .current_dir(&folder),
        )
    };
    check(&runtime.join("lib.rs"), &["--crate-name=judge_runtime", "--cap-lints=allow"])?;
    check(Path::new("loose.rs"), &["--extern=judge_runtime=libjudge_runtime.rmeta", "-Dwarnings"])
}
