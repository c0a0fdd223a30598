//! Undefined behaviour in C++, and what the compiler says of a file.

use serde_json::json;

use crate::cpp::{compiler, compilers, twice};
use crate::project::{Project, Run};

/// Each is given `one`, which the optimiser cannot know to be 1.
const ERRORS: [(&str, &str); 18] = [
    ("return (one + INT_MAX) / 2;", "signed integer overflow: 1 + 2147483647"),
    ("int x = INT_MAX * one; return x + 1 < x;", "signed integer overflow"),
    ("int x = INT_MAX * one; return x * 10 / 10 != x;", "signed integer overflow"),
    ("int unused = INT_MAX + one;", "signed integer overflow"),
    ("return 1 << (46 + one);", "shift exponent 47"),
    ("return 4 / (one - 1);", "division by zero"),
    ("return int(1e18 * one);", "outside the range"),
    ("int g[5][5] = {}; return g[0][6 + one];", "index 7 out of bounds"),
    ("ListNode* node = one ? nullptr : new ListNode; int unused = node->val;", "null pointer"),
    ("vector<int> v(one - 1); int unused = v[0];", "index 0 in a vector of size 0"),
    ("vector<int> v(one); int unused = v[one];", "index 1 in a vector of size 1"),
    ("vector<int> v(one); int unused = v[-one];", "negative index -1 in a vector"),
    ("string s(one - 1, 'a'); return s.back();", "`back()` of an empty string"),
    ("string s(one - 1, 'a'); s.pop_back();", "`pop_back()` of an empty string"),
    ("priority_queue<int> q; return q.top();", "`top()` of an empty queue"),
    ("vector<int> v(one - 1); return v.front();", "`front()` of an empty vector"),
    ("string s(one, 'a'); return s[-one];", "negative index -1 in a string"),
    ("vector<int> v(2, INT_MAX * one); return accumulate(v.begin(), v.end(), 0);", "overflow"),
];

#[test]
fn undefined_behaviour_is_a_runtime_error_on_its_line() {
    let arms =
        ERRORS.iter().enumerate().map(|(at, (code, _))| format!("\nif (n == {at}) {{ {code} }}"));
    let body =
        format!("volatile int hidden = 1; int one = hidden;{}\nreturn 0;", String::from_iter(arms));
    let project = twice("", &body);
    for at in 0..ERRORS.len() {
        let case = json!({"input": [at], "expected": 0});
        project.write(&format!("cases/all/{at:02}.json"), case.to_string());
    }
    for compiler in compilers() {
        let mut judge = project.command(&["twice.cpp", "--cases", "cases/all", "--format", "json"]);
        let report = Run::of(judge.arg("--keep-going").env("CXX", compiler)).exits(1).report();
        for (at, (_, reason)) in ERRORS.iter().enumerate() {
            let case = &report["results"][0]["cases"][at];
            let message = case["message"].as_str().unwrap_or_default();
            let is_right =
                message.starts_with(&format!("twice.cpp:{}: ", at + 5)) && message.contains(reason);
            assert!(is_right && case["verdict"] == "runtime_error", "{compiler}, {reason}: {case}");
            assert_eq!(case["stderr"].as_str().unwrap_or_default(), "", "{compiler}");
        }
    }
}

#[test]
fn misuse_that_leetcode_lets_pass_is_a_warning() {
    let body = "vector<int> v; v.reserve(8); v[n] = 1;
        queue<int> q; q.front();
        vector<int> all(n); sort(&all[0], &all[n]);
        unsigned wraps = UINT_MAX; wraps += n; jmp_buf unused; cerr << \"mine\"; return n + wraps + 1;";
    let project = twice("#include <bits/stdc++.h>", body);
    for compiler in compilers() {
        let mut judge = project.command(&["twice.cpp", "--format", "json"]);
        let run = Run::of(judge.env("CXX", compiler)).exits(0);
        let run = run.says("twice.cpp:4: index 2 in a vector of size 0");
        let run = run.says("twice.cpp:5: `front()` of an empty queue");
        let result = &run.report()["results"][0];
        assert_eq!(result["warnings"].as_array().unwrap().len(), 3, "{result}");
        assert_eq!(result["cases"][0]["stderr"], "mine");
    }
}

#[test]
fn undefined_behaviour_names_the_design_call_under_way() {
    let Some(_) = compiler() else { return };
    let project = Project::with_shipped("lru-cache");
    let class = "struct LRUCache { LRUCache(int) {} void put(int, int) {}
        int get(int key) { return INT_MAX - 1 + (key | 2) * (key < 0 ? -1 : 1); } };";
    let run = project.write("a.cpp", class).judge(&["a.cpp", "--fail-fast"]).exits(1);
    run.says("a.cpp:2: undefined behaviour").says("get(");
}

#[test]
fn diagnostics_show_neither_the_driver_nor_the_cache() {
    let project = twice("", "return n;");
    let private = "class Solution { Solution() {} public: int twice(int n) { return n; } };";
    for compiler in compilers() {
        for source in [private.into(), twice("", "ListNode(1, 2, 3); return n;").read("twice.cpp")]
        {
            project.write("twice.cpp", source);
            let run = Run::of(project.command(&["twice.cpp"]).env("CXX", compiler))
                .exits(1)
                .says("error: ");
            let is_shown = |own: &&str| run.stdout.contains(own);
            assert_eq!(
                ["builds", "judge_", "__preface__"].into_iter().find(is_shown),
                None,
                "{}",
                run.stdout
            );
        }
    }
}
