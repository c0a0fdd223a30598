//! C++ values of every type survive the trip through a real worker.

use serde_json::{Value, json};

use crate::cpp::{compiler, compilers};
use crate::project::{Project, Run};

/// An echo alone would hide a fault that decoding and encoding share, so each value is also held
/// against a C++ expression in `x`.
fn samples() -> Vec<(&'static str, Value, &'static str)> {
    vec![
        ("bool", json!(true), "x"),
        ("char", json!("\""), "x == '\"'"),
        ("signed char", json!(-128), "x == -128"),
        ("short", json!(i16::MIN), "x == SHRT_MIN"),
        ("int&", json!(i32::MIN), "x == INT_MIN"),
        ("long", json!(-7), "x == -7"),
        ("Wide", json!(i64::MIN), "x == LLONG_MIN"),
        ("uint32_t", json!(u32::MAX), "x == UINT32_MAX"),
        ("unsigned long long", json!(u64::MAX), "x == ULLONG_MAX"),
        ("float", json!(0.25), "x == 0.25f"),
        ("double", json!(-1e300), "x == -1e300"),
        ("const string&", json!("\"\\\n\0é😀"), r#"x == "\"\\\n\0é😀"s"#),
        ("string_view", json!(""), "x.empty()"),
        ("vector<bool>", json!([true, false]), "x.size() == 2 && x[0] && !x[1]"),
        ("vector<vector<char>>&", json!([[], ["a", "b"]]), "x[0].empty() && x[1][1] == 'b'"),
        ("vector<vector<string>>&&", json!([["", "b"]]), "x[0][1] == \"b\""),
        ("ListNode*", json!([1, 2]), "x->next->val == 2 && !x->next->next"),
        ("vector<ListNode*>", json!([[], [3]]), "!x[0] && x[1]->val == 3"),
        ("const TreeNode*", json!([1, null, 2, 3]), "!x->left && x->right->left->val == 3"),
        ("vector<TreeNode*>", json!([[], [1, 2]]), "!x[0] && x[1]->left->val == 2"),
    ]
}

#[test]
fn values_of_every_type_survive() {
    let (mut calls, mut arguments) = (vec![json!("Trip")], vec![json!([[5], "name"])]);
    let (mut methods, mut results) = (String::new(), vec![json!(null)]);
    for (id, (kind, value, holds)) in samples().into_iter().enumerate() {
        methods += &format!(
            "auto echo{id}({kind} x) {{ return x; }}\nbool holds{id}({kind} x) const {{ return is_made && {holds}; }}\n"
        );
        calls.extend([json!(format!("echo{id}")), json!(format!("holds{id}"))]);
        arguments.extend([json!([value]), json!([value])]);
        results.extend([value, json!(true)]);
    }
    let project = Project::new();
    let case = json!({"input": [calls, arguments], "expected": results});
    project.write("cases/trip/problem.json", r#"{"tolerance": 0}"#);
    project.write("cases/trip/all.json", case.to_string()).write(
        "trip.cpp",
        format!(
            "typedef long long Wide;\nclass Trip {{\nusing Root = TreeNode*;\nbool is_made;\npublic:\n\
             Trip(Root root, string& name, int = 0) : is_made{{root->val == 5 && name == \"name\"}} {{}}\n{methods}}};"
        ),
    );
    for compiler in compilers() {
        Run::of(project.command(&["trip.cpp"]).env("CXX", compiler)).exits(0);
    }
}

#[test]
fn a_type_that_no_case_can_hold_is_refused_by_name() {
    let project = Project::new();
    project.write("cases/p/a.json", json!({"input": [[1]], "expected": 1}).to_string());
    project.write(
        "p.cpp",
        "struct Edge;\nstruct Solution { int p(vector<Edge*> edges) { return 1; } };",
    );
    for compiler in compilers() {
        let run = Run::of(project.command(&["p.cpp"]).env("CXX", compiler));
        run.exits(2).says("`p` uses the type `Vec<Edge");
    }
}

#[test]
fn a_list_that_is_changed_in_place_is_the_answer() {
    let Some(_) = compiler() else { return };
    let project = Project::new();
    let cases = json!([
        {"input": [1, [1, 2]], "expected": [2, 3]},
        {"input": [1, [1, 2]], "expected": [1, 2]},
    ]);
    project.write("cases/p/a.json", cases.to_string()).write(
        "p.cpp",
        "struct Solution { void p(const int& by, ListNode* l) { for (; l; l = l->next) l->val += by; } };",
    );
    assert_eq!(project.json(&["p.cpp"]).case_verdicts(), ["accepted", "wrong_answer"]);
}
