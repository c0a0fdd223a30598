//! Holds the source to the invariants of `docs/architecture.md`.

use std::fs;
use std::path::Path;

use regex_lite::Regex;
use walkdir::WalkDir;

/// A module may use only those before it.
const LAYERS: &[&str] = &[
    "os::paths",
    "error",
    "os",
    "text",
    "model",
    "constraints",
    "problem",
    "compare",
    "random_inputs",
    "examples",
    "statement",
    "history",
    "submission",
    "build",
    "language",
    "timing",
    "run",
    "judging",
    "stress",
    "complexity",
    "approach",
    "verify",
    "site",
    "import",
    "starter",
];
/// These come last, whatever stages are added.
const OUTERMOST: [&str; 2] = ["report", "commands"];

/// A file of a module, without its comments and its tests.
struct File {
    path: String,
    code: String,
}

impl File {
    fn is_in(&self, folder: &str) -> bool {
        self.path.starts_with(&format!("{folder}/"))
    }

    fn is_in_any(&self, folders: &[&str]) -> bool {
        folders.iter().any(|folder| self.is_in(folder))
    }
}

fn files() -> Vec<File> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |path: &Path| {
        let text = fs::read_to_string(path).unwrap().replace('\r', "");
        let text =
            text.split("#[cfg(test)]\nmod tests {").next().unwrap().split("\n#[test]").next();
        let lines = text.unwrap().lines().filter(|line| !line.trim_start().starts_with("//"));
        let path = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        File { path, code: lines.collect::<Vec<_>>().join("\n") }
    };
    let is_in_module = |file: &File| {
        !["lib.rs", "main.rs", "testing.rs"].contains(&file.path.as_str())
            && !file.path.ends_with("tests.rs")
    };
    paths.filter(|path| path.is_file()).map(|path| read(&path)).filter(is_in_module).collect()
}

/// The place of the module that `path` starts with.
fn layer(path: &str) -> Option<usize> {
    let is_start = |name: &&str| {
        path.strip_prefix(name)
            .is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
    };
    LAYERS.iter().chain(&OUTERMOST).position(is_start)
}

/// The paths in a file's code that start at the crate's root, each of a `{...}` group by itself.
fn paths_from_root(file: &str, code: &str) -> Vec<String> {
    let depth = file.trim_end_matches("/mod.rs").split('/').count();
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let starts = code.match_indices("crate::").map(|(at, root)| &code[at + root.len()..]);
    starts.flat_map(expanded).collect()
}

fn expanded(tree: &str) -> Vec<String> {
    let is_in_path = |c: char| c.is_alphanumeric() || matches!(c, '_' | ':');
    let (path, rest) = tree.split_at(tree.find(|c| !is_in_path(c)).unwrap_or(tree.len()));
    let (mut depth, mut paths) = (0, Vec::new());
    for (at, character) in rest.char_indices() {
        depth += i32::from(character == '{') - i32::from(character == '}');
        if depth <= 0 {
            break;
        }
        let member = rest[at + character.len_utf8()..].trim_start();
        if depth == 1 && matches!(character, '{' | ',') && !member.starts_with('}') {
            paths.extend(expanded(member).iter().map(|inner| format!("{path}{inner}")));
        }
    }
    if paths.is_empty() { vec![path.into()] } else { paths }
}

/// Fails for each match of `pattern` in the files that the rule is for.
fn forbid(what: &str, pattern: &str, is_for: impl Fn(&File) -> bool) {
    let (pattern, files) = (Regex::new(pattern).unwrap(), files());
    let files: Vec<&File> = files.iter().filter(|file| is_for(file)).collect();
    assert!(!files.is_empty(), "no file is held to the rule: {what}");
    let faults = files.iter().flat_map(|File { path, code }| {
        pattern.find_iter(code).map(move |found| format!("{path}: {}", found.as_str()))
    });
    assert_none(what, faults);
}

fn assert_none(what: &str, faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "{what}:\n{}", faults.join("\n"));
}

#[test]
fn a_stage_uses_only_those_below_it() {
    let mut faults = Vec::new();
    for File { path, code } in files() {
        let own = layer(&path.replace('/', "::"));
        assert!(own.is_some(), "{path} is in no layer");
        for used in paths_from_root(&path, &code).iter().filter(|used| layer(used) > own) {
            faults.push(format!("{path}: {used}"));
        }
    }
    assert_none("a stage uses one above it", faults);
}

#[test]
fn a_language_is_named_only_in_its_folder() {
    let all = files();
    let folders =
        all.iter().filter_map(|file| file.path.strip_prefix("language/")?.strip_suffix("/mod.rs"));
    let languages: Vec<&str> = folders.filter(|name| !name.contains('/')).collect();
    assert!(languages.contains(&"rust"));
    let mut faults = Vec::new();
    for file in all.iter().filter(|file| file.path != "language/mod.rs") {
        let others = languages.iter().filter(|name| !file.is_in(&format!("language/{name}")));
        for name in others.filter(|name| file.code.contains(*name)) {
            let naming = regex_lite::Regex::new(&format!(r#"\b{name}::|"{name}""#)).unwrap();
            faults.extend(
                naming.find(&file.code).map(|it| format!("{}: {}", file.path, it.as_str())),
            );
        }
    }
    assert_none("a language is named outside its folder", faults);
}

#[test]
fn every_way_to_name_another_stage_is_seen() {
    let code = "use crate::{\n os::{self, paths::a}, report,\n}; super::super::run::f(); super::b";
    assert_eq!(
        paths_from_root("text/a.rs", code),
        ["os::self", "os::paths::a", "report", "run::f"]
    );
}

#[test]
fn a_language_builds_only_from_recipes() {
    forbid(
        "a build may have flags that are in no key",
        r"cache\s*\.entry\(|Command::new",
        |file| file.is_in("language"),
    );
}

#[test]
fn only_reports_print() {
    // The allocator's last words cannot wait for a report, and drivers are other programs.
    forbid("something prints past the report", r"print(ln)?!\(|io::std(out|err)\(\)", |file| {
        !file.is_in_any(&["report", "os", "language"])
    });
}

#[test]
fn only_os_and_the_toolchains_differ_by_system() {
    forbid("something differs by system", r"\((unix|windows)|target_os|consts::OS", |file| {
        !file.is_in_any(&["os", "build", "language"])
    });
}

#[test]
fn no_particular_problem_is_known() {
    let fold = |name: &str| name.replace(['-', '_'], "").to_lowercase();
    let entry = Regex::new(r#""(?:signature": "fn |function": "|class": ")(\w+)"#).unwrap();
    let mut names = Vec::new();
    for folder in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../cases")).unwrap() {
        let folder = folder.unwrap();
        let settings = fs::read_to_string(folder.path().join("problem.json")).unwrap_or_default();
        names.push(folder.file_name().into_string().unwrap());
        names.extend(entry.captures_iter(&settings).map(|found| found[1].to_owned()));
    }
    // A name of one word, such as `merge`, has other uses.
    let has_two_words = Regex::new("[a-z][-_A-Z]").unwrap();
    let names: Vec<String> =
        names.iter().filter(|name| has_two_words.is_match(name)).map(|name| fold(name)).collect();
    assert!(names.contains(&"solvenqueens".into()));
    let (literal, mut faults) = (Regex::new(r#""([\w-]+)""#).unwrap(), Vec::new());
    for File { path, code } in files() {
        let known = literal.captures_iter(&code).filter(|found| names.contains(&fold(&found[1])));
        faults.extend(known.map(|found| format!("{path}: {}", &found[0])));
    }
    assert_none("a problem or its entry is named", faults);

    let test_of_a_name = r#"names::(same|fold)\([^"\n]*\.name\b[^"\n]*(, |contains\()"\w+""#;
    forbid("a function or a parameter is known by its name", test_of_a_name, |_| true);
}

#[test]
fn rules_are_pure() {
    let pure = ["model", "constraints", "compare", "random_inputs", "examples", "statement"];
    let effects = r"\b(fs|env|process|os)::";
    forbid("a rule reaches outside its arguments", effects, |file| file.is_in_any(&pure));
}

#[test]
fn what_builds_and_runs_a_worker_never_sees_an_expected_answer() {
    forbid("a case is within a worker's reach", r"\bCase\b|\.expected\b|\.cases\(\)", |file| {
        file.is_in_any(&["build", "language", "run"])
    });
}

#[test]
fn only_the_site_is_given_the_network() {
    forbid("something else can connect", r"ureq::|std::net", |file| {
        !file.is_in("site") && file.path != "os/tls.rs"
    });
}

#[test]
fn only_os_starts_a_process() {
    let starts = r"\.spawn\(\)|\.(output|status)\(\)";
    forbid("a child could outlive the judge", starts, |file| {
        !file.is_in("os") && file.code.contains("Command::new")
    });
}
