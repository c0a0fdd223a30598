//! `judge list`, `judge completions`, and every command's help.

use serde_json::json;

use crate::project::Project;

#[test]
fn lists_problems_and_reports_bad_files() {
    let project = Project::new();
    project.write("cases/a/n.jsonl", "{\"input\":[1],\"expected\":1}\n".repeat(2));
    project.judge(&["list"]).exits(0).says("a  2 cases");
    project.write("cases/b/problem.json", "{");
    let report = project.json(&["list"]).exits(2).report();
    let a = json!({"name": "a", "title": "a", "cases": 2, "compare": "exact", "has_reference": false,
        "number": null, "difficulty": null, "topic": null, "lists": [], "status": "new", "due": null});
    assert_eq!(report["problems"], json!([a]));
    assert_eq!(report["errors"].as_array().unwrap().len(), 1);
}

#[test]
fn completions_know_the_commands_flags() {
    let project = Project::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        project.judge(&["completions", shell]).exits(0).says("snippet");
    }
    let report = project.json(&["completions", "bash"]).exits(0).report();
    assert_eq!(report["script"], project.judge(&["completions", "bash"]).stdout);
}

#[test]
fn each_command_has_examples() {
    for command in ["add", "new", "next", "show", "run", "list", "history", "completions"] {
        Project::new().judge(&[command, "--help"]).exits(0).says("Examples:");
    }
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    Project::new().judge(&["lsit"]).exits(2).says("did you mean `judge list`");
}

#[test]
fn a_filter_tells_of_the_built_in_problems_that_pass() {
    let project = Project::new();
    project.write("cases/a/n.json", r#"{"input": [1], "expected": 1}"#);
    let wider = ["list", "--all", "--topic", "stack", "--difficulty", "medium"];
    let count = project.json(&wider).exits(0).report()["problems"].as_array().unwrap().len();
    project
        .judge(&["list", "--topic", "stack", "--difficulty", "medium"])
        .exits(0)
        .says("none of this project's problems passes")
        .says(&format!("`judge {}` adds the {count} built-in problems", wider.join(" ")));
    let none = project.judge(&["list", "--topic", "tries", "--difficulty", "easy"]).exits(0);
    assert_eq!(none.stdout.trim(), "no problem passes the filters");
}
