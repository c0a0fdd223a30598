//! What a worker can reach, and what is left when the judge ends. These read `/proc`.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::net::TcpListener;
use std::process::{Child, Stdio};

use crate::project::{Project, Run, eventually, shared_cache};

fn project(body: &str) -> Project {
    let project = Project::new();
    project.write("cases/p/a.json", r#"{"input": [], "expected": true}"#);
    project.write("p.rs", format!("impl Solution {{ pub fn f() -> bool {{ {body} }} }}"));
    project
}

/// A submission whose worker and whose child process both take the name, and wait for longer than
/// `eventually` does.
fn named_processes(name: &str, then: &str) -> Project {
    project(&format!(
        r#"unsafe extern "C" {{ fn fork() -> i32; fn setsid() -> i32; fn prctl(option: i32, name: *const u8) -> i32; }}
        let start = std::time::Instant::now();
        let wait = || while start.elapsed().as_secs() < 90 {{ std::thread::sleep(std::time::Duration::from_millis(5)) }};
        unsafe {{ prctl(15, "{name}\0".as_ptr()); if fork() == 0 {{ setsid(); wait(); std::process::exit(0) }} }}
        {then}; true"#
    ))
}

/// The live processes that have a thread of this name.
fn count(name: &str) -> usize {
    let is_named = |thread: fs::DirEntry| {
        fs::read_to_string(thread.path().join("stat"))
            .is_ok_and(|stat| stat.contains(&format!("({name}) ")) && !stat.contains(") Z "))
    };
    let threads = |process: fs::DirEntry| {
        fs::read_dir(process.path().join("task")).into_iter().flatten().flatten()
    };
    fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .map(threads)
        .filter_map(|mut threads| threads.any(is_named).then_some(()))
        .count()
}

fn unique(letter: char) -> String {
    format!("{letter}-{}", std::process::id())
}

fn signal(judge: &Child, signal: i32) {
    // SAFETY: the call touches no memory, and the process is this test's own child.
    assert_eq!(unsafe { libc::kill(judge.id() as i32, signal) }, 0);
}

#[test]
fn a_child_of_the_worker_does_not_outlive_the_judge() {
    let name = unique('c');
    named_processes(&name, "").judge(&["p.rs"]).exits(0);
    eventually("the child is gone", || count(&name) == 0);
}

#[test]
fn an_interrupt_or_a_kill_leaves_no_process_and_no_file() {
    let name = unique('k');
    let project = named_processes(&name, "wait()");
    // Only the scratch folders need to be this test's own.
    let (cache, builds) =
        (tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(), shared_cache().join("builds"));
    fs::create_dir_all(&builds).unwrap();
    std::os::unix::fs::symlink(builds, cache.path().join("builds")).unwrap();
    for (sent, code) in [(libc::SIGINT, Some(130)), (libc::SIGKILL, None), (libc::SIGTERM, None)] {
        let mut judge = project.command(&["p.rs", "--time-limit", "100000"]);
        let judge =
            judge.env("JUDGE_CACHE_DIR", cache.path()).stdout(Stdio::piped()).spawn().unwrap();
        eventually("both are running", || count(&name) == 2);
        signal(&judge, sent);
        let run = Run::from(judge.wait_with_output().unwrap());
        assert_eq!((run.code, run.stdout.as_str()), (code, ""));
        eventually("all is gone", || {
            count(&name) == 0 && fs::read_dir(cache.path().join("scratch")).unwrap().count() == 0
        });
    }
}

#[test]
fn a_worker_cannot_reach_the_cases_other_files_or_a_socket() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let project = project("true");
    let attempts = [
        ("files", format!("std::fs::read({:?})", project.path("cases/p/a.json"))),
        ("files", format!("std::fs::write({:?}, \"\")", project.path("escaped"))),
        (
            "network",
            format!(
                "std::net::TcpStream::connect({:?})",
                listener.local_addr().unwrap().to_string()
            ),
        ),
    ];
    for (kind, attempt) in attempts {
        let source = format!("impl Solution {{ pub fn f() -> bool {{ {attempt}.is_err() }} }}");
        let run = project.write("p.rs", source).json(&["p.rs"]);
        // Where the kernel cannot contain it, the report must not claim that it does.
        let is_claimed = run.report()["containment"].as_array().unwrap().contains(&kind.into());
        run.exits(if is_claimed { 0 } else { 1 });
        if is_claimed && kind == "network" {
            listener.set_nonblocking(true).unwrap();
            assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
        }
    }
}

#[test]
fn a_closed_pipe_keeps_the_verdict_and_a_full_disk_is_said() {
    let project = project("false");
    let (_, closed) = std::io::pipe().unwrap();
    assert_eq!(Run::of(project.command(&["p.rs"]).stdout(closed)).exits(1).stderr, "");
    Run::of(project.command(&["p.rs"]).stdout(File::create("/dev/full").unwrap()))
        .exits(3)
        .says("free some disk space");
    project.judge(&["p.rs", "--junit", "/dev/full"]).exits(3).says("free some disk space");
}

#[test]
fn freed_memory_and_stack_are_not_in_the_next_cases_figure() {
    let project = Project::new();
    project.write(
        "cases/p/a.json",
        r#"[{"input": [400000], "expected": 0}, {"input": [0], "expected": 0}]"#,
    );
    project.write("p.rs", "impl Solution { pub fn f(n: i32) -> i32 { let held = std::hint::black_box(vec![0; 25]); if n == 0 { 0 } else { Self::f(n - 1) + held[0] } } }");
    let report = project.json(&["p.rs"]).exits(0).report();
    let [first, second] =
        [0, 1].map(|case| report["results"][0]["cases"][case]["memory_kb"].as_u64().unwrap());
    assert!(first > 40_000 && second < 10_000, "{first} then {second}");
}

#[test]
fn a_long_step_shows_that_it_is_alive_and_leaves_the_json_whole() {
    let project = project("std::thread::sleep(std::time::Duration::from_secs(6)); true");
    let mut judge = project.command(&["p.rs", "--time-limit", "60000", "--format", "json"]);
    let output = judge.output().unwrap();
    assert!(output.stderr.starts_with(b"0 of 1 after "), "{output:?}");
    assert_eq!(Run::from(output).exits(0).case_verdicts(), ["accepted"]);
}
