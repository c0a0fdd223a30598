//! Structures beyond the conformance suite: faults in cases, sizes, checkers, and what `Node` means.

use crate::conformance::{pasted, solution};
use crate::project::Project;

const NODE: &str = "Option<std::rc::Rc<std::cell::RefCell<Node>>>";

#[test]
fn a_malformed_value_is_the_cases_fault() {
    for (name, input, cause) in [
        ("clone-graph", "[[[2],[1,3]]]", "[1][1]`: wanted a node from 1 to 2, found 3"),
        ("cycle-entry", "[[1,2],2]", "`pos`: wanted -1 or an index below 2"),
        ("ancestor", "[[2,1,3],1,4]", "`q`: no node has the value 4"),
        ("shared-tail", "[5,[5,7],[5,8],0,0]", "`listB`: the two lists differ after they have met"),
    ] {
        let project = pasted(name, "rust");
        project.write(
            &format!("cases/{name}/bad.json"),
            format!(r#"{{"input": {input}, "expected": []}}"#),
        );
        project.write("right.rs", solution(name, "rust"));
        project.judge(&["right.rs", "--problem", name]).exits(2).says("bad.json:1:").says(cause);
    }
}

#[test]
fn a_hundred_thousand_nodes_in_a_row_pass() {
    let joined = |item: fn(usize) -> String| (0..100_000).map(item).collect::<Vec<_>>().join(",");
    let list = format!("[{}]", joined(|at| format!("[{at},{}]", at / 2)));
    let path = format!("[{}]", joined(|at| format!("{at},null")));
    for (name, input, expected) in [
        ("copy-random-list", list.clone(), list.as_str()),
        ("cycle-entry", format!("[{}],7", joined(|at| at.to_string())), "7"),
        ("parent-ancestor", format!("{path},99999,99998"), "99998"),
    ] {
        let project = pasted(name, "rust");
        project.write(
            &format!("cases/{name}/large.json"),
            format!(r#"{{"input": [{input}], "expected": {expected}}}"#),
        );
        project.write("right.rs", solution(name, "rust"));
        project.judge(&["right.rs", "--problem", name]).exits(0);
    }
}

#[test]
fn with_no_snippet_the_submission_tells_what_a_node_is() {
    let project = Project::new();
    project.judge_with_input(&["add", "size"], "Input: root = [1,null,2,3]\nOutput: 2").exits(0);
    let with_body =
        |body: &str| format!("impl Solution {{ pub fn size(root: {NODE}) -> i32 {{ {body} }} }}");
    project.write("size.rs", with_body("root.unwrap().borrow().children.len() as i32"));
    project.judge(&["size.rs"]).exits(0);
    project.write("size.rs", with_body("2"));
    project
        .judge(&["size.rs"])
        .exits(2)
        .says("nothing tells which `Node` this is")
        .says("n-ary-tree");
    project.write("size.rs", format!("// struct Node {{ val, children }}\n{}", with_body("2")));
    project.judge(&["size.rs"]).exits(0);
}

#[test]
fn new_refuses_what_cannot_be_judged() {
    for (snippet, cause) in [
        (
            "class Solution {\npublic:\n int find(int target, MountainArray &hill) {}\n};",
            "`MountainArray`",
        ),
        (
            "class Foo {\npublic:\n Foo() {}\n void first(function<void()> print) {}\n};",
            "`function`",
        ),
        (
            "// class Node { Node *left, *right, *random; };\nclass Solution {\npublic:\n int f(Node* a) {}\n};",
            "none that the judge knows",
        ),
    ] {
        let project = Project::new();
        project.write("snippet.txt", snippet);
        project
            .judge(&["new", "odd", "--snippet", "snippet.txt"])
            .exits(2)
            .says(cause)
            .says("adapter");
        assert!(!project.path("cases").exists());
    }
}

#[test]
fn a_checker_takes_nodes() {
    let project = pasted("ring-insert", "rust");
    let settings = project.read("cases/ring-insert/problem.json");
    let settings = settings.replacen('{', r#"{"compare": "checker", "checker": "checker.rs","#, 1);
    project.write("cases/ring-insert/problem.json", settings).write(
        "cases/ring-insert/checker.rs",
        format!(
            "pub fn check(head: {NODE}, value: i32, answer: {NODE}) -> Result<(), String> {{
                let second = |ring: {NODE}| ring.unwrap().borrow().next.as_ref().unwrap().borrow().val;
                Err(format!(\"{{}} gave way to {{}}\", second(head), second(answer)))
            }}"
        ),
    );
    project.write("right.rs", solution("ring-insert", "rust"));
    project.judge(&["right.rs", "--problem", "ring-insert"]).exits(1).says("8 gave way to 7");
}

#[test]
fn a_stated_class_lends_its_names_and_types() {
    let project = Project::new();
    let settings = r#"{"class": "Sum", "methods": ["fn new(start: i32)", "fn add(step: i32) -> i32"],
                       "constraints": ["0 <= start, step <= 9"]}"#;
    let class = |kind: &str| {
        format!(
            "struct Sum(i32); impl Sum {{ fn new(a: i32) -> Self {{ Self(a) }}
                 fn add(&self, b: i32) -> {kind} {{ (self.0 + b) as _ }} }}"
        )
    };
    project.write("cases/sum/problem.json", settings).write(
        "cases/sum/a.json",
        r#"{"input": [["Sum", "add"], [[1], [2]]], "expected": [null, 3]}"#,
    );
    let report = project.write("sum.rs", class("i32")).json(&["sum.rs"]).exits(0).report();
    assert_eq!(report["results"][0]["warnings"], serde_json::json!([]));
    project.write("sum.rs", class("f64")).judge(&["sum.rs"]).exits(1).says("not the problem's");
}
