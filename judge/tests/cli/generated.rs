//! Generated cases and validators.

use crate::project::Project;

pub const SETTINGS: &str = r#"{
  "signature": "fn largest(nums: Vec<i32>) -> i32",
  "constraints": ["1 <= nums.length <= 1000", "-9 <= nums[i] <= 9"],
  "generated": "cases.rs", "generate": "cases.rs", "validator": "cases.rs",
  "solutions": ["reference.rs"]
}"#;

pub const CASES: &str = r#"
pub fn cases(cases: &mut Cases) {
    cases.all("one", [vec![0], vec![1]]);
    cases.add("large", |random| random.ints(1000, -9, 9));
    cases.add("negative", |random| random.ints(500, -9, -1));
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    let mut nums = random.list(1, 8, |random| random.int(-9, 9));
    nums.dedup();
    nums
}

pub fn validate(nums: &[i32]) -> Result<(), String> {
    require(nums != [7, 7], "two sevens")
}
"#;

/// A submission whose function has this body.
pub fn largest(body: &str) -> String {
    format!("impl Solution {{ pub fn largest(nums: Vec<i32>) -> i32 {{ {body} }} }}")
}

pub const RIGHT: &str = "nums.into_iter().max().unwrap()";
pub const STARTS_AT_ZERO: &str = "nums.into_iter().fold(0, i32::max)";

/// A problem that lacks only its digests.
pub fn unpinned() -> Project {
    let project = Project::new();
    project
        .write("cases/largest/problem.json", SETTINGS)
        .write("cases/largest/cases.rs", CASES)
        .write("cases/largest/reference.rs", largest(RIGHT))
        .write("cases/largest/one.json", r#"{ "input": [[1]], "expected": 1 }"#);
    project
}

pub fn pinned() -> Project {
    let project = unpinned();
    project.judge(&["verify", "--update"]).exits(0);
    project
}

pub fn edit(project: &Project, file: &str, old: &str, new: &str) {
    let path = format!("cases/largest/{file}");
    let text = project.read(&path);
    assert!(text.contains(old), "no `{old}` in {file}");
    project.write(&path, text.replace(old, new));
}

fn ids(project: &Project, arguments: &[&str]) -> Vec<String> {
    let report = project.json(arguments).exits(0).report();
    let cases = report["results"][0]["cases"].as_array().unwrap();
    cases.iter().map(|case| case["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn they_follow_the_stored_cases_the_smallest_first_and_without_repeats() {
    let project = pinned();
    let all = ["one", "generated/one:1", "generated/negative", "generated/large"];
    assert_eq!(ids(&project, &[]), all);
    assert_eq!(ids(&project, &["--case", "generated"]), all[1..]);
    assert_eq!(ids(&project, &["--case", "generated/large"]), all[3..]);
}

#[test]
fn digests_are_the_same_on_every_system_and_in_every_release() {
    let digests = "one 1:c2f3e9e692 2:-\nlarge e06fb4d901\nnegative 753db3ee98\n";
    assert_eq!(pinned().read("cases/largest/digests.txt"), digests);
}

#[test]
fn there_is_no_verdict_on_cases_that_differ_from_their_digests() {
    unpinned().judge(&[]).exits(2).says("write it with `judge verify largest --update`");
    let project = pinned();
    edit(&project, "cases.rs", "ints(1000,", "ints(999,");
    project.judge(&[]).exits(2).says("the input of generated/large is not the pinned one");
}

#[test]
fn a_failing_one_is_cut_to_a_screen_and_can_be_rerun() {
    let project = pinned();
    project.write("largest.rs", largest(STARTS_AT_ZERO));
    let run = project.judge(&["largest.rs"]).exits(1).says("--case generated/negative");
    let run = run.says("the smallest failing input found").says("nums = [-1]");
    assert!(run.stdout.lines().count() <= 24, "{}", run.stdout);
    assert!(run.stdout.lines().all(|line| line.chars().count() <= 100), "{}", run.stdout);
    let alone = project.json(&["largest.rs", "--case", "generated/negative"]).exits(1);
    assert_eq!(alone.case_verdicts(), ["wrong_answer"]);
}

#[test]
fn a_failure_that_no_small_input_shows_is_cut_down_within_the_constraints() {
    let project = pinned();
    edit(&project, "problem.json", "1 <= nums.length", "30 <= nums.length");
    project.write(
        "cases/largest/one.json",
        format!(r#"{{ "input": [{:?}], "expected": 1 }}"#, [1; 30]),
    );
    edit(&project, "cases.rs", r#"cases.all("one", [vec![0], vec![1]]);"#, "");
    project.judge(&["verify", "--update"]);
    project.write("largest.rs", largest(&format!("if nums.len() > 9 {{ return 99; }} {RIGHT}")));
    let report = project.json(&["largest.rs", "--case", "generated/large"]).exits(1).report();
    let nums = report["results"][0]["smallest_failure"]["input"]["nums"].as_array().unwrap();
    // How far the cutting gets depends on the time that the machine grants.
    assert!((30..1000).contains(&nums.len()), "{nums:?}");
}

#[test]
fn generate_may_return_an_array_as_a_case_may() {
    let project = pinned();
    let generate = "pub fn generate(random: &mut Random) -> [i32; 2] { [random.int(-9, -1), -1] }";
    project.write("cases/largest/pairs.rs", generate).write("largest.rs", largest(STARTS_AT_ZERO));
    edit(&project, "problem.json", r#""generate": "cases.rs""#, r#""generate": "pairs.rs""#);
    project.judge(&["stress", "largest.rs"]).exits(1).says("nums = [-1,-1]");
}

#[test]
fn a_generator_that_panics_is_named_with_its_case_and_line() {
    let project = unpinned();
    edit(&project, "cases.rs", "random.ints(500, -9, -1)", "vec![random.int(1, 0)]");
    let run = project.judge(&["verify", "--update"]).exits(1);
    run.says("cases.rs:5: the generator could not make generated/negative");
}

#[test]
fn a_stored_case_that_the_validator_refuses_gets_no_verdict() {
    let project = pinned();
    project.write("cases/largest/sevens.json", r#"{ "input": [[7, 7]], "expected": 7 }"#);
    project
        .judge(&[])
        .exits(2)
        .says("sevens.json:1:12: the validator refuses this input: two sevens");
}
