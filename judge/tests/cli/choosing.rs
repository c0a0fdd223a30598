//! Which problem a submission is judged on, and which function is called.

use crate::project::Project;

const CASE: &str = r#"{"input": [2], "expected": 4}"#;

fn solution(functions: &str) -> String {
    format!("impl Solution {{ {functions} }}")
}

#[test]
fn the_flag_then_the_file_name_then_the_function_choose_the_problem() {
    let project = Project::new();
    for problem in ["house-robber", "house-robber-ii"] {
        project
            .write(&format!("cases/{problem}/problem.json"), r#"{"function": "robHouses"}"#)
            .write(&format!("cases/{problem}/a.json"), CASE);
    }
    let source = solution("pub fn rob_houses(n: i32) -> i32 { n * 2 }");
    project.write("mine.rs", &source).write("House_Robber_II.rs", &source);
    project.judge(&["mine.rs"]).exits(2).says("`house-robber` and `house-robber-ii`");
    project.judge(&["House_Robber_II.rs"]).exits(0).says("Accepted  house-robber-ii ");
    project
        .judge(&["House_Robber_II.rs", "--problem", "house-robber"])
        .exits(0)
        .says("Accepted  house-robber ");
    project
        .judge(&["mine.rs", "--problem", "huose-robber"])
        .exits(2)
        .says("did you mean `house-robber`?");
    project.write("cases/house-robber/problem.json", r#"{"function": "other"}"#);
    project.judge(&["mine.rs"]).exits(0).says("Accepted  house-robber-ii ");
}

#[test]
fn the_entry_is_the_public_function_that_no_other_calls() {
    let project = Project::new();
    project.write("cases/p/a.json", CASE);
    project.write("p.rs", solution("pub fn helper(n: i32) -> i32 { n } pub fn entry(n: i32) -> i32 { vec![Self::helper(n); 2].iter().sum() }"));
    project.judge(&["p.rs"]).exits(0);
    project.write("p.rs", solution("pub fn helper(n: i32) -> i32 { n } fn entry(n: i32) -> i32 { Self::helper(n) * 2 }")).judge(&["p.rs"]).exits(0);
    project.write(
        "p.rs",
        solution("pub fn one(n: i32) -> i32 { n } pub fn other(n: i32) -> i32 { n * 2 }"),
    );
    project.judge(&["p.rs"]).exits(2).says("`one` and `other`");
    project.write("cases/p/problem.json", r#"{"function": "other"}"#).judge(&["p.rs"]).exits(0);
}

#[test]
fn an_unsupported_type_is_refused_by_name_and_a_misspelt_one_does_not_compile() {
    let project = Project::new();
    project.write("cases/p/a.json", CASE);
    project
        .write("p.rs", solution("pub fn f(n: Vec<(i32, u8)>) -> i32 { 4 }"))
        .judge(&["p.rs"])
        .exits(2)
        .says("`Vec<(i32, u8)>`");
    project
        .write("p.rs", solution("pub fn f(n: MountainArray) -> i32 { 4 }"))
        .judge(&["p.rs"])
        .exits(2)
        .says("`MountainArray`");
    project
        .write("p.rs", solution("pub fn f(n: i23) -> i32 { 4 }"))
        .judge(&["p.rs"])
        .exits(1)
        .says("cannot find type `i23`");
}

#[test]
fn a_file_that_is_not_source_is_a_compile_error_that_says_so() {
    let project = Project::new();
    project.write("cases/p/a.json", CASE);
    let nested = solution(&format!("pub fn f(n: i32) -> i32 {{ {}n }}", "(".repeat(100_000)));
    for (contents, cause) in [
        (&b" \n"[..], "is empty"),
        (b"\x7fELF\x02\x01\0\0", "binary file"),
        (b"fn \xe9() {}", "not UTF-8"),
        (nested.as_bytes(), "error"),
    ] {
        project
            .write("unnamed.rs", contents)
            .json(&["unnamed.rs"])
            .exits(1)
            .says("compile_error")
            .says(cause);
    }
    project
        .write(
            "p.rs",
            [b"// caf\xe9\n", solution("pub fn f(n: i32) -> i32 { n * 2 }").as_bytes()].concat(),
        )
        .judge(&["p.rs"])
        .exits(0);
}

#[test]
fn paths_may_hold_spaces_and_other_scripts() {
    let project = Project::new();
    project
        .write("my cases/翻倍 =2/первый.json", CASE)
        .write("解 答/my=file.rs", solution("pub fn f(n: i32) -> i32 {\n panic!() }"));
    let mut judge = project.command(&["解 答/my=file.rs", "--cases", "my cases/翻倍 =2"]);
    crate::project::Run::of(judge.env("JUDGE_CACHE_DIR", project.path("缓存, a b")))
        .exits(1)
        .says("my=file.rs:2: panicked")
        .says("case первый");
}

#[test]
fn after_a_time_out_the_rest_are_skipped() {
    let project = Project::new();
    project
        .write("cases/p/a.json", format!("[{CASE}, {CASE}]"))
        .write("cases/p/problem.json", r#"{"time_limit_ms": 20}"#);
    project.write(
        "p.rs",
        solution(
            "pub fn f(n: i32) -> i32 { std::thread::sleep(std::time::Duration::from_secs(30)); 4 }",
        ),
    );
    assert_eq!(
        project.json(&["p.rs"]).exits(1).case_verdicts(),
        ["time_limit_exceeded", "skipped"]
    );
}

#[test]
fn after_a_flood_that_outlasts_the_time_limit_the_rest_are_skipped() {
    let project = Project::new();
    project.write("cases/p/a.json", format!("[{CASE}, {CASE}]"));
    project.write(
        "p.rs",
        solution(
            "pub fn f(n: i32) -> i32 { for _ in 0..1 << 20 { println!(\"0123456789abcde\") } 4 }",
        ),
    );
    let run = project.json(&["p.rs", "--time-limit", "1"]).exits(1);
    assert_eq!(run.case_verdicts(), ["output_limit_exceeded", "skipped"]);
}
