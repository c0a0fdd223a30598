//! How `add` and `new` treat the files that they read and replace.

use std::process::Stdio;

use crate::project::{Project, Run};

#[test]
fn judges_that_start_problems_at_once_keep_each_others_targets() {
    let project = Project::new();
    let names: Vec<String> = (0..12).map(|index| format!("p{index}")).collect();
    for name in &names {
        project.write(
            &format!("cases/{name}/problem.json"),
            r#"{"signature": "fn f(n: i32) -> i32"}"#,
        );
    }
    let start = |name: &String| project.command(&["new", name]).stdout(Stdio::piped()).spawn();
    for judge in names.iter().map(start).collect::<Vec<_>>() {
        Run::from(judge.unwrap().wait_with_output().unwrap()).exits(0);
    }
    assert_eq!(project.read("Cargo.toml").matches("[[bin]]").count(), names.len());
}

#[cfg(unix)]
#[test]
fn add_keeps_the_mode_of_the_problem_file_and_refuses_a_read_only_one() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let project = Project::new();
    let file = project.write("cases/p/problem.json", "{}").path("cases/p/problem.json");
    let add = |mode| {
        fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
        project
            .judge_with_input(&["add", "p", "--compare", "unordered"], "Input: n = 1\nOutput: [2]")
    };
    add(0o444).exits(2).says("problem.json").says("read-only");
    assert_eq!(project.read("cases/p/problem.json"), "{}");
    assert_eq!(fs::read_dir(project.path("cases/p")).unwrap().count(), 1);
    add(0o640).exits(0);
    assert!(project.read("cases/p/problem.json").contains("unordered"));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_read_like_a_file() {
    let project = Project::new();
    let snippet = "impl Solution {\n    pub fn f(n: i32) -> i32 {\n    }\n}";
    project.judge_with_input(&["new", "p", "--snippet", "/dev/stdin"], snippet).exits(0);
    let example = |n| format!("Input: n = {n}\nOutput: 2");
    project.judge_with_input(&["new", "p", "--examples", "/dev/stdin"], example(1)).exits(0);
    project.judge_with_input(&["add", "p", "/dev/stdin"], example(2)).exits(0);
    assert_eq!(std::fs::read_dir(project.path("cases/p")).unwrap().count(), 3);
}
