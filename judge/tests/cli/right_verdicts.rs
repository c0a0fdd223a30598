//! Submissions and cases on which a verdict, or its explanation, easily goes wrong.

use serde_json::{Value, json};

use crate::cpp::compiler;
use crate::project::Project;

fn problem(settings: Value, cases: Value) -> Project {
    let project = Project::new();
    project.write("cases/p/problem.json", settings.to_string());
    project.write("cases/p/a.json", cases.to_string());
    project
}

fn rust(function: &str) -> String {
    format!("use std::{{cell::RefCell, rc::Rc}};\nimpl Solution {{ pub fn f{function} }}")
}

#[test]
fn the_rerun_without_the_sanitizer_sees_what_earlier_cases_left() {
    let Some(_) = compiler() else { return };
    let cases = json!([{"input": [0, 1], "expected": 2}, {"input": [1, 0], "expected": 1}]);
    let source = "vector<int> after[2];
        int depth(int at) { int most = 0; for (int to : after[at]) most = max(most, depth(to)); return most + 1; }
        struct Solution { int f(int from, int to) { after[from].push_back(to); return depth(0); } };";
    let run = problem(json!({}), cases).write("p.cpp", source).json(&["p.cpp"]).exits(1);
    assert_eq!(run.case_verdicts(), ["accepted", "runtime_error"]);
}

#[test]
fn tolerance_follows_the_expected_answers() {
    let near = rust("(n: i32) -> f64 { n as f64 - 0.5 * (n / 1000) as f64 }");
    let whole = json!([{"input": [7], "expected": 7}, {"input": [1999], "expected": 1999}]);
    let loose = json!({"tolerance": 0.001});
    let project = problem(loose, whole);
    let run = project.write("p.rs", near).json(&["p.rs"]);
    assert_eq!(run.case_verdicts(), ["accepted", "wrong_answer"]);
    project.write("cases/p/b.json", r#"{"input": [1000], "expected": 999.5}"#);
    project.judge(&["p.rs", "--case", "a:2"]).exits(0);

    let calls = json!([["T", "mean", "sum"], [[], [null], null]]);
    let source = "struct T; impl T { fn new() -> T { T } fn mean(&self) -> f64 { 0.500001 } fn sum(&self) -> f64 { 1e9 } }";
    let project =
        problem(json!({}), json!({"input": calls, "expected": [null, 0.5, 1_000_000_007]}));
    project
        .write("p.rs", source)
        .judge(&["p.rs"])
        .exits(1)
        .says("call 3, sum(): expected 1000000007");
}

#[test]
fn an_f32_is_compared_in_its_own_precision() {
    let project = problem(json!({"tolerance": 0}), json!({"input": [0.1], "expected": 0.1}));
    project.write("p.rs", rust("(x: f32) -> f32 { x }")).judge(&["p.rs"]).exits(0);
    project.write("p.rs", rust("(x: f32) -> f32 { x.next_up() }")).judge(&["p.rs"]).exits(1);
}

#[test]
fn overloads_comparators_and_wider_numbers_do_not_hide_the_entry() {
    let Some(_) = compiler() else { return };
    let calls = json!([["Bag", "drop"], [[], [3]]]);
    let source = "struct Item {}; struct Bag { int drop(Item*) { return 0; } int drop(string) { return 1; } int drop(int k) { return k; } };";
    let project = problem(json!({}), json!({"input": calls, "expected": [null, 3]}));
    project.write("p.cpp", source).judge(&["p.cpp"]).exits(0);

    let source = "struct Solution { static bool down(int a, int b) { return a > b; }
        int top(vector<int>& v) { sort(v.begin(), v.end(), down); return v[0]; } };";
    let project = problem(json!({}), json!({"input": [[1, 5]], "expected": 5}));
    project.write("p.cpp", source).judge(&["p.cpp"]).exits(0);

    let source = "struct Solution {
        long f(long a, double b, unsigned c, int d, int e) { return a + b + int(c) + d + e; } };";
    let settings = json!({"signature": "fn f(a: i32, b: i32, c: i32, d: char, e: bool) -> i32"});
    let project = problem(settings, json!({"input": [1, 2, -4, "a", true], "expected": 97}));
    project.write("p.cpp", source).judge(&["p.cpp"]).exits(0);
}

#[test]
fn a_tree_differs_at_a_node_and_an_id_may_start_with_a_dash() {
    let project = Project::new();
    project.write("cases/p/-1.json", r#"{"input": [[1,null,2]], "expected": [1,null,2,null,3]}"#);
    project.write(
        "p.rs",
        rust("(t: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> { t }"),
    );
    project.judge(&["p.rs", "--case", "-1"]).exits(1).says("at [4]: expected 3, got null");
}

#[test]
fn the_hint_on_order_is_given_only_where_order_may_be_free() {
    let hints = |settings, input: Value| {
        let project = problem(settings, json!({"input": [input], "expected": [1, 2]}));
        project
            .write("p.rs", rust("(_: Vec<i32>) -> Vec<i32> { vec![2, 1] }"))
            .judge(&["p.rs"])
            .exits(1)
            .stdout
            .contains("only the order")
    };
    assert!(hints(json!({}), json!([0, 1, 2])));
    assert!(!hints(json!({"compare": "exact"}), json!([0, 1, 2])));
    assert!(!hints(json!({}), json!([2, 1])));
    let project =
        problem(json!({"compare": "unordered"}), json!({"input": [[0, 0]], "expected": [0, 2]}));
    project
        .write("p.rs", rust("(v: Vec<i32>) -> Vec<i32> { v }"))
        .judge(&["p.rs"])
        .says("expected [0,2], got [0,0]");
}

#[test]
fn full_cuts_nothing() {
    let project =
        problem(json!({}), json!({"input": [(0..500).collect::<Vec<_>>()], "expected": 1}));
    project.write(
        "p.rs",
        rust(r#"(v: Vec<i32>) -> i32 { for n in v { println!("line {n} of a good many") } 0 }"#),
    );
    let cut = project.judge(&["p.rs"]).says("--full shows them");
    assert!(!cut.stdout.contains("line 250 ") && !cut.stdout.contains(",250,"));
    project.judge(&["p.rs", "--full"]).exits(1).says("line 250 ").says(",250,");
}
