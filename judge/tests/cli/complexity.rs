//! `judge complexity`

use serde_json::json;

use crate::project::Project;

/// A submission that counts to n in nested loops, `depth` of them.
fn loops(depth: usize) -> String {
    let loops = "for _ in 0..nums.len() { ".repeat(depth);
    let count = format!("{loops} count = std::hint::black_box(count + 1); {}", "}".repeat(depth));
    format!(
        "impl Solution {{ pub fn f(nums: Vec<i32>) -> i64 {{ let mut count = 0; {count} count }} }}"
    )
}

#[test]
fn submissions_share_a_plot_with_the_reference() {
    let project = Project::new();
    let keys = json!({"constraints": ["1 <= nums.length <= 10^5"], "solutions": ["../../one.rs"]});
    project.write("cases/p/problem.json", keys.to_string());
    project.write("one.rs", loops(1)).write("two.rs", loops(2)).write("three.rs", loops(3));
    let run = project.json(&["complexity", "two.rs", "three.rs", "--problem", "p"]).exits(0);
    let run =
        run.says("● two.rs").says("▲ three.rs").says("○ the reference").says("the size of `nums`");

    let report = run.report();
    let [two, three] = &report["complexity"].as_array().unwrap()[..] else { panic!("{report}") };
    let exponents =
        [&report["reference_complexity"], two, three].map(|it| it["exponent"].as_f64().unwrap());
    assert!(exponents.is_sorted(), "{exponents:?}");
    assert_eq!(
        (&three["largest"]["size"], &three["largest"]["measured"]),
        (&json!(100_000), &json!(false))
    );
    assert_eq!((&two["submission"], &two["points"][0]["size"]), (&json!("two.rs"), &json!(1)));
}

#[test]
fn a_family_of_cases_gives_the_inputs_that_chance_does_not() {
    let project = Project::new();
    let keys = json!({"constraints": ["nums.length <= 500"], "generated": "cases.rs", "validator": "cases.rs"});
    project.write("cases/p/problem.json", keys.to_string()).write("p.rs", loops(1));
    project.write(
        "cases/p/cases.rs",
        r#"pub fn cases(cases: &mut Cases) { cases.family("long", [500], |_, n| vec![777; n]); }
           pub fn validate(nums: &[i32]) -> Result<(), String> { require(nums.contains(&777), "no") }"#,
    );
    let report = project.json(&["complexity", "p.rs"]).exits(0).report();
    let points = report["complexity"][0]["points"].as_array().unwrap();
    assert!(
        points.len() > 10 && points.iter().all(|it| it["pattern"] == "generated/long"),
        "{report}"
    );
}

#[test]
fn it_says_what_keeps_it_from_measuring() {
    let project = Project::new();
    project.write("cases/p/problem.json", "{}").write("p.rs", loops(1));
    project.judge(&["complexity", "p.rs"]).exits(2).says("add `constraints`");
    project.write("cases/p/problem.json", r#"{"constraints": ["nums.length <= 9"]}"#);
    project.write("p.rs", loops(1).replace("= 0;", "= nums[2] as i64;"));
    project
        .judge(&["complexity", "p.rs"])
        .exits(0)
        .says("Runtime Error at n = 1")
        .says("judge the file");
    project.write("p.rs", loops(1).replace("= 0;", "= x;"));
    project.judge(&["complexity", "p.rs"]).exits(1).says("Compile Error");
}
