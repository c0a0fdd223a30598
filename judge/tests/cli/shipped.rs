//! The problems in `cases/`.

use std::collections::{BTreeSet, HashSet};
use std::fs;

use serde_json::Value;

use crate::project::{Run, checkout, command};

fn problem_names() -> BTreeSet<String> {
    fs::read_dir(checkout("cases"))
        .unwrap()
        .map(|folder| folder.unwrap().file_name().into_string().unwrap())
        .collect()
}

fn problems_with(run: &Run, verdict: &str) -> BTreeSet<String> {
    let results = run.report()["results"].as_array().unwrap().clone();
    results
        .iter()
        .filter(|result| result["verdict"] == verdict)
        .map(|result| result["problem"].as_str().unwrap().to_owned())
        .collect()
}

/// The problems that have a solution. One that somebody has added only to practise has none.
fn solved_problems() -> BTreeSet<String> {
    let has_solutions = |name: &String| {
        fs::read_to_string(checkout("cases").join(name).join("problem.json"))
            .is_ok_and(|json| json.contains("\"solutions\""))
    };
    problem_names().into_iter().filter(has_solutions).collect()
}

#[test]
fn every_solution_is_accepted() {
    let run = Run::of(&mut command(&checkout("solution/src"), &["--format", "json"])).exits(0);
    assert_eq!(problems_with(&run, "accepted"), solved_problems());
}

#[test]
fn every_problem_rejects_a_plausible_wrong_solution() {
    let files: Vec<String> =
        solved_problems().iter().map(|name| format!("judge/tests/wrong/{name}.rs")).collect();
    let run =
        Run::of(command(&checkout(""), &["--format", "json", "--fail-fast"]).args(files)).exits(1);
    assert_eq!(problems_with(&run, "wrong_answer"), solved_problems());
}

#[test]
fn the_stored_boards_are_legal_distinct_and_as_many_as_published() {
    // OEIS A000170.
    for (n, count) in (1..).zip([1, 0, 0, 2, 10, 4, 40, 92, 352]) {
        let case: Value = serde_json::from_str(
            &fs::read_to_string(checkout(&format!("cases/n-queens/n{n}.json"))).unwrap(),
        )
        .unwrap();
        assert_eq!(case["input"]["n"], n);
        let boards: Vec<Vec<String>> = serde_json::from_value(case["expected"].clone()).unwrap();
        assert_eq!((boards.len(), boards.iter().collect::<HashSet<_>>().len()), (count, count));
        for board in boards {
            assert!(
                board.len() == n
                    && board.iter().all(|row| row.len() == n && row.replace('.', "") == "Q"),
                "{board:?}"
            );
            let columns: Vec<usize> = board.iter().map(|row| row.find('Q').unwrap()).collect();
            for (row, other) in (0..n).flat_map(|row| (0..row).map(move |other| (row, other))) {
                assert!(
                    ![0, row - other].contains(&columns[row].abs_diff(columns[other])),
                    "{board:?}"
                );
            }
        }
    }
}

#[test]
fn the_cases_stay_under_two_megabytes() {
    let files = walkdir::WalkDir::new(checkout("cases"))
        .into_iter()
        .map(|file| file.unwrap().metadata().unwrap());
    assert!(files.filter(fs::Metadata::is_file).map(|file| file.len()).sum::<u64>() < 2_000_000);
}
