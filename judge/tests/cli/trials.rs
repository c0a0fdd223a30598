//! Trial inputs, at the limits of a problem's constraints.

use serde_json::{Value, json};

use crate::project::{Project, Run};

/// A problem with one example, and a submission for it.
fn problem(keys: Value, example: Value, function: &str) -> Project {
    let project = Project::new();
    project.write("cases/p/problem.json", keys.to_string());
    project.write("cases/p/example.json", example.to_string());
    project.write("p.rs", format!("impl Solution {{ pub fn f{function} }}"));
    project
}

fn warnings(run: &Run) -> Vec<Value> {
    run.report()["results"][0]["warnings"].as_array().unwrap().clone()
}

/// The second item, or 0.
fn second(body: &str, keys: Value) -> Project {
    let example = json!({"input": {"nums": [4, 5]}, "expected": 5});
    problem(keys, example, &format!("(nums: Vec<i32>) -> i32 {{ {body} }}"))
}

fn bounds() -> Value {
    json!({"constraints": ["1 <= nums.length <= 10^4", "3 <= nums[i] <= 99"]})
}

#[test]
fn a_crash_is_a_warning_with_its_smallest_input_and_a_verdict_if_strict() {
    let project = second("nums[1]", bounds());
    let run = project.judge(&["p.rs"]).exits(0).says("warning: Runtime Error").says("nums = [3]");
    assert!(run.stdout.starts_with("Accepted"));
    let [warning] = &warnings(&project.json(&["p.rs"]).exits(0))[..] else { panic!() };
    assert_eq!(
        (&warning["verdict"], &warning["input"]),
        (&json!("runtime_error"), &json!({"nums": [3]}))
    );

    assert_eq!(warning["kind"], "trial");

    let strict = project.json(&["p.rs", "--strict"]).exits(1);
    assert_eq!(strict.case_verdicts(), ["accepted", "runtime_error"]);
    for flags in [&["--no-trials"][..], &["--case", "example"]] {
        assert!(warnings(&project.json(&[&["p.rs"], flags].concat()).exits(0)).is_empty());
    }
}

#[test]
fn a_crash_at_a_large_size_is_shrunk() {
    let project = second("[0; 100][nums.len()] + nums.get(1).unwrap_or(&0)", bounds());
    let len = warnings(&project.json(&["p.rs"]))[0]["input"]["nums"].as_array().unwrap().len();
    // How far it gets depends on the time that it has.
    assert!((100..=5000).contains(&len), "{len}");
}

#[test]
fn a_guarantee_that_was_not_read_is_quoted() {
    let mut keys = bounds();
    keys["unread_constraints"] = json!(["There is always a second item."]);
    second("nums[1]", keys).judge(&["p.rs"]).exits(0).says("\"There is always a second item.\"");
}

#[test]
fn slow_solutions_get_a_warning_and_right_ones_get_none() {
    let stairs = |body: &str| {
        let keys = json!({"constraints": ["1 <= n <= 45"], "time_limit_ms": 200});
        problem(
            keys,
            json!({"input": [3], "expected": 3}),
            &format!("(n: i32) -> i32 {{ {body} }}"),
        )
    };
    let triples = |body: &str| {
        let lines = ["3 <= nums.length <= 3000", "-10^5 <= nums[i] <= 10^5"];
        let keys = json!({"constraints": lines, "time_limit_ms": 200});
        let function =
            format!("(mut nums: Vec<i32>) -> bool {{ nums.sort(); let n = nums.len(); {body} }}");
        problem(keys, json!({"input": [[1, -1, 0]], "expected": true}), &function)
    };
    let time_out = json!("time_limit_exceeded");
    for (project, verdict) in [
        (stairs("if n < 3 { n } else { Self::f(n - 1) + Self::f(n - 2) }"), Some(&time_out)),
        (stairs("(1..n).fold((1, 1), |(a, b), _| (b, a + b)).1"), None),
        (
            triples(
                "(0..n).any(|i| (0..i).any(|j| (0..j).any(|k| nums[i] + nums[j] + nums[k] == 0)))",
            ),
            Some(&time_out),
        ),
        (
            triples(
                "(2..n).any(|i| { let (mut j, mut k) = (0, i - 1); while j < k { match (nums[i] + nums[j] + nums[k]).signum() { 0 => return true, 1 => k -= 1, _ => j += 1 } } false })",
            ),
            None,
        ),
    ] {
        let warnings = warnings(&project.json(&["p.rs"]).exits(0));
        assert_eq!(warnings.first().map(|warning| &warning["verdict"]), verdict);
    }
}

/// A right body that works for 100 ms on a list of this length.
#[cfg(unix)]
fn slow_at(len: usize) -> String {
    format!(
        "unsafe extern \"C\" {{ safe fn clock() -> i64; }}
        let start = clock();
        while nums.len() == {len} && clock() - start < 100_000 {{}}
        *nums.get(1).unwrap_or(&0)"
    )
}

#[test]
#[cfg(unix)]
fn large_inputs_that_pass_singly_but_add_up_may_time_out() {
    let mut keys = bounds();
    keys["time_limit_ms"] = json!(600);
    let run = second(&slow_at(10_000), keys).json(&["p.rs"]).exits(0);
    assert_eq!(Vec::from_iter(warnings(&run).iter().map(|it| &it["kind"])), ["may_time_out"]);
}

#[test]
fn an_absurd_bound_is_capped_with_a_note() {
    let keys = json!({"constraints": ["2 <= nums.length <= 10^18"]});
    second("nums[1]", keys).judge(&["p.rs"]).exits(0).says("longer than 1000000 items");
}

#[test]
#[cfg(unix)]
fn a_warning_on_time_does_not_hide_the_note_on_a_capped_size() {
    let keys = json!({"constraints": ["2 <= nums.length <= 10^18"], "time_limit_ms": 600});
    let run = second(&slow_at(1_000_000), keys).judge(&["p.rs"]).exits(0);
    run.says("longer than 1000000 items").says("LeetCode may time this out");
}

/// A problem that asks for the sum, with a reference and a validator that refuses the item 13.
fn summing(body: &str) -> Project {
    let lines = ["1 <= nums.length <= 50", "-10^6 <= nums[i] <= 10^6"];
    let keys = json!({"constraints": lines, "solutions": ["sum.rs"], "validator": "legal.rs"});
    let example = json!({"input": {"nums": [4, 5]}, "expected": 9});
    let project = problem(keys, example, &format!("(nums: Vec<i32>) -> i32 {{ {body} }}"));
    let sum = "impl Solution { pub fn f(nums: Vec<i32>) -> i32 { nums.iter().sum() } }";
    let legal = r#"pub fn validate(nums: &[i32]) -> Result<(), String> {
        require(!nums.contains(&13), "13")
    }"#;
    project.write("cases/p/sum.rs", sum).write("cases/p/legal.rs", legal);
    project
}

#[test]
fn a_marker_among_the_literals_is_a_warning_on_a_problem_of_the_users() {
    let project = summing("nums.iter().take_while(|&&it| it != -(7 << 16)).sum()");
    let [warning] = &warnings(&project.json(&["p.rs"]).exits(0))[..] else { panic!() };
    assert_eq!(
        (&warning["verdict"], &warning["input"]),
        (&json!("wrong_answer"), &json!({"nums": [-458_752]}))
    );
    project.judge(&["p.rs", "--strict"]).exits(1).says("1 case passed, but not a trial input");
    project.judge(&["stress", "p.rs", "--seed", "1"]).exits(1).says("nums = [-458752]");
}

#[test]
fn thousands_are_compared_and_none_is_illegal() {
    let picky = "assert!(nums.iter().all(|&it| it != 13 && it.abs() <= 1_000_000));";
    let project = summing(&format!("{picky} assert!(nums.len() < 51); nums.iter().sum()"));
    let result = &project.json(&["p.rs", "--strict"]).exits(0).report()["results"][0];
    assert!(result["trial_inputs"].as_u64().unwrap() > 2000, "{result}");
    let own = &project.json(&[]).exits(0).report()["results"][0];
    assert!(own["trial_inputs"].as_u64().unwrap() < 300, "{own}");

    project.write("cases/p/sum.rs", "impl Solution { pub fn f(nums: Vec<i32>) -> i32 { nums } }");
    project.judge(&["p.rs"]).exits(0).says("trial inputs were left out").says("does not compile");
}

/// A right answer to a built-in problem, after a mistake.
fn duplicates(mistake: &str) -> Project {
    let project = Project::new();
    let source = format!(
        "impl Solution {{ pub fn contains_duplicate(mut nums: Vec<i32>) -> bool {{ {mistake}
            nums.sort(); let len = nums.len(); nums.dedup(); nums.len() < len }} }}"
    );
    project.write("mine.rs", source);
    project
}

#[test]
fn on_a_built_in_problem_the_failure_is_the_verdict_and_can_be_rerun() {
    let project = duplicates("nums.retain(|&it| it != 77_001);");
    let rerun = ["run", "mine.rs", "--problem", "contains-duplicate", "[77001,77001]"];
    let run = project.judge(&["mine.rs"]).exits(1).says("Wrong Answer").says("[77001,77001]");
    run.says(&format!("rerun: judge {}", rerun[..4].join(" ")));
    project.judge(&rerun).exits(1).says("expected true, got false");
    project.judge(&["mine.rs", "--no-trials"]).exits(0);
}

#[test]
fn a_failure_that_needs_thousands_of_earlier_calls_is_no_verdict() {
    let project = duplicates(
        "thread_local!(static CALLS: std::cell::Cell<u32> = Default::default());
        assert!(CALLS.replace(CALLS.get() + 1) < 1000);",
    );
    project.judge(&["mine.rs"]).exits(0).says("warning: Runtime Error");
    project.judge(&["mine.rs", "--strict"]).exits(1).says("state leaked");
}
