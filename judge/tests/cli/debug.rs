//! `judge debug`, with each debugger driven by a script.

use std::fs::File;
use std::io::Write;
use std::process::{Child, ChildStdin, Command, Stdio};

use serde_json::json;

use crate::project::{Project, Run, eventually};
use crate::tools::skipped;

pub const RUST: &str = "\
impl Solution {
    pub fn total(nums: Vec<i32>, word: String) -> i32 {
        let mut sum = word.len() as i32;
        for at in 0..3 {
            sum += nums[at];
        }
        sum
    }
}
";
const CPP: &str = "\
class Solution {
public:
    int total(vector<int>& nums, string word) {
        int sum = word.size();
        for (int at = 0; at < 3; ++at) {
            sum += nums[at];
        }
        return sum;
    }
};
";
const PYTHON: &str = "\
class Solution:
    def total(self, nums, word):
        total = len(word)
        for at in range(3):
            total += nums[at]
        return total
";
/// The overload and the recursion must not confuse the stop at the entry.
pub const JAVA: &str = "\
package my.work; public class Solution {
    public int total(int[] nums, String word) {
        List<String> words = List.of(word);
        return word.isEmpty() ? total(nums, 6) : total(nums, \"\") + words.size() - 2;
    }
    private int total(int[] nums, int sum) {
        for (int at = 0; at < 3; at++) {
            sum += nums[at];
        }
        return sum;
    }
}
";
/// The recursion must not stop again, and the interface must not move a line.
const TYPESCRIPT: &str = "\
interface Unused {
    gone: true;
}
function total(nums: number[], word: string, at = 0): number {
    if (at === 3) return word.length;
    return nums[at].valueOf() + total(nums, word, at + 1);
}
";
pub const GO: &str = "\
package work
func total(nums []int, word string) int {
    sum := len(strings.TrimSpace(word))
    for at := range 3 {
        sum += nums[at]
    }
    return sum
}
";

/// A problem whose case `b` is the first with too few numbers, and a submission that needs three.
pub fn project(file: &str, source: &str) -> Project {
    let project = Project::new();
    for (id, nums, word, expected) in [
        ("a", json!([1, 2, 3]), "first", 11),
        ("b", json!([41, 42]), "second", 89),
        ("c", json!([7]), "third", 12),
    ] {
        let case = json!({"input": {"nums": nums, "word": word}, "expected": expected});
        project.write(&format!("cases/total/{id}.json"), case.to_string());
    }
    project.write(file, source);
    project
}

/// The first of these programs that runs.
fn installed(names: &[&'static str], flag: &str) -> Option<&'static str> {
    let runs =
        |name: &&str| Command::new(name).arg(flag).output().is_ok_and(|it| it.status.success());
    let found = names.iter().copied().find(runs);
    if found.is_none() {
        skipped(&format!("there is no {}", names[0]));
    }
    found
}

fn gdb() -> Option<&'static str> {
    installed(&["gdb"], "--version")
}

fn scripted(project: &Project, debugger: &str, arguments: &[&str], script: &str) -> Run {
    project.write("script", script);
    let script = File::open(project.path("script")).unwrap();
    let mut judge = project.command(&["debug"]);
    Run::of(judge.args(arguments).env("JUDGE_DEBUGGER", debugger).stdin(Stdio::from(script)))
        .exits(0)
}

/// For a debugger that reads commands while the program runs. Each is typed only once its cue and
/// then the `prompt` have been printed.
fn typed(
    project: &Project,
    arguments: &[&str],
    prompt: &str,
    script: &[(&str, &str)],
) -> (Child, ChildStdin) {
    let screen = File::create(project.path("screen")).unwrap();
    let mut judge = project.command(&["debug"]);
    judge.args(arguments).stdin(Stdio::piped()).stdout(screen.try_clone().unwrap()).stderr(screen);
    // A JVM or a Node that took these would not start.
    judge.env("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC -Xmx1k").env("NODE_OPTIONS", "--unknown");
    let mut judge = judge.spawn().unwrap();
    let mut keys = judge.stdin.take().unwrap();
    for (cue, command) in script {
        let is_ready = || {
            let screen = project.read("screen");
            screen.split_once(cue).is_some_and(|(_, after)| after.contains(prompt))
        };
        eventually(&format!("the debugger prints `{cue}`"), is_ready);
        writeln!(keys, "{command}").unwrap();
    }
    (judge, keys)
}

fn typed_into_jdb(project: &Project, arguments: &[&str], script: &[(&str, &str)]) -> Run {
    let (judge, _keys) = typed(project, arguments, "main[1]", script);
    eventually("the program ends", || project.read("screen").contains("The application exited"));
    let mut output = judge.wait_with_output().unwrap();
    output.stdout = project.read("screen").into();
    Run::from(output).exits(0)
}

#[test]
#[ignore = "it drives a debugger"]
fn gdb_stops_at_the_entry_of_the_first_failing_case_in_rust_and_then_at_its_panic() {
    let Some(gdb) = gdb() else { return };
    let script = "print nums\nprint word\ncontinue\nprint sum\n";
    scripted(&project("my work/total.rs", RUST), gdb, &["my work/total.rs"], script)
        .says("case b")
        .says("3\t        let mut sum = word.len() as i32;")
        .says("$1 = Vec(size=2) = {41, 42}")
        .says("$2 = \"second\"")
        .says("5\t            sum += nums[at];")
        .says("$3 = 89");
}

#[test]
#[ignore = "it drives a debugger"]
fn gdb_does_the_same_with_each_cpp_compiler() {
    let Some(_) = gdb() else { return };
    let project = project("my work/total.cpp", CPP);
    project.write("script", "next\nprint nums\nprint word\ncontinue\nprint sum\n");
    for compiler in crate::cpp::compilers() {
        let script = File::open(project.path("script")).unwrap();
        let mut judge = project.command(&["debug", "my work/total.cpp"]);
        Run::of(judge.env("JUDGE_DEBUGGER", "gdb").env("CXX", compiler).stdin(script))
            .exits(0)
            .says("4\t        int sum = word.size();")
            .says("$1 = std::vector of length 2, capacity 2 = {41, 42}")
            .says("$2 = \"second\"")
            .says("6\t            sum += nums[at];")
            .says("$3 = 89");
    }
}

#[test]
#[ignore = "it drives a debugger"]
fn gdb_shows_nodes_without_their_wrappers_and_only_the_users_calls() {
    let Some(gdb) = gdb() else { return };
    let project = Project::new();
    project.write("cases/pair/a.json", json!({"input": [[1, 2], [3]], "expected": 0}).to_string());
    project.write(
        "pair.rs",
        "use std::{cell::RefCell, rc::Rc};\nimpl Solution {\n\
         pub fn pair(root: Option<Rc<RefCell<TreeNode>>>, head: Option<Box<ListNode>>) -> i32 {\n\
         root.unwrap().borrow().val + head.unwrap().next.unwrap().val } }\n",
    );
    let run =
        scripted(&project, gdb, &["pair.rs"], "print root\nprint head\ncontinue\nbacktrace\n")
            .says("$1 = {val = 1, left = {val = 2, left = None, right = None}, right = None}")
            .says("$2 = {val = 3, next = None}");
    let backtrace = run.stdout.rsplit("(gdb) ").nth(1).unwrap();
    assert_eq!(backtrace.matches('#').count(), 1, "{backtrace}");
    assert!(backtrace.contains("pair.rs:4"), "{backtrace}");
}

#[test]
#[ignore = "it drives a debugger"]
fn lldb_stops_at_the_entry_and_then_at_the_line_that_crashes() {
    let Some(lldb) = installed(&["lldb", "lldb-19"], "--version") else { return };
    // Otherwise lldb reads the next command while the program runs.
    let script = "v nums\nv word\nscript lldb.debugger.SetAsync(False)\ncontinue\nv sum\n";
    let cpp = crate::cpp::compiler().map(|_| ("total.cpp", CPP));
    for (file, source) in [("total.rs", RUST)].into_iter().chain(cpp) {
        let run = scripted(&project(file, source), lldb, &[file], script);
        run.says(&format!("at {file}:")).says("[1] = 42").says("\"second\"").says("sum = 89");
    }
}

#[test]
#[ignore = "it drives a debugger"]
fn pdb_stops_at_the_entry_and_then_at_the_exception() {
    let Some(_) = crate::python::interpreter() else { return };
    let utf16 = format!("\u{feff}{PYTHON}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for source in [PYTHON.as_bytes().to_vec(), utf16] {
        let project = project("my work/total.py", PYTHON);
        project.write("my work/total.py", source);
        scripted(
            &project,
            "",
            &["my work/total.py"],
            "p nums, word\ncontinue\np total * 1000\nup\n",
        )
        .says("my work/total.py(3)total()\n-> total = len(word)")
        .says("([41, 42], 'second')")
        .says("-> total += nums[at]")
        .says("89000")
        .says("Oldest frame");
    }
}

#[test]
#[ignore = "it drives a debugger"]
fn jdb_stops_once_at_the_entry_and_then_at_the_exception() {
    let Some(_) = crate::java::home() else { return };
    let file = "my work/1-total.java";
    let script = [
        ("Unmonitoring", "dump nums"),
        ("41, 42", "next"),
        ("Step completed", "print words"),
        ("words = \"[second]\"", "cont"),
        ("ArrayIndexOutOfBoundsException (uncaught)", "print sum"),
        ("sum = 89", "where"),
        ("[1] my.work.Solution.total (1-total.java:8)", "cont"),
    ];
    typed_into_jdb(&project(file, JAVA), &[file, "--problem", "total"], &script)
        .says("case b")
        .says("3            List<String> words = List.of(word);");
}

#[test]
#[ignore = "it drives a debugger"]
fn jdb_stops_at_each_call_of_a_class_and_at_an_exception_after_many() {
    let Some(_) = crate::java::home() else { return };
    let project = Project::new();
    let names = [vec!["Tally"], vec!["add"; 20]].concat();
    let arguments: Vec<_> = (0..=20).map(|more| [more]).collect();
    let case = json!({"input": [names, arguments], "expected": vec![(); 21]});
    project.write("cases/tally/a.json", case.to_string());
    let source = "class Tally {\nint sum;\nTally(int start) { sum = start; }\n\
                  void add(int more) { sum += more / (20 - more); }\n}\n";
    project.write("tally.java", source);
    let script = [
        ("Tally.<init>(), line=3", "cont"),
        ("Tally.add(), line=4", "clear Tally.add(int)"),
        ("Removed", "cont"),
        ("ArithmeticException (uncaught)", "print more"),
        ("more = 20", "cont"),
    ];
    typed_into_jdb(&project, &["tally.java"], &script);
}

#[test]
#[ignore = "it drives a debugger"]
fn nodes_inspector_stops_at_the_entry_and_then_at_the_error_on_the_lines_of_typescript() {
    let Some(_) = crate::javascript::node() else { return };
    let file = "my work/total.ts";
    let script = [
        ("total.ts:5\n", "exec nums"),
        ("[ 41, 42 ]", "cont"),
        ("exception in ", "exec 'at ' + at"),
        ("'at 2'", ".exit"),
    ];
    let project = project(file, TYPESCRIPT);
    let (mut judge, _keys) = typed(&project, &[file], "debug>", &script);
    assert!(judge.wait().unwrap().success());
    assert!(project.read("screen").contains("> 6     return nums[at].valueOf()"));
}

#[test]
#[ignore = "it drives a debugger"]
fn delve_stops_at_the_entry_and_then_at_the_panic() {
    let (Some(_), Some(_)) = (crate::go::version(), installed(&["dlv"], "version")) else { return };
    let (file, script) = ("my work/total.go", "print nums\nnext\ncontinue\nstack\n");
    scripted(&project(file, GO), "", &[file], script)
        .says("[41,42]")
        .says("sum := len(strings.TrimSpace(word))")
        .says("unrecovered-panic")
        .says("my work/total.go:2")
        .says("runtime.gopanic");
}

#[test]
#[ignore = "it drives a debugger"]
fn delve_stops_at_each_call_of_a_type() {
    let (Some(_), Some(_)) = (crate::go::version(), installed(&["dlv"], "version")) else { return };
    let project = Project::new();
    let calls =
        json!({"input": [["Tally", "add", "sum"], [[1], [2], []]], "expected": [(), (), 0]});
    let source = "type Tally struct{ sum int }\n\
                  func Constructor(start int) Tally { return Tally{start} }\n\
                  func (t *Tally) Add(more int) { t.sum += more }\n\
                  func (t Tally) Sum() int { return t.sum }\n";
    project.write("cases/tally/a.json", calls.to_string()).write("tally.go", source);
    scripted(&project, "", &["tally.go"], "args\ncontinue\nargs\ncontinue\nargs\n")
        .says("start = 1")
        .says("more = 2")
        .says("{sum: 3}");
}

#[test]
#[ignore = "it drives a debugger"]
fn a_case_or_an_input_can_be_named_and_no_limit_applies() {
    let Some(gdb) = gdb() else { return };
    let slow =
        "std::thread::sleep(std::time::Duration::from_millis(600)); println!(\"at {sum}\"); sum";
    let project = project("total.rs", &RUST.replace("        sum\n", slow));
    scripted(&project, gdb, &["total.rs", "--case", "a", "--time-limit", "1"], "continue\n")
        .says("at 11")
        .says("exited normally");
    scripted(&project, gdb, &["total.rs", "[5,6,7]", "\"own\""], "continue\n").says("at 21");
}

#[test]
#[ignore = "it drives a debugger"]
fn a_class_stops_at_each_call_and_a_crate_shows_its_own_files() {
    let Some(gdb) = gdb() else { return };
    let project = Project::new();
    let calls = json!({"input": [["Tally", "add", "add"], [[1], [20], [300]]], "expected": [null, 21, 321]});
    project.write("cases/tally/a.json", calls.to_string());
    project.write("tally/Cargo.toml", "[package]\nname = \"tally\"\nedition = \"2024\"\n");
    project.write("tally/src/lib.rs", "mod inner;\npub use inner::Tally;\n");
    project.write(
        "tally/src/inner.rs",
        "pub struct Tally(i32);\nimpl Tally {\npub fn new(start: i32) -> Self { Self(start) }\n\
         pub fn add(&mut self, more: i32) -> i32 {\nself.0 -= more;\nself.0\n}\n}\n",
    );
    scripted(&project, gdb, &["tally/", "--problem", "tally"], "continue\ncontinue\n")
        .says("new (start=1)")
        .says("more=20) at inner.rs:5")
        .says("more=300) at inner.rs:5")
        .says("5\tself.0 -= more;");
}

#[test]
fn what_keeps_a_debugger_from_opening_is_explained() {
    let project = project("total.rs", RUST);
    let debug = |arguments: &[&str]| {
        Run::of(
            project.command(&["debug", "total.rs"]).args(arguments).env("JUDGE_DEBUGGER", "absent"),
        )
    };
    debug(&[]).exits(3).says("`absent`").says("apt install gdb");
    debug(&["--case", "z"]).exits(2).says("no case has the id `z`");
    debug(&["[1]"]).exits(2).says("<input>:1");
    project.write("total.rs", RUST.replace("0..3", "0..nums.len()"));
    debug(&[]).exits(2).says("no case fails").says("--case");
    project.write("total.rs", RUST.replace("nums[at]", "numbers[at]"));
    debug(&[]).exits(1).says("Compile Error");
    debug(&["--case", "a"]).exits(1).says("Compile Error");
}

#[test]
#[cfg(unix)]
#[ignore = "it drives a debugger"]
fn pdb_has_room_for_deep_recursion_whether_or_not_the_stack_may_grow() {
    let Some(_) = crate::python::interpreter() else { return };
    let source = "@cache\ndef down(n): return n and down(n - 1)\nclass Solution:\n  \
                  def total(self, nums, word):\n    print('reached', down(50_000))\n    down(-1)\n";
    let project = project("total.py", source);
    project.write("script", "continue\np 'still' + ' here'\n");
    let judge = project.command(&["debug", "total.py", "--case", "a"]);
    for limit in ["-s", "-S -s"] {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ulimit {limit} 8192 && exec \"$@\""), "sh"]);
        shell.arg(judge.get_program()).args(judge.get_args()).current_dir(project.path(""));
        shell.envs(judge.get_envs().filter_map(|(name, value)| Some((name, value?))));
        Run::of(shell.stdin(File::open(project.path("script")).unwrap()))
            .exits(0)
            .says("reached 0")
            .says("RecursionError")
            .says("still here");
    }
}
