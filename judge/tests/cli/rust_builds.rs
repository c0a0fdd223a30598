//! What Rust builds warn of, what their diagnostics name, and which toolchain makes them.

use crate::project::{Project, Run};

const TWICE: &str = "impl Solution { pub fn twice(n: i32) -> i32 { n * 2 } }";

fn project() -> Project {
    let project = Project::new();
    project.write("cases/twice/a.json", r#"{"input": [2], "expected": 4}"#);
    project
}

fn manifest(name: &str, dependencies: &str) -> String {
    format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n[dependencies]\n{dependencies}")
}

fn project_with_crate() -> Project {
    let project = project();
    project
        .write("mine/Cargo.toml", manifest("mine", ""))
        .write("mine/src/lib.rs", format!("pub struct Solution; {TWICE}"));
    project
}

fn warnings(run: Run) -> Vec<String> {
    let report = run.exits(0).report();
    let warnings = report["results"][0]["warnings"].as_array().unwrap();
    warnings.iter().map(|warning| warning["message"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn what_leetcode_may_refuse_keeps_its_verdict_and_warns_each_time() {
    let project = project();
    let (lint, older) = ("pub const BIG: i32 = 3000000000;", "fn f() { let gen = 1; }");
    let (for_lint, for_older) = (
        "this compiles only with lints turned off, so LeetCode may refuse it: literal out of range",
        "this compiles only under edition 2021, so LeetCode may refuse it: expected identifier",
    );
    for (text, expected) in [
        (format!("{TWICE}\n{lint}"), vec![(2, for_lint)]),
        (format!("{TWICE}\n{lint}\n{older}"), vec![(3, for_older), (2, for_lint)]),
        // Only the driver has unsafe code.
        (format!("#![forbid(unsafe_code)]\n{TWICE}"), vec![]),
    ] {
        for name in ["twice.rs", "renamed.rs"] {
            let found = warnings(project.write(name, &text).json(&[name]));
            assert_eq!(found.len(), expected.len(), "{found:?}");
            for (found, (line, cause)) in found.iter().zip(&expected) {
                assert!(found.starts_with(&format!("{name}:{line}: {cause}")), "{found}");
            }
        }
    }
}

#[test]
fn no_diagnostic_gives_the_judges_lines_or_the_cache_as_the_users() {
    let project = project();
    let unlinked =
        TWICE.replace("n * 2", "unsafe extern \"C\" { safe fn absent() -> i32; } absent()");
    for (text, cause) in [
        (format!("{TWICE} fn f() {{ TreeNode::new(); }}"), "<driver>:"),
        (format!("{TWICE} impl"), "twice.rs:1:"),
        (format!("{TWICE} fn f() {{"), "unclosed delimiter"),
        (unlinked, "absent"),
    ] {
        let shown = project.write("twice.rs", text).json(&["twice.rs"]).exits(1).says(cause).stdout;
        assert_eq!(shown.matches("twice.rs:").count(), shown.matches("twice.rs:1:").count());
        for ours in ["__driver__", "__submission__", env!("CARGO_TARGET_TMPDIR")] {
            assert!(!shown.contains(ours), "{shown}");
        }
    }
}

#[test]
fn a_panic_in_the_driver_has_no_place() {
    let project = Project::new();
    project.write("cases/held/a.json", r#"{"input": [[1]], "expected": [1]}"#).write(
        "held.rs",
        "type Tree = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;
         impl Solution { pub fn held(t: Tree) -> Tree { std::mem::forget(t.as_ref()?.borrow_mut()); t } }",
    );
    let shown = project.judge(&["held.rs"]).exits(1).says("borrowed").stdout;
    assert!(!shown.contains(".rs:") && !shown.contains("<driver>"), "{shown}");
}

#[test]
fn a_crate_with_dependencies_builds_in_the_new_layout_and_without_wrappers() {
    let project = project();
    let helper = |factor| format!("pub fn times(n: i32) -> i32 {{ n * {factor} }}");
    project
        .write("mine/Cargo.toml", manifest("mine", "helper = { path = \"../helper\" }"))
        .write(
            "mine/.cargo/config.toml",
            "[build]\nrustc-workspace-wrapper = \"absent\"\nrustc-wrapper = \"absent\"",
        )
        .write(
            "mine/src/lib.rs",
            format!("pub struct Solution; {}", TWICE.replace("n * 2", "helper::times(n)")),
        )
        .write("helper/Cargo.toml", manifest("helper", ""))
        .write("helper/src/lib.rs", "mod times; pub use times::times;");
    for (factor, code) in [(2, 0), (3, 1)] {
        project.write("helper/src/times.rs", helper(factor));
        // Only the judge's own fingerprint can notice such an edit.
        let file = std::fs::File::options().write(true).open(project.path("helper/src/times.rs"));
        file.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        let mut judge = project.command(&["mine/"]);
        judge.env("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true").env("RUSTC_BOOTSTRAP", "1");
        Run::of(judge.env("RUSTC_WRAPPER", "absent")).exits(code).says("twice");
    }
}

#[test]
fn a_wrapper_is_not_used_wherever_it_is_named() {
    let project = project_with_crate();
    for variable in ["RUSTC_WRAPPER", "CARGO_BUILD_RUSTC_WRAPPER"] {
        Run::of(project.command(&["mine/"]).env(variable, "absent")).exits(0);
    }
    for file in ["home/config.toml", ".cargo/config"] {
        project.write(file, "[build]\nrustc-wrapper = \"absent\"");
        Run::of(project.command(&["mine/"]).env("CARGO_HOME", project.path("home"))).exits(0);
        std::fs::remove_file(project.path(file)).unwrap();
    }
}

#[cfg(unix)]
mod behind_a_shim {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;

    use super::*;

    /// Writes a `rustc` that runs `script` and then the real one, which is `$real`.
    fn judge_with_shim(project: &Project, script: &str, submission: &str) -> Run {
        let shim = project.path("shim");
        if !shim.exists() {
            let sysroot = Run::of(Command::new("rustc").arg("--print=sysroot")).stdout;
            let (real, home) = (format!("{}/bin/rustc", sysroot.trim()), project.path(""));
            let head = format!("#!/bin/sh\nreal={real:?} home={home:?}");
            project.write("shim", format!("{head}\n{script}\nexec \"$real\" \"$@\"\n"));
            fs::set_permissions(&shim, fs::Permissions::from_mode(0o755)).unwrap();
        }
        let mut judge = project.command(&[submission, "--format", "json"]);
        Run::of(judge.env("RUSTC", shim).env("CARGO_HOME", project.path("cargo-home")))
    }

    #[test]
    fn cargo_asks_for_the_compilers_version_only_at_the_first_run() {
        let project = project_with_crate();
        let judge = || judge_with_shim(&project, r#"echo "$1" >> "$home/calls""#, "mine/").exits(0);
        judge();
        assert!(project.read("calls").contains("-vV"));
        project.write("calls", "");
        judge();
        assert!(!project.read("calls").contains("-vV"));
    }

    #[test]
    fn a_clean_file_takes_one_call_and_a_change_of_compiler_is_noticed() {
        let project = project();
        let script = r#"case "$1" in
            --print*) "$real" --print=sysroot; echo "$("$real" --print=target-libdir)$(cat "$home/version")"; exit;;
            __submission__.rs) echo call >> "$home/calls";;
            esac"#;
        project.write("twice.rs", format!("{TWICE} fn unused() {{ let mut Odd = 1; }}"));
        // The second is another name for the same folder, which the judge must take for new.
        for (version, calls) in [("", 1), ("", 1), ("/../lib", 2)] {
            project.write("version", version);
            assert!(warnings(judge_with_shim(&project, script, "twice.rs")).is_empty());
            assert_eq!(project.read("calls").lines().count(), calls);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_toolchain_file_is_honoured_and_one_that_cannot_be_gives_no_compile_error() {
    use std::os::unix::fs::PermissionsExt;

    if std::process::Command::new("rustup").arg("--help").output().is_err() {
        return crate::tools::skipped("there is no rustup");
    }
    let project = project_with_crate();
    // A toolchain that says where it is, and compiles nothing.
    let old = project.path("old");
    let script = format!(
        "#!/bin/sh\ncase $1 in --print*) echo {old:?}; echo {old:?}/lib;; *) echo too old >&2; exit 1;; esac"
    );
    project.write("old/bin/rustc", script).write("old/lib/empty", "");
    std::fs::set_permissions(old.join("bin/rustc"), PermissionsExt::from_mode(0o755)).unwrap();
    for (choice, why) in [
        (format!("path = {old:?}"), "cannot build the judge's runtime"),
        ("channel = \"1.31.0\"".into(), "cannot be used"),
    ] {
        project.write("mine/rust-toolchain.toml", format!("[toolchain]\n{choice}"));
        let found = warnings(project.json(&["mine/"]));
        assert!(matches!(&found[..], [only] if only.contains(why)), "{found:?}");
    }
    project.write("mine/src/lib.rs", format!("pub struct Solution; {TWICE} fn f() {{ newer() }}"));
    project.judge(&["mine/"]).exits(3).says("rust-toolchain.toml").says("newer");

    let sysroot = Run::of(std::process::Command::new("rustc").arg("--print=sysroot")).stdout;
    project.write("mine/rust-toolchain.toml", format!("[toolchain]\npath = {:?}", sysroot.trim()));
    project.judge(&["mine/"]).exits(1).says("Compile Error");
}
