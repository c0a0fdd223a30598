//! The settings and support files that give a problem its shape.

use serde_json::{Value, json};

use crate::project::Project;

const TREES: &str = "use std::{cell::RefCell, rc::Rc}; type Tree = Option<Rc<RefCell<TreeNode>>>;";

fn project(settings: Value, cases: Value, source: &str) -> Project {
    let project = Project::new();
    project
        .write("cases/p/problem.json", settings.to_string())
        .write("cases/p/a.json", cases.to_string())
        .write("p.rs", source);
    project
}

fn verdicts(project: &Project) -> Vec<String> {
    project.json(&["p.rs"]).case_verdicts()
}

#[test]
fn the_answer_is_the_mutable_argument_that_the_problem_names() {
    let source = "impl Solution { pub fn f(from: &mut Vec<i32>, _: &[&str], to: &mut Vec<i32>) { to.append(from) } }";
    let cases = json!([{"input": [[1], ["x"], [2]], "expected": []}, {"input": [[1], [], [2]], "expected": [2, 1]}]);
    assert_eq!(verdicts(&project(json!({}), cases.clone(), source)), ["accepted", "wrong_answer"]);
    assert_eq!(
        verdicts(&project(json!({"mutates": "to"}), cases.clone(), source)),
        ["wrong_answer", "accepted"]
    );
    project(json!({"mutates": "too"}), cases, source)
        .judge(&["p.rs"])
        .exits(2)
        .says("did you mean `to`?");
}

#[test]
fn a_tree_passed_by_value_can_be_changed_in_place() {
    let source = format!(
        "{TREES} impl Solution {{ pub fn f(root: Tree) {{ root.unwrap().borrow_mut().left = None; }} }}"
    );
    assert_eq!(
        verdicts(&project(
            json!({}),
            json!({"input": [[1, 2, 3]], "expected": [1, null, 3, null, null]}),
            &source
        )),
        ["accepted"]
    );
}

#[test]
fn lists_and_trees_a_hundred_thousand_deep_survive() {
    let list: Vec<i32> = (0..100_000).collect();
    let tree: Vec<Value> = list.iter().flat_map(|&value| [json!(value), json!(null)]).collect();
    for (kind, value) in [("Option<Box<ListNode>>", json!(list)), ("Tree", json!(tree))] {
        let source = format!(
            "{TREES} impl Solution {{ pub fn f(kept: {kind}, _: {kind}) -> {kind} {{ kept }} }}"
        );
        assert_eq!(
            verdicts(&project(
                json!({}),
                json!({"input": [value, value], "expected": value}),
                &source
            )),
            ["accepted"]
        );
    }
}

#[test]
fn floats_have_a_tolerance_and_integers_have_none() {
    let cases = json!([{"input": [2], "expected": 2.00000}, {"input": [2.000009], "expected": 2}, {"input": [2.001], "expected": 2}]);
    let same = |kind: &str| format!("impl Solution {{ pub fn f(x: {kind}) -> {kind} {{ x }} }}");
    assert_eq!(
        verdicts(&project(json!({}), cases.clone(), &same("f64"))),
        ["accepted", "accepted", "wrong_answer"]
    );
    assert_eq!(
        verdicts(&project(json!({"tolerance": 0.01}), cases, &same("f64"))),
        ["accepted"; 3]
    );
    let cases = json!([{"input": [u64::MAX], "expected": u64::MAX}, {"input": [u64::MAX], "expected": u64::MAX - 1}, {"input": [2], "expected": 2.000001}]);
    assert_eq!(
        verdicts(&project(json!({}), cases, &same("u64"))),
        ["accepted", "wrong_answer", "wrong_answer"]
    );
}

#[test]
fn an_answer_past_the_limit_is_refused() {
    let source = r#"impl Solution { pub fn f(n: usize) -> String { "x".repeat(n) } }"#;
    project(json!({}), json!({"input": [65 << 20], "expected": ""}), source)
        .judge(&["p.rs"])
        .exits(1)
        .says("Output Limit Exceeded")
        .says("64 MiB");
}

#[test]
fn a_checker_sees_the_arguments_as_they_were_and_any_expected_answer() {
    let cases = json!([{"input": [[2, 1]]}, {"input": [[2, 1]], "expected": [9]}]);
    let project = project(
        json!({"compare": "checker", "checker": "check.rs"}),
        cases,
        "impl Solution { pub fn f(items: &mut Vec<i32>) { items.sort() } }",
    );
    let check = |body: &str| {
        format!(
            "pub fn check(before: &[i32], answer: Vec<i32>, expected: Option<Vec<i32>>) -> Result<(), String> {{ {body} }}"
        )
    };
    project.write("cases/p/check.rs", check(r#"expected.map_or(Ok(()), |expected| Err(format!("{before:?} {answer:?} {expected:?}")))"#));
    assert_eq!(
        project.json(&["p.rs"]).says("checker: [2, 1] [1, 2] [9]").case_verdicts(),
        ["accepted", "wrong_answer"]
    );
    project
        .write("cases/p/check.rs", check("todo!()"))
        .judge(&["p.rs"])
        .exits(3)
        .says("the checker failed");
    project
        .write("cases/p/check.rs", check("nonsense"))
        .judge(&["p.rs"])
        .exits(2)
        .says("check.rs:1:");
}

#[test]
fn a_large_answer_that_passed_is_checked_again_when_it_or_the_checker_changes() {
    let filled = |item| {
        format!("impl Solution {{ pub fn f(n: i32) -> Vec<i32> {{ vec![{item}; n as usize] }} }}")
    };
    let wanting = |item| {
        format!(
            r#"pub fn check(_: i32, answer: &[i32]) -> Result<(), String> {{ require(answer[0] == {item}, "not {item}") }}"#
        )
    };
    let settings = json!({"compare": "checker", "checker": "check.rs"});
    let project = project(settings, json!({"input": [50_000]}), &filled(1));
    for (answered, wanted) in [(1, 1), (1, 1), (2, 1), (2, 1), (1, 2)] {
        project.write("p.rs", filled(answered)).write("cases/p/check.rs", wanting(wanted));
        let run = project.judge(&["p.rs"]);
        match answered == wanted {
            true => run.exits(0),
            false => run.exits(1).says(&format!("checker: not {wanted}")),
        };
    }
}

const COUNTER: &str = "struct Solution(i32);
    impl Solution {
        fn new(root: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>) -> Self { Self(root.unwrap().borrow().val) }
        fn add_all(&mut self, items: Vec<i32>) { self.0 += items.iter().sum::<i32>() }
        fn halves(&self) -> Vec<f64> { vec![self.0 as f64 / 2.0, 0.0] }
    }";

#[test]
fn a_design_problem_needs_no_settings_and_its_results_keep_their_order() {
    let input = json!([["Solution", "halves", "addAll", "halves"], [[[1]], [], [[1, 1]], []]]);
    let cases = json!([{"input": input, "expected": [null, [0.5, 0], null, [1.5, 0]]}, {"input": input, "expected": [null, [1.5, 0], null, [0.5, 0]]}]);
    for settings in
        [json!({}), json!({"compare": "unordered"}), json!({"compare": "unordered-deep"})]
    {
        assert_eq!(
            project(settings, cases.clone(), COUNTER)
                .json(&["p.rs"])
                .says("call 2, halves()")
                .case_verdicts(),
            ["accepted", "wrong_answer"]
        );
    }
}

#[test]
fn a_design_problems_checker_gets_the_calls_and_their_results() {
    let project = project(
        json!({"compare": "checker", "checker": "check.rs"}),
        json!({"input": [["Solution", "halves"], [[[3]], []]]}),
        COUNTER,
    );
    project.write("cases/p/check.rs", r#"pub fn check(calls: Vec<String>, arguments: Vec<Vec<Value>>, results: Vec<Value>) -> Result<(), String> { Err(format!("{} {:?} {:?}", calls[1], arguments[0], results[1])) }"#);
    project
        .judge(&["p.rs"])
        .exits(1)
        .says("halves [List([Int(3)])] List([Float(1.5), Float(0.0)])");
}

#[test]
fn a_method_that_the_reference_lacks_too_is_the_cases_fault() {
    let case = json!({"input": [["Solution", "halfs"], [[[3]], []]], "expected": [null, []]});
    project(json!({}), case.clone(), COUNTER).judge(&["p.rs"]).exits(1).says("no method `halfs`");
    project(json!({"solutions": ["../../p.rs"]}), case, COUNTER)
        .judge(&["p.rs"])
        .exits(2)
        .says("a.json:1:")
        .says("did you mean `halves`?");
}

#[test]
fn an_adapter_supplies_a_hidden_function() {
    let source = "impl Solution { unsafe fn guessNumber(n: i32) -> i32 { (1..=n).find(|&number| guess(number) == 0).unwrap() } }";
    let project = project(
        json!({"adapter": "adapter.rs"}),
        json!({"input": {"pick": 6, "n": 10}, "expected": 6}),
        source,
    );
    project.write(
        "cases/p/adapter.rs",
        "thread_local!(static PICK: std::cell::Cell<i32> = Default::default());
         pub unsafe fn guess(number: i32) -> i32 { (PICK.get() - number).signum() }
         pub fn adapt(n: i32, pick: i32) -> i32 { PICK.set(pick); unsafe { Solution::guessNumber(n) } }",
    );
    project.judge(&["p.rs"]).exits(0);
}

#[test]
fn a_result_too_few_is_the_cases_fault_and_one_of_another_type_names_its_call() {
    let case =
        |expected| json!({"input": [["Solution", "addAll"], [[[3]], [[]]]], "expected": expected});
    project(json!({}), case(json!([null])), COUNTER).judge(&["p.rs"]).exits(2).says("one per call");
    project(json!({}), case(json!([null, 3])), COUNTER)
        .judge(&["p.rs"])
        .exits(1)
        .says("call 2, addAll([]): its answer is of type `()`");
}

#[test]
fn an_adapter_can_call_a_class_that_no_case_names() {
    let source = "struct Codec; impl Codec { fn new() -> Self { Self } fn flip(&self, n: i32) -> i32 { -n } }";
    let project =
        project(json!({"adapter": "adapter.rs"}), json!({"input": [6], "expected": 6}), source);
    project.write(
        "cases/p/adapter.rs",
        "pub fn adapt(n: i32) -> i32 { Codec::new().flip(Codec::new().flip(n)) }",
    );
    project.judge(&["p.rs"]).exits(0);
}

#[test]
fn a_missing_solution_stops_only_what_needs_it() {
    let source = "impl Solution { pub fn f(n: i32) -> i32 { n } }";
    let project =
        project(json!({"solutions": ["gone.rs"]}), json!({"input": [6], "expected": 6}), source);
    project.judge(&["p.rs"]).exits(0);
    project.judge(&[]).exits(2).says("problem.json: `solutions` leads to");
}
