//! Finding and reading cases, as people really save them.

use serde_json::json;

use crate::project::{Project, Run};

const MINUS: &str =
    "impl Solution { pub fn minus(left_side: i32, right: i32) -> i32 { left_side - right } }";
const CASE: &str = r#"{"input": [5, 3], "expected": 2}"#;

fn project() -> Project {
    let project = Project::new();
    project.write("minus.rs", MINUS).write("cases/minus/a.json", CASE);
    project
}

fn ids(run: &Run) -> Vec<String> {
    run.report()["results"][0]["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case["id"].as_str().unwrap().to_owned())
        .collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn cases_are_found_at_any_depth_in_natural_order() {
    let project = project();
    project
        .write("cases/minus/n10.json", CASE)
        .write("cases/minus/n2.json", format!("[{CASE}, {CASE}]"));
    project
        .write("cases/minus/more/lines.jsonl", format!("{CASE}\n\n{CASE}\n"))
        .write("cases/minus/notes.md", "not a case");
    assert_eq!(
        ids(&project.json(&["minus.rs"]).exits(0)),
        ["a", "more/lines:1", "more/lines:2", "n2:1", "n2:2", "n10"]
    );
    assert_eq!(ids(&project.json(&["minus.rs", "--case", "n2"])), ["n2:1", "n2:2"]);
    assert_eq!(ids(&project.json(&["minus.rs", "--case", "a", "--cases", "cases/minus"])), ["a"]);
    project.judge(&["minus.rs", "--case", "n3"]).exits(2).says("no case has the id `n3`");
    project.write("other.rs", MINUS).write("cases/other/a.json", CASE);
    project.judge(&["minus.rs", "other.rs", "--case", "n2"]).exits(2).says("other.rs: no case");
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let spread = "{\r\n\"input\": [5, 3],\r\n\"expected\": 2\r\n}\r\n";
    let project = project();
    let files: [(&str, Vec<u8>); 9] = [
        ("bom.json", format!("\u{feff}{CASE}").into()),
        ("crlf.json", spread.into()),
        ("little.json", utf16(&format!("\u{feff}{spread}"), u16::to_le_bytes)),
        ("big.json", utf16(&format!("\u{feff}{spread}"), u16::to_be_bytes)),
        ("unmarked.json", utf16(CASE, u16::to_le_bytes)),
        ("LOUD.JSON", CASE.into()),
        ("keys.json", r#"{"Input": {"RIGHT": 3, "leftSide": 5}, "Output": 2}"#.into()),
        ("floats.json", r#"{"input": [5.0, 3e0], "expected": 2.00}"#.into()),
        ("spaces.json", CASE.replace(' ', "\u{a0}").into()),
    ];
    for (name, bytes) in &files {
        project.write(&format!("cases/minus/{name}"), bytes);
    }
    for ignored in
        [".a.json.swp", ".hidden.json", "a.json~", "#a.json#", "a.json.bak", ".git/x.json"]
    {
        project.write(&format!("cases/minus/{ignored}"), "not JSON");
    }
    project.write(
        "minus.rs",
        utf16(&format!("\u{feff}{}\r\n", MINUS.replace(' ', "\u{a0}")), u16::to_le_bytes),
    );
    assert_eq!(
        project.json(&["minus.rs"]).exits(0).case_verdicts(),
        vec!["accepted"; files.len() + 1]
    );
}

#[test]
fn every_bad_file_is_reported_in_one_run_with_its_place_and_cause() {
    let faults = [
        ("", None, "empty"),
        ("[]", Some((1, 1)), "holds no cases"),
        ("{\n  // five\n  \"input\": [5, 3]}", Some((2, 3)), "a comment"),
        ("{\"input\": [5, 3],\n \"expected\": 2,\n}", Some((2, 15)), "a trailing comma"),
        ("[{\"input\": [5, 3,], \"expected\": 2}]", Some((1, 17)), "a trailing comma"),
        ("{'input': [5, 3]}", Some((1, 2)), "single quotes"),
        ("```json\n{}\n```", Some((1, 1)), "Markdown fence"),
        ("{\"input\": [5, 3],\n\"expcted\": 2}", Some((2, 1)), "did you mean `expected`?"),
        ("{\"input\": [5, 3], \"expected\": 2,\n\"Expected\": 3}", Some((2, 1)), "repeated"),
        ("{\"input\": [5, 3], \"expected\": 2, \"output\": 2}", Some((1, 44)), "another spelling"),
        ("{\"input\": [5, 3]}", Some((1, 1)), "nothing to compare against"),
        ("{\"input\": 5, \"expected\": 2}", Some((1, 11)), "an array of the arguments"),
        ("{\"input\": {\"a\": 1, \"a\": 2}, \"expected\": 2}", Some((1, 20)), "repeated"),
        ("{\"input\": {\"a\": 5, \"b\": 3}, \"expected\": 2}", Some((1, 11)), "\"params\""),
        ("{\"input\": [5], \"expected\": 2}", Some((1, 11)), "takes 2"),
        (
            "{\"input\": [5,\n \"three\"], \"expected\": 2}",
            Some((2, 2)),
            "`right`: wanted an integer",
        ),
        ("{\"input\": [3000000000, 3], \"expected\": 2}", Some((1, 12)), "to 2147483647"),
        (
            "{\"input\": [5, 3], \"expected\": \"2\"}",
            Some((1, 31)),
            "`expected`: wanted an integer",
        ),
        (&"[".repeat(65), Some((1, 65)), "64 levels"),
    ];
    let project = project();
    project
        .write(
            "cases/minus/problem.json",
            r#"{"signature": "fn minus(left_side: i32, right: i32) -> i32"}"#,
        )
        .write("cases/stray.json", CASE);
    for (index, (text, ..)) in faults.iter().enumerate() {
        project.write(&format!("cases/minus/bad{index}.json"), text);
    }
    let report = project.json(&["minus.rs"]).exits(2).says("belongs to no problem").report();
    assert_eq!(report["results"], json!([]));
    for (index, (text, place, cause)) in faults.iter().enumerate() {
        let error = report["errors"]
            .as_array()
            .unwrap()
            .iter()
            .find(|error| error["file"].as_str().unwrap().ends_with(&format!("bad{index}.json")))
            .expect(text);
        assert!(error["message"].as_str().unwrap().contains(cause), "{text}: {error}");
        assert_eq!(error["line"].as_u64().zip(error["column"].as_u64()), *place, "{text}: {error}");
    }
}

#[test]
fn a_problem_with_no_cases_is_never_a_pass() {
    let project = Project::new();
    project.write("minus.rs", MINUS).judge(&["minus.rs"]).exits(2).says("no cases/ folder");
    project
        .write("cases/minus/problem.json", "{}")
        .judge(&["minus.rs"])
        .exits(2)
        .says("has no cases");
}

#[test]
fn files_past_a_limit_are_refused_by_it() {
    let project = project();
    project
        .write("long.rs", format!("{MINUS}{}", " ".repeat(1 << 20)))
        .judge(&["long.rs"])
        .exits(2)
        .says("limit of 1 MiB");
    std::fs::File::create(project.path("cases/minus/huge.json"))
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    project.judge(&["minus.rs"]).exits(2).says("limit of 64 MiB");
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_a_loop_of_them_ends() {
    let project = project();
    project.write("elsewhere/b.json", CASE);
    for (target, link) in [
        (".", "minus/again"),
        ("..", "minus/up"),
        ("self", "minus/self"),
        (".", "all"),
        ("../../elsewhere", "minus/linked"),
    ] {
        std::os::unix::fs::symlink(target, project.path("cases").join(link)).unwrap();
    }
    assert_eq!(ids(&project.json(&["minus.rs"]).exits(0)), ["a", "linked/b"]);
    std::os::unix::fs::symlink("gone", project.path("cases/minus/broken.json")).unwrap();
    project.judge(&["minus.rs"]).exits(2).says("broken.json");
}
