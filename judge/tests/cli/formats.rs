//! Files that were stored with a released version must open, whole, for ever. Each folder under
//! `formats/` uses every key and form of its version, and is never edited.

use crate::project::{Run, checkout, command};

#[test]
fn version_1_opens_whole() {
    let folder = checkout("judge/tests/formats");
    let report =
        Run::of(&mut command(&folder, &["--cases", "1", "--format", "json"])).exits(0).report();
    let cases = report["results"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|result| result["cases"].as_array().unwrap());
    let ids: Vec<&str> = cases.map(|case| case["id"].as_str().unwrap()).collect();
    assert_eq!(
        ids,
        ["calls", "array:1", "array:2", "nested/lines:1", "nested/lines:2", "one", "word"]
    );

    for problem in ["1/design", "1/everything", "1/hidden"] {
        let solution = format!("{problem}/solution.rs");
        Run::of(&mut command(
            &folder,
            &["stress", &solution, "--cases", problem, "--seed", "1", "--runs", "50"],
        ))
        .exits(0);
    }
}

#[test]
fn the_history_of_version_1_opens_whole() {
    let judge = |arguments: &[&str]| {
        let mut judge = command(&checkout("judge/tests"), arguments);
        judge.env("JUDGE_DATA_DIR", checkout("judge/tests/formats/history-1"));
        let run = Run::of(judge.args(["--format", "json"])).exits(0);
        assert!(!run.stderr.contains("left out"), "{}", run.stderr);
        run.report()
    };
    let attempts = judge(&["history"])["attempts"].clone();
    let verdicts: Vec<_> =
        attempts.as_array().unwrap().iter().map(|it| it["verdict"].as_str()).collect();
    assert_eq!(verdicts, [Some("wrong_answer"), Some("accepted"), None]);
    assert!(judge(&["history", "twice", "3"])["source"].as_str().unwrap().contains("n * 3"));
    let twice = &judge(&["list"])["problems"][0];
    assert_eq!([&twice["status"], &twice["due"]], ["due", "2020-03-04T09:05:00Z"]);
}
