//! `judge new`

use std::process::Command;

use crate::project::{Project, Run, checkout};

const TREE_SNIPPET: &str = "\
// #[derive(Debug, PartialEq, Eq)]
// pub struct TreeNode { pub val: i32 }
use std::rc::Rc;
use std::cell::RefCell;
impl Solution {
    pub fn spine(root: Option<Rc<RefCell<TreeNode>>>, max_len: i32) -> Option<Box<ListNode>> {
        
    }
}";

const CLASS_SNIPPET: &str = "\
struct Tally {

}

/** Methods may take `&mut self`. */
impl Tally {
    fn new() -> Self {

    }

    fn add_one(&self, n: i32) -> i32 {

    }
}

/**
 * let tally = Tally::new();
 */";

fn cargo_check(project: &Project, folder: &str, flags: &[&str]) -> Run {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--offline"]).args(flags).current_dir(project.path(folder));
    Run::of(cargo.env("CARGO_TARGET_DIR", project.path("target")))
}

#[test]
fn cargo_checks_several_starters_in_one_folder() {
    let (project, cases) = (Project::new(), checkout("cases"));
    for problem in ["invert-binary-tree", "merge-k-sorted-lists", "lru-cache", "first-bad-version"]
    {
        project
            .judge(&["new", problem, "--cases", cases.to_str().unwrap()])
            .exits(0)
            .says("--cases");
    }
    let class = project.read("lru_cache.rs");
    assert!(
        class.contains("fn put(&mut self, key: i32, value: i32) {\n        todo!()"),
        "{class}"
    );
    assert!(!class.contains("unlink") && !class.contains("HashMap"), "{class}");
    let hidden = project.read("first_bad_version.rs");
    project.write("first_bad_version.rs", hidden.replace("todo!()", "self.isBadVersion(n) as i32"));
    project.write("tree.txt", TREE_SNIPPET).write("class.txt", CLASS_SNIPPET);
    project.judge(&["new", "3-spine", "--snippet", "tree.txt"]).exits(0).says("judge add 3-spine");
    project.judge(&["new", "build", "--snippet", "class.txt"]).exits(0);
    cargo_check(&project, "", &[]).exits(0);

    project.write("build.rs", "impl Tally {");
    cargo_check(&project, "", &[]).exits(101);
    cargo_check(&project, "", &["--bin", "starter_3_spine"]).exits(0);
}

#[test]
fn a_starter_is_judged_at_once_and_never_overwritten() {
    let project = Project::new();
    let examples = "Input\n[\"Tally\",\"addOne\"]\n[[],[3]]\nOutput\n[null,4]";
    project.write("class.txt", CLASS_SNIPPET).write("page.txt", examples);
    let new = ["new", "tally", "--snippet", "class.txt", "--examples", "page.txt"];
    assert_eq!(project.json(&new).exits(0).report()["next"], "judge tally.rs");
    project.judge(&["tally.rs"]).exits(1).says("not yet implemented");
    let manifest = project.read("Cargo.toml");
    project.write("tally.rs", "mine");
    project.judge(&new).exits(0).says("kept");
    assert_eq!((project.read("tally.rs"), project.read("Cargo.toml")), ("mine".into(), manifest));
}

#[test]
fn examples_must_fit_the_snippet_but_may_name_its_parameters_otherwise() {
    let project = Project::new();
    let new = ["new", "spine", "--snippet", "tree.txt", "--examples", "page.txt"];
    project.write("tree.txt", TREE_SNIPPET).write("page.txt", "Input: [1], \"x\"\nOutput: []");
    project.judge(&new).exits(2).says("page.txt:1: `max_len`");
    assert!(!project.path("cases").exists() && !project.path("spine.rs").exists());
    project.write("page.txt", "Input: root = [1], k = 1\nOutput: [1]");
    project.judge(&new).exits(0);
    assert!(project.read("cases/spine/problem.json").contains("\"fn spine(root: Option<Rc<"));
    project.judge(&["spine.rs"]).exits(1).says("Runtime Error");
}

#[test]
fn another_cargo_project_is_left_alone() {
    let project = Project::with_shipped("two-sum");
    let workspace = "[workspace]\nmembers = [\"member\"]\nresolver = \"3\"\n";
    project.write("Cargo.toml", workspace).write("member/src/bin/main.rs", "fn main() {}");
    project.write("member/Cargo.toml", "[package]\nname = \"member\"\nedition = \"2024\"\n");
    for folder in ["", "member", "member/src/bin", "cases/two-sum"] {
        let mut new = project.command(&["new", "two-sum"]);
        Run::of(new.current_dir(project.path(folder))).exits(0).says("starters");
    }
    assert_eq!(project.read("Cargo.toml"), workspace);
    cargo_check(&project, "starters", &[]).exits(0);
    project.write("starters/two_sum.rs", "impl Solution {");
    cargo_check(&project, "", &["--all-targets"]).exits(0);
}

#[test]
fn crates_below_the_working_folder_still_build() {
    let project = Project::with_shipped("two-sum");
    project.write("code/app/Cargo.toml", "[package]\nname = \"app\"\nedition = \"2024\"\n");
    project.write("code/app/src/lib.rs", "");
    project.judge(&["new", "two-sum"]).exits(0).says("starters");
    cargo_check(&project, "code/app", &[]).exits(0);
}

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    Project::with_shipped("two-sum")
        .judge(&["new", "two-sun"])
        .exits(2)
        .says("did you mean `two-sum`?");
}

#[test]
fn cpp_starters_compile_and_a_cpp_snippet_gives_a_signature() {
    if crate::cpp::compiler().is_none() {
        return;
    }
    let project = Project::with_shipped("first-bad-version");
    project.judge(&["new", "first-bad-version", "--lang", "cpp"]).exits(0);
    let starter = project.read("first_bad_version.cpp");
    assert!(starter.contains("// Provided: bool isBadVersion(int version);"), "{starter}");
    project.judge(&["first_bad_version.cpp", "--fail-fast"]).exits(1).says("not yet implemented");

    let snippet = "class Solution {\npublic:\n    int dropSmall(vector<int>& a, long long type) {\n\n    }\n};";
    project
        .write("code.txt", snippet)
        .write("page.txt", "Input: a = [1,7], type = 2\nOutput: 1, a = [7,_]");
    project.judge(&["new", "drop", "--snippet", "code.txt", "--examples", "page.txt"]).exits(0);
    let settings = project.read("cases/drop/problem.json");
    assert!(settings.contains("fn drop_small(a: &mut Vec<i32>, type_: i64) -> i32"), "{settings}");
    project.judge(&["drop.cpp"]).exits(1).says("not yet implemented");
    assert!(!project.path("Cargo.toml").exists());
}

#[test]
fn a_language_is_taken_under_its_other_names() {
    for (word, file) in [("py", "py"), ("python3", "py"), ("C++", "cpp"), ("Java", "java")] {
        let report = Project::new().json(&["new", "two-sum", "--lang", word]).exits(0).report();
        assert_eq!(report["starter"], format!("two_sum.{file}"));
    }
    Project::new().judge(&["new", "two-sum", "--lang", "c"]).exits(2).says("rust, cpp, python");
}

#[test]
fn a_new_name_is_questioned_only_for_a_typing_error() {
    let project = Project::new();
    project.write("tree.txt", TREE_SNIPPET);
    project.judge(&["new", "find-common-characters"]).exits(2).says("`judge list --all` shows");
    for name in ["find-common-characters", "house-robber-iii", "longest-substring"] {
        let run = project.judge(&["new", name, "--snippet", "tree.txt"]).exits(0);
        run.says(&format!("the problem `{name}`\n"));
    }
    let run = project.judge(&["new", "valid-anagarm", "--snippet", "tree.txt"]);
    run.exits(0).says("did you mean `valid-anagram`?");
}

#[test]
fn a_statement_and_a_snippet_in_each_others_place_are_recognised() {
    let project = Project::new();
    let page = "Return the spine.\n\nExample 1:\n\nInput: root = [1], k = 1\nOutput: [1]\n";
    project.write("tree.txt", TREE_SNIPPET).write("page.txt", page);
    let new = |flags: &[&str]| project.judge(&[&["new", "spine"], flags].concat()).exits(2);
    for language in ["rust", "cpp", "java"] {
        new(&["--snippet", "page.txt", "--examples", "tree.txt", "--lang", language])
            .says("page.txt: this looks like a statement")
            .says("--snippet tree.txt --examples page.txt");
    }
    new(&["--snippet", "page.txt"]).says("pass it as --examples page.txt");
    new(&["--snippet", "tree.txt", "--examples", "tree.txt"]).says("this looks like code");
    project.judge(&["add", "spine", "tree.txt"]).exits(2).says("--snippet tree.txt");
    project.write("cut.txt", "/*\nInput: n = 1\nOutput: 1\n*/\nimpl Solution { fn");
    new(&["--snippet", "cut.txt", "--examples", "page.txt"]).says("not valid Rust");
    assert!(!project.path("cases").exists());
}
