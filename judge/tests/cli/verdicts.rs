//! Every file under `submissions/<verdict>/` must get that verdict.
//!
//! A file is judged on `cases/twice`, where it may misbehave only for n = 2, unless its comments
//! (which may also start with `#`) say otherwise:
//!
//! - `// problem: NAME`: judge it on that shipped problem, or on that one of `cases/` here;
//! - `// flags: ...`: pass these too;
//! - `// says: TEXT`: the report must hold that text;
//! - `// only: linux`, `// only: unix`: leave it out on other systems.

use std::fs;
use std::path::Path;

use crate::project::{Run, checkout, command};

/// Judges the fixtures of one verdict whose files have this extension.
pub fn check(verdict: &str, extension: &str) {
    let folder = checkout("judge/tests/submissions").join(verdict);
    let files = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path());
    let files: Vec<_> =
        files.filter(|file| file.extension().is_some_and(|own| own == extension)).collect();
    assert!(!files.is_empty(), "no .{extension} fixture for {verdict}");
    for file in files {
        check_file(&folder, file.file_name().unwrap().to_str().unwrap(), verdict);
    }
}

fn check_file(folder: &Path, name: &str, verdict: &str) {
    let source = String::from_utf8_lossy(&fs::read(folder.join(name)).unwrap()).into_owned();
    let directives = |key: &'static str| {
        source.lines().filter_map(move |line| {
            line.strip_prefix("// ")
                .or(line.strip_prefix("# "))?
                .strip_prefix(key)?
                .strip_prefix(": ")
        })
    };
    if directives("only")
        .any(|system| system != std::env::consts::OS && system != std::env::consts::FAMILY)
    {
        return;
    }
    let problem = directives("problem").next().unwrap_or("twice");
    let cases = ["judge/tests/cases", "cases"]
        .map(|cases| checkout(cases).join(problem))
        .into_iter()
        .find(|cases| cases.is_dir())
        .unwrap();
    // Only on `twice` are the cases after a failure looked at.
    let extent = if problem == "twice" { "--keep-going" } else { "--fail-fast" };
    let mut judge =
        command(folder, &[name, "--format", "json", extent, "--cases", cases.to_str().unwrap()]);
    let run = Run::of(judge.args(directives("flags").flat_map(str::split_whitespace)));

    let result = &run.report()["results"][0];
    let context = format!("{name}:\n{:.4000}\n{}", run.stdout, run.stderr);
    assert_eq!(result["verdict"], verdict, "{context}");
    assert_eq!(run.code, Some((verdict != "accepted").into()), "{context}");
    if problem == "twice" && verdict != "compile_error" {
        assert_eq!(run.case_verdicts(), ["accepted", verdict, "accepted"], "{context}");
    }
    let cases = result["cases"].as_array().unwrap().iter();
    let texts: Vec<_> = cases
        .flat_map(|case| [&case["message"], &case["stdout"], &case["stderr"]])
        .chain([&result["message"]])
        .filter_map(|text| text.as_str())
        .collect();
    for wanted in directives("says") {
        assert!(texts.iter().any(|text| text.contains(wanted)), "no `{wanted}` for {context}");
    }
}

/// A test per verdict, each of which calls `$check` with the verdict's name.
macro_rules! for_each_verdict {
    ($check:expr) => {
        for_each_verdict!($check; accepted wrong_answer time_limit_exceeded memory_limit_exceeded output_limit_exceeded runtime_error compile_error);
    };
    ($check:expr; $($verdict:ident)*) => {$(
        #[test]
        fn $verdict() {
            $check(stringify!($verdict));
        }
    )*};
}

mod cpp {
    for_each_verdict!(|verdict| crate::cpp::compiler().map(|_| super::check(verdict, "cpp")));
}

mod go {
    for_each_verdict!(|verdict| crate::go::version().map(|_| super::check(verdict, "go")));
}

mod java {
    for_each_verdict!(|verdict| crate::java::home().map(|_| super::check(verdict, "java")));
}

mod javascript {
    for_each_verdict!(|verdict| crate::javascript::node().map(|_| super::check(verdict, "js")));
}

mod python {
    for_each_verdict!(|verdict| crate::python::interpreter().map(|_| super::check(verdict, "py")));
}

mod rust {
    for_each_verdict!(|verdict| super::check(verdict, "rs"));
}

#[test]
#[ignore = "needs npm's registry"]
fn typescript() {
    let Some(_) = crate::javascript::node() else { return };
    for verdict in fs::read_dir(checkout("judge/tests/submissions")).unwrap() {
        check(verdict.unwrap().file_name().to_str().unwrap(), "ts");
    }
}
