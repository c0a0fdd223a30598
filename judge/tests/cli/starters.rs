//! Every built-in problem's starter compiles.
//!
//! One run of a compiler takes all of a language's starters, each in a scope of its own. The
//! conformance tests judge starters, among the judge's own definitions of the structures.

use std::path::Path;
use std::process::Command;

use regex_lite::Regex;

use crate::project::{Project, Run, checkout};

fn problem_names(project: &Project) -> Vec<String> {
    let listed = project.json(&["list", "--all"]).exits(0).report();
    let names = listed["problems"].as_array().unwrap().iter().map(|it| it["name"].as_str());
    let names = Vec::from_iter(names.map(|name| name.unwrap().to_owned()));
    assert!(names.len() >= 150, "{names:?}");
    names
}

/// A folder with every starter in `language`, and their files' names. One mock interview writes them.
fn started(language: &str, extension: &str) -> (Project, Vec<String>) {
    let project = Project::new();
    let names = problem_names(&project);
    project.judge(&["mock", "--count", &names.len().to_string(), "--lang", language]).exits(0);
    let file = |name: &String| format!("{}.{extension}", name.replace('-', "_"));
    let files = Vec::from_iter(names.iter().map(file));
    assert!(files.iter().all(|file| project.path(file).is_file()));
    (project, files)
}

fn compiles(project: &Project, compiler: impl AsRef<Path>, arguments: &[&str]) {
    Run::of(Command::new(compiler.as_ref()).args(arguments).current_dir(project.path(""))).exits(0);
}

#[test]
fn rust() {
    let (project, files) = started("rust", "rs");
    let module = |(index, file)| format!("#[path = \".judge/{file}\"] mod starter{index};\n");
    project.write("all.rs", String::from_iter(files.iter().enumerate().map(module)));
    let flags = ["--edition=2024", "--crate-type=lib", "--emit=metadata", "-Aunused"];
    compiles(&project, "rustc", &[&flags[..], &["all.rs"]].concat());
}

#[test]
fn new_writes_the_starter_that_a_mock_interview_does() {
    let ((mock, files), project) = (started("python", "py"), Project::new());
    for (name, file) in problem_names(&project).iter().zip(files) {
        project.judge(&["new", name, "--lang", "python"]).exits(0);
        assert_eq!(project.read(&file), mock.read(&file));
    }
}

#[test]
fn a_rust_starter_keeps_the_sites_camel_case_and_names_the_hidden_api() {
    let (project, file) = (Project::new(), "guess_number_higher_or_lower.rs");
    project.judge(&["new", "374", "--lang", "rust"]).exits(0);
    let starter = project.read(file);
    assert!(starter.contains("// Provided: unsafe fn guess(num: i32) -> i32\n"), "{starter}");
    assert!(starter.contains("    unsafe fn guessNumber(n: i32) -> i32 {"), "{starter}");
    let report = project.json(&[file, "--fail-fast"]).exits(1).report();
    assert_eq!(report["results"][0]["verdict"], "runtime_error");
    assert_eq!(report["results"][0]["warnings"], serde_json::json!([]));
}

#[test]
fn cpp() {
    let Some(compiler) = crate::cpp::compiler() else { return };
    let (project, files) = started("cpp", "cpp");
    let mut all = format!("#include {:?}\n", checkout("judge/runtime/cpp/standard.hpp"));
    all += "using namespace std;\nstruct ListNode;\nstruct TreeNode;\nclass Node;\n";
    for (index, file) in files.iter().enumerate() {
        all += &format!("namespace starter{index} {{\n#include {file:?}\n}}\n");
    }
    compiles(project.write("all.cpp", all), compiler, &["-std=c++2b", "-fsyntax-only", "all.cpp"]);
}

#[test]
fn python() {
    let Some(python) = crate::python::interpreter() else { return };
    let (project, _) = started("python", "py");
    let snippet = "class Solution:\n    def all(self, a: List[Optional[ListNode]]) -> int:\n";
    project
        .write("snippet.txt", snippet)
        .judge(&["new", "mine", "--snippet", "snippet.txt"])
        .exits(0);
    // Newer versions evaluate hints only when asked.
    let run_all = "import glob, runpy
for file in glob.glob('*.py'):
    for own in runpy.run_path(file).values():
        for method in vars(own).values() if isinstance(own, type) else []:
            getattr(method, '__annotations__', None)
runpy.run_path('serialize_and_deserialize_binary_tree.py')['Codec']()";
    compiles(&project, python, &["-Werror", "-c", run_all]);
}

#[test]
fn java() {
    let Some(home) = crate::java::home() else { return };
    let (project, files) = started("java", "java");
    let mut all = "import java.util.*;\nclass ListNode {}\nclass TreeNode {}\nclass Node {}\n\
        class VersionControl {}\nclass GuessGame {}\n"
        .to_owned();
    for (index, file) in files.iter().enumerate() {
        let starter = project.read(file);
        let (before, after) = starter.split_once("import java.util.*;").expect(file);
        all += &format!("class Starter{index} {{\n{before}{after}}}\n");
    }
    let arguments =
        ["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", "classes", "All.java"];
    compiles(project.write("All.java", all), home.join("bin/javac"), &arguments);
}

#[test]
#[ignore = "needs npm's registry"]
fn typescript() {
    let Some(_) = crate::javascript::node() else { return };
    let (project, files) = started("typescript", "ts");
    let scoped = |(index, file): (usize, &String)| {
        format!("namespace starter{index} {{\n{}}}\n", project.read(file))
    };
    let starters = String::from_iter(files.iter().enumerate().map(scoped));
    let all = format!("class _Node {{}}\nclass Interval {{}}\n{starters}const twice = n => 2 * n;");
    let cases = checkout("judge/tests/cases/twice");
    project.write("all.ts", all).judge(&["all.ts", "--cases", cases.to_str().unwrap()]).exits(0);
}

/// Go has no scope but a package for a method, so each starter's names get a number of their own.
#[test]
fn go() {
    let Some(_) = crate::go::version() else { return };
    let (project, files) = started("go", "go");
    let declared = Regex::new(r"(?m)^(?:func|type) (\w+)").unwrap();
    let mut all = "func twice(n int) int { return 2 * n }\ntype Node struct{}\n".to_owned();
    for (index, file) in files.iter().enumerate() {
        let starter = project.read(file);
        all += &declared.captures_iter(&starter).fold(starter.clone(), |text, name| {
            let name = Regex::new(&format!(r"\b{}\b", &name[1])).unwrap();
            name.replace_all(&text, format!("${{0}}_{index}")).into()
        });
    }
    let twice = checkout("judge/tests/cases/twice");
    project
        .write("twice.go", all)
        .judge(&["twice.go", "--cases", twice.to_str().unwrap()])
        .exits(0);
}
