//! Starters in other languages, for a problem that began with a Python snippet.

use crate::project::{Project, Run};
use crate::python::interpreter;

fn start(project: &Project, snippet: &str, page: &str, language: &str) -> Run {
    project.write("code.txt", snippet).write("page.txt", page);
    let files = ["--snippet", "code.txt", "--examples", "page.txt"];
    project.judge(&[&["new", "mine", "--lang", language][..], &files].concat())
}

fn function(heading: &str) -> String {
    format!("class Solution:\n    def {heading}:\n        ")
}

#[test]
fn only_the_argument_that_holds_the_answer_is_mutable() {
    let Some(_) = interpreter() else { return };
    for (heading, page, wanted) in [
        (
            "f(self, words: List[str]) -> List[str]",
            "Input: words = [\"a\"]\nOutput: [\"a\"]",
            "f(words: Vec<String>) -> Vec<String>",
        ),
        (
            "f(self, k: int, a: List[int], b: List[int]) -> None",
            "Input: k = 1, a = [1], b = [2]\nOutput: [2]",
            "f(k: i64, a: &mut Vec<i64>, b: Vec<i64>)",
        ),
        (
            "f(self, a: List[int]) -> int",
            "Input: a = [1,7]\nOutput: 1, a = [7,_]",
            "f(a: &mut Vec<i64>) -> i64",
        ),
        ("f(self, a)", "Input: a = [1]\nOutput: true", "f(a: Vec<i64>) -> bool"),
        (
            "f(self, head: Optional[ListNode]) -> bool",
            "Input: head = [3,2], pos = 1\nOutput: true",
            "f(head: Option<Rc<RefCell<ListNode>>>) -> bool",
        ),
    ] {
        let project = Project::new();
        start(&project, &function(heading), page, "rust").exits(0);
        assert!(project.read("mine.rs").contains(wanted), "{}", project.read("mine.rs"));
    }
}

#[test]
fn hints_give_later_starters_and_bind_no_submission() {
    let Some(_) = interpreter() else { return };
    let project = Project::new();
    let snippet = function("addUp(self, nums: List[int]) -> int");
    start(&project, &snippet, "Input: nums = [1,2]\nOutput: 3", "python").exits(0);
    project.judge(&["new", "mine", "--lang", "cpp"]).exits(0).says("64 bits");
    assert!(project.read("mine.cpp").contains("long long addUp(vector<long long>& nums)"));
    project.write("mine.py", "old").judge(&["new", "mine", "--fresh", "--lang", "py"]).exits(0);
    assert!(project.read("mine.py").contains("def addUp(self, nums: List[int]) -> int:"));

    let narrow = "impl Solution { pub fn add_up(nums: Vec<i32>) -> i32 { nums.iter().sum() } }";
    project.write("narrow/mine.rs", narrow).judge(&["narrow/mine.rs"]).exits(0);
    let large = "Input: nums = [5000000000,1]\nOutput: 5000000001";
    project.judge_with_input(&["add", "mine"], large).exits(0);
    project.judge(&["new", "mine"]).exits(0);
    let filled = project.read("mine.rs").replace("todo!()", "nums.iter().sum()");
    project.write("mine.rs", filled).judge(&["mine.rs"]).exits(0);
}

#[test]
fn a_class_gets_later_starters_too() {
    let Some(_) = interpreter() else { return };
    let project = Project::new();
    let snippet = "class Tally:\n    def __init__(self, seen: List[int]):\n\n    \
        def addOne(self, n: int) -> int:\n";
    let page = "Input\n[\"Tally\",\"addOne\"]\n[[[1]],[3]]\nOutput\n[null,4]";
    start(&project, snippet, page, "python").exits(0);
    project.judge(&["new", "mine"]).exits(0);
    let starter = project.read("mine.rs");
    assert!(starter.contains("fn new(seen: Vec<i64>)"), "{starter}");
    assert!(starter.contains("fn add_one(&mut self, n: i64) -> i64"), "{starter}");
}

#[test]
fn types_that_nothing_tells_are_not_guessed() {
    let Some(_) = interpreter() else { return };
    let project = Project::new();
    let (snippet, page) = (function("f(self, a)"), "Input: a = [1,2]\nOutput: [2,1]");
    start(&project, &snippet, page, "rust").exits(2).says("code.txt: this does not tell all");
    start(&project, &snippet, page, "python").exits(0);
    project.judge(&["mine.py"]).exits(1).says("NotImplementedError");
    project.judge(&["new", "mine"]).exits(2).says("--snippet");
}
