//! A temporary folder to run the judge in.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use regex_lite::Regex;
use serde_json::Value;
use tempfile::TempDir;

use crate::site::Site;

/// A path in the checkout.
pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

pub fn shared_cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")
}

/// The judge, with the tests' shared cache and none of the settings of whoever runs the tests.
pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
    for variable in [
        "CI",
        "GITHUB_ACTIONS",
        "GITHUB_WORKSPACE",
        "JUDGE_COMMAND",
        "JUDGE_MACHINE_FACTOR",
        "CLICOLOR_FORCE",
        "NO_COLOR",
    ] {
        command.env_remove(variable);
    }
    for proxy in ["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"] {
        command.env_remove(proxy).env_remove(proxy.to_lowercase());
    }
    // No test can reach the real site, even one that does not mean to ask it.
    command.env("JUDGE_SITE", &Site::closed().address);
    command.env("JUDGE_CACHE_DIR", shared_cache());
    command.env("JUDGE_DATA_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("data"));
    command.current_dir(folder).args(arguments).stdin(Stdio::null());
    command
}

/// A working folder, and a folder for the practice history.
pub struct Project(TempDir, TempDir);

impl Project {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap(), TempDir::new().unwrap())
    }

    /// A project with a copy of one of the shipped problems. The N-Queens crate stays in the checkout.
    pub fn with_shipped(problem: &str) -> Self {
        let project = Self::new();
        let solutions = checkout("solution/").to_string_lossy().replace('\\', "/");
        for file in walkdir::WalkDir::new(checkout("cases").join(problem)) {
            let file = file.unwrap();
            // What somebody has added while practising must not change a test's result.
            let is_added = |stem: &&str| file.file_name().to_string_lossy().starts_with(stem);
            if file.path().is_dir() || ["example-", "stress-"].iter().any(is_added) {
                continue;
            }
            let text =
                fs::read_to_string(file.path()).unwrap().replace("../../solution/", &solutions);
            project.write(file.path().strip_prefix(checkout("")).unwrap().to_str().unwrap(), text);
        }
        project
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn history(&self) -> PathBuf {
        self.1.path().join("history.jsonl")
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = command(self.0.path(), arguments);
        command.env("JUDGE_DATA_DIR", self.1.path());
        command
    }

    pub fn judge(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// As [`Project::judge`], with `--format json`.
    pub fn json(&self, arguments: &[&str]) -> Run {
        Run::of(self.command(arguments).args(["--format", "json"]))
    }

    pub fn judge_with_input(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut command = self.command(arguments);
        let mut judge = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // A judge that refuses its arguments exits without reading.
        let _ = judge.stdin.take().unwrap().write_all(input.as_ref());
        judge.wait_with_output().unwrap().into()
    }
}

/// A finished run of the judge.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: without_progress(&text(output.stderr)),
        }
    }
}

/// Whether a run lasts long enough to say how far it is depends on the machine.
fn without_progress(stderr: &str) -> String {
    let progress = Regex::new(r"(?m)^(\d+ of \d+ after \d+ s|so far: .*)\n").unwrap();
    progress.replace_all(stderr, "").into()
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that one of the two streams holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no `{text}` in:\n{}\n{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn report(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("{error}:\n{}\n{}", self.stdout, self.stderr))
    }

    /// The verdicts of the first result's cases.
    #[track_caller]
    pub fn case_verdicts(&self) -> Vec<String> {
        let report = self.report();
        let cases = report["results"][0]["cases"]
            .as_array()
            .unwrap_or_else(|| panic!("no result in {report}"));
        cases.iter().map(|case| case["verdict"].as_str().unwrap().to_owned()).collect()
    }
}

/// Waits for something that another process brings about.
#[track_caller]
pub fn eventually(what: &str, is_so: impl Fn() -> bool) {
    let start = std::time::Instant::now();
    while !is_so() {
        assert!(start.elapsed().as_secs() < 60, "it never happened: {what}");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}
