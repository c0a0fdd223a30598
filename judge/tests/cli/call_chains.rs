//! A crash shows the submission's own calls.

use serde_json::json;

#[cfg(target_os = "linux")]
use crate::cpp::{compilers, twice};
use crate::project::{Project, Run};

fn message(run: Run) -> String {
    let case = &run.exits(1).report()["results"][0]["cases"][0];
    assert_eq!(case["stderr"], "", "{case}");
    case["message"].as_str().unwrap().to_owned()
}

#[track_caller]
fn assert_ends_with(message: &str, calls: &[&str]) {
    let chain: String = calls.iter().map(|call| format!("\n  in {call}")).collect();
    assert!(message.ends_with(&chain), "{message}");
}

fn rust(helpers: &str) -> Project {
    let project = Project::new();
    project.write("cases/twice/a.json", json!({"input": [2], "expected": 4}).to_string());
    let entry = "impl Solution { pub fn twice(n: i32) -> i32 { descend(n * 500) } }";
    project.write("twice.rs", format!("{entry}\n{helpers}\n"));
    project
}

#[test]
fn a_panic_folds_its_recursion_though_the_optimiser_would_make_a_loop_of_it() {
    let project = rust(
        "fn descend(left: i32) -> i32 { if left > 0 { return descend(left - 1); }\n\
         (0..3).map(|at|\nvec![1, 2][at]).sum() }",
    );
    let calls = [
        "a closure at twice.rs:4",
        "descend at twice.rs:4",
        "descend at twice.rs:2, 1000 calls deep",
        "twice at twice.rs:1",
    ];
    assert_ends_with(&message(project.json(&["twice.rs"])), &calls);
    project.judge(&["run", "twice.rs", "2"]).exits(1).says(&format!("\n    in {}\n", calls[2]));
}

#[test]
fn an_exception_in_java_folds_its_recursion_and_leaves_the_library_out() {
    let Some(_) = crate::java::home() else { return };
    let project = crate::java::twice(
        "return descend(n * 500); }\n\
         int descend(int left) { if (left > 0) return descend(left - 1);\n\
         return IntStream.range(0, 3).map(at ->\nList.of(1, 2).get(at)).sum();",
    );
    let calls = [
        "a lambda of descend at twice.java:4",
        "descend at twice.java:4",
        "descend at twice.java:2, 1000 calls deep",
        "twice at twice.java:1",
    ];
    assert_ends_with(&message(project.json(&["twice.java"])), &calls);
}

#[cfg(unix)]
#[test]
fn a_stack_overflow_in_rust_names_the_recursion_even_if_that_allocates() {
    let project = rust(
        "fn descend(left: i32) -> i32 { let kept = std::hint::black_box(Box::new(left));\n\
         if left == i32::MIN { 0 } else { descend(left - 1) + *kept } }",
    );
    let message = message(project.json(&["twice.rs", "--memory-limit=64", "--time-limit=10000"]));
    assert!(message.contains("\n  in descend at twice.rs:3, over "), "{message}");
    assert_ends_with(&message, &["twice at twice.rs:1"]);
}

#[cfg(target_os = "linux")]
#[test]
fn each_kind_of_cpp_crash_has_its_calls_beyond_the_sanitizers_own_depth() {
    let project = twice(
        "int fail(vector<int>& v, int kind) {\n\
         return kind == 2 ? v[kind] : kind == 3 ? v.at(kind) : v.data()[kind - 2]; }\n\
         template <class T> int descend(T& v, int kind, int left) {\n\
         if (left > 0) return descend(v, kind, left - 1);\n\
         return fail(v, kind); }",
        "vector<int> v(2); return descend(v, n, 1000);",
    );
    let calls = [
        "fail at twice.cpp:2",
        "descend at twice.cpp:5",
        "descend at twice.cpp:4, 1000 calls deep",
        "twice at twice.cpp:8",
    ];
    for (compiler, kind) in compilers().iter().flat_map(|it| [2, 3, 4].map(|kind| (it, kind))) {
        project.write("cases/twice/a.json", json!({"input": [kind], "expected": 0}).to_string());
        let mut judge = project.command(&["twice.cpp", "--format=json"]);
        assert_ends_with(&message(Run::of(judge.env("CXX", compiler))), &calls);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_stack_overflow_in_cpp_names_the_recursion() {
    let project = twice(
        "int descend(volatile int* above) { volatile int here = *above + 1;\n\
         return here > 0 ? descend(&here) + here : 0; }",
        "return descend(&n);",
    );
    for compiler in compilers() {
        let mut judge = project.command(&["twice.cpp", "--format=json", "--memory-limit=64"]);
        let message = message(Run::of(judge.env("CXX", compiler)));
        assert!(message.contains("\n  in descend at twice.cpp:2, over "), "{message}");
        assert_ends_with(&message, &["twice at twice.cpp:5"]);
    }
}
