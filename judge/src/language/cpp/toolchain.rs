//! Finds the best C++ compiler, and what it can do.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::build::{BuildContext, Built, COMPILE_LIMIT, Compilation, Key, NotBuilt, on_path};
use crate::error::{Error, Result};

pub const IF_ABSENT: &str = "install clang 19 or g++ 14 (on Debian and Ubuntu, `apt install clang-19 libclang-rt-19-dev`; on macOS, `xcode-select --install`), or set CXX to the compiler's path";
pub const SANITIZE: &str = "-fsanitize=address";

/// C++23, 20 and 17, under the names that every compiler which has them knows.
const STANDARDS: [&str; 3] = ["-std=c++2b", "-std=c++2a", "-std=c++17"];
const PROBE: &str = include_str!("../../../runtime/cpp/probe.cpp");

pub struct Toolchain {
    pub compiler: PathBuf,
    /// What `CXX` has after the compiler's name.
    own_flags: Vec<String>,
    standard: &'static str,
    pub is_clang: bool,
    pub has_explicit_this: bool,
    pub has_sanitizer: bool,
    /// Changes when the compiler does.
    pub key: Key,
}

impl Toolchain {
    /// `CXX`, else the compiler on the path that comes nearest to LeetCode's. Where none has
    /// all that LeetCode's has, a file that does not need `this auto` gets a sanitizer first.
    pub fn find(context: &BuildContext, needs_explicit_this: bool) -> Result<Self> {
        if let Some(named) = env::var("CXX").ok().filter(|named| !named.trim().is_empty()) {
            return Self::named(context, &named);
        }
        let mut best: Result<Self> =
            Err(Error::judge(format!("no C++ compiler was found; {IF_ABSENT}")));
        let merit = |toolchain: &Self| {
            let Self { has_explicit_this, has_sanitizer, standard, .. } = *toolchain;
            let age = STANDARDS.iter().position(|known| *known == standard);
            (
                has_explicit_this && needs_explicit_this,
                has_sanitizer,
                has_explicit_this,
                Reverse(age),
            )
        };
        for compiler in candidates() {
            context.cancel.check()?;
            best = match (best, Self::probe(context, compiler, Vec::new())) {
                (Ok(best), Ok(next)) if merit(&next) > merit(&best) => Ok(next),
                (Ok(best), _) => Ok(best),
                (Err(_), next) => next,
            };
            if best.as_ref().is_ok_and(|best| best.has_explicit_this && best.has_sanitizer) {
                break;
            }
        }
        best
    }

    fn named(context: &BuildContext, named: &str) -> Result<Self> {
        let found = on_path(Path::new(named)).map(|path| (path, Vec::new())).or_else(|| {
            let words = shlex::split(named)?;
            Some((on_path(Path::new(words.first()?))?, words[1..].to_vec()))
        });
        let (compiler, own_flags) = found.ok_or_else(|| {
            Error::judge(format!("`{named}`, which CXX names, was not found; {IF_ABSENT}"))
        })?;
        Self::probe(context, compiler, own_flags)
    }

    fn probe(context: &BuildContext, compiler: PathBuf, own_flags: Vec<String>) -> Result<Self> {
        let key = Key::new("c++").with_stamp(&compiler).with_all(&own_flags).with(PROBE);
        let mut toolchain = Self {
            compiler,
            own_flags,
            standard: STANDARDS[0],
            is_clang: false,
            has_explicit_this: false,
            has_sanitizer: false,
            key,
        };
        let facts = context.cache.entry(&toolchain.key, |folder| {
            Ok(context.cache.write(&folder.join("facts"), toolchain.ask(context)?)?)
        });
        let facts = facts.map_err(|failure| {
            failure.into_error(|why| {
                let name = toolchain.compiler.display();
                Error::judge(format!("`{name}` cannot compile C++17; {IF_ABSENT}\n{why}"))
            })
        })?;
        let facts = fs::read_to_string(facts.join("facts")).unwrap_or_default();
        let holds = |fact: &str| facts.lines().any(|line| line == fact);
        toolchain.standard = STANDARDS.into_iter().find(|flag| holds(flag)).unwrap_or(STANDARDS[0]);
        toolchain.is_clang = holds("-DPROBE_CLANG");
        toolchain.has_explicit_this = holds("-DPROBE_EXPLICIT_THIS");
        // Only success is cached, since the sanitizer's library is often installed later.
        let linked = context.cache.entry(&toolchain.key.clone().with(SANITIZE), |_| {
            toolchain.try_flags(context, &[SANITIZE])?.or_compile_error().map(drop)
        });
        toolchain.has_sanitizer = match linked {
            Err(NotBuilt::Error(error)) => return Err(error),
            linked => linked.is_ok(),
        };
        Ok(toolchain)
    }

    /// The flags with which the probe compiles, one a line.
    fn ask(&self, context: &BuildContext) -> Built<String> {
        let mut diagnostics = String::new();
        for standard in STANDARDS {
            let attempt = self.try_flags(context, &[standard, "-DPROBE_LIBRARY"])?;
            if !attempt.succeeded {
                diagnostics = attempt.stderr;
                continue;
            }
            let mut facts = vec![standard];
            for fact in ["-DPROBE_CLANG", "-DPROBE_EXPLICIT_THIS"] {
                let attempt = self.try_flags(context, &[standard, fact, "-fsyntax-only"])?;
                facts.extend(attempt.succeeded.then_some(fact));
            }
            return Ok(facts.join("\n"));
        }
        Err(NotBuilt::CompileError(diagnostics))
    }

    fn try_flags(&self, context: &BuildContext, flags: &[&str]) -> Built<Compilation> {
        let folder = context.cache.scratch()?;
        context.cache.write(&folder.path().join("probe.cpp"), PROBE)?;
        let mut command = self.launcher(folder.path());
        command.args(flags).arg("probe.cpp");
        context.compile(command, COMPILE_LIMIT, IF_ABSENT)
    }

    /// The compiler with its newest standard, to be run in `folder`.
    pub fn command(&self, folder: &Path) -> Command {
        let mut command = self.launcher(folder);
        command.arg(self.standard);
        command
    }

    fn launcher(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.compiler);
        // The judge reads some of the diagnostics, so they must be in English.
        command.args(&self.own_flags).current_dir(folder).env("LC_ALL", "C");
        command
    }

    /// The program that turns the sanitizer's addresses into lines. GCC's does that by itself.
    pub fn symbolizer(&self) -> Option<PathBuf> {
        let beside = self.compiler.canonicalize().ok()?.with_file_name("llvm-symbolizer");
        let names = [&beside, Path::new("llvm-symbolizer"), Path::new("addr2line")];
        names.into_iter().filter(|_| self.is_clang).find_map(on_path)
    }
}

/// The compilers on the path: clang before GCC, and each by its plain name, then newest first.
fn candidates() -> impl Iterator<Item = PathBuf> {
    let names = ["clang++", "g++"].into_iter().flat_map(|family| {
        let versioned = (7..=40).rev().map(move |version| format!("{family}-{version}"));
        [family.to_owned()].into_iter().chain(versioned)
    });
    names.chain(["c++".into()]).filter_map(|name| on_path(Path::new(&name)))
}
