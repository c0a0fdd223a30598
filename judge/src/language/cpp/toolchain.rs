//! Finds the best C++ compiler, and what it can do.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::search_paths::{self, HeaderPaths, LOADER_VARIABLE};
use crate::build::{BuildContext, Built, COMPILE_LIMIT, Compilation, Key, NotBuilt, on_path};
use crate::error::{Error, Result};

pub const IF_ABSENT: &str = "install clang 19 or g++ 14 (on Debian and Ubuntu, `apt install \
    clang-19 libclang-rt-19-dev`; on macOS, `xcode-select --install`), or set CXX to the \
    compiler's path";
pub const SANITIZE: &str = "-fsanitize=address,undefined";

/// C++23, 20 and 17, under the names that every compiler which has them knows.
const STANDARDS: [&str; 3] = ["-std=c++2b", "-std=c++2a", "-std=c++17"];
const PROBE: &str = include_str!("../../../runtime/cpp/probe.cpp");

pub struct Toolchain {
    pub compiler: PathBuf,
    /// What `CXX` has after the compiler's name, but for the header folders.
    own_flags: Vec<String>,
    pub header_paths: HeaderPaths,
    /// The standard library is found through `header_paths`, so every compile needs them.
    needs_header_paths: bool,
    /// The folders of the C and C++ libraries' headers.
    system_folders: Vec<PathBuf>,
    /// Where the C++ library that programs are linked with lies.
    library_folder: Option<PathBuf>,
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

    fn probe(context: &BuildContext, compiler: PathBuf, flags: Vec<String>) -> Result<Self> {
        let (header_paths, own_flags) = HeaderPaths::split_from(flags);
        let mut toolchain = Self {
            key: Key::new("c++").with_stamp(&compiler).with_all(&own_flags).with(PROBE),
            compiler,
            own_flags,
            header_paths,
            needs_header_paths: true,
            system_folders: Vec::new(),
            library_folder: None,
            standard: STANDARDS[0],
            is_clang: false,
            has_explicit_this: false,
            has_sanitizer: false,
        };
        toolchain.identify(context)?;
        let facts = context.cache.entry(&toolchain.key, |folder| {
            Ok(context.cache.write(&folder.join("facts"), toolchain.ask(context)?)?)
        });
        let facts = facts.map_err(|failure| toolchain.unusable(failure))?;
        let facts = fs::read_to_string(facts.join("facts")).unwrap_or_default();
        let holds = |fact: &str| facts.lines().any(|line| line == fact);
        toolchain.standard = STANDARDS.into_iter().find(|flag| holds(flag)).unwrap_or(STANDARDS[0]);
        let library = facts.lines().last().and_then(|path| Path::new(path).canonicalize().ok());
        toolchain.library_folder = library.and_then(|path| Some(path.parent()?.to_owned()));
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

    /// Asks for the compiler's macros and its libraries' headers, and adds them to the key.
    fn identify(&mut self, context: &BuildContext) -> Result<()> {
        let identity = context.ask(&self.key.name(), || {
            let flags = ["-E", "-dD", "-g0", "-DPROBE_IDENTITY"];
            Ok(self.try_flags(context, &flags)?.or_compile_error()?.stdout)
        });
        let identity = identity.map_err(|failure| self.unusable(failure))?;
        if identity.contains("#define _MSC_VER ") {
            return Err(Error::judge(format!(
                "`{}` compiles for MSVC, which is not supported; install a MinGW g++ or clang++",
                self.compiler.display()
            )));
        }
        self.is_clang = identity.contains("#define __clang__ ");
        let markers =
            identity.lines().filter_map(|line| line.strip_prefix("# ")?.split('"').nth(1));
        let headers: BTreeSet<_> = markers.map(Path::new).filter(|path| path.has_root()).collect();
        self.needs_header_paths =
            self.header_paths.folders().any(|own| headers.iter().any(|path| path.starts_with(own)));
        self.key = self.key.clone().with(&identity);
        for header in headers {
            self.key = self.key.clone().with_stamp(header);
            let folder = header.ancestors().find(|folder| folder.ends_with("include"));
            self.system_folders.extend(folder.map(Path::to_owned));
        }
        if self.needs_header_paths {
            self.key = self.key.clone().with(self.header_paths.describe());
        }
        Ok(())
    }

    fn unusable(&self, failure: NotBuilt) -> Error {
        failure.into_error(|why| {
            let name = self.compiler.display();
            Error::judge(format!("`{name}` cannot compile C++17; {IF_ABSENT}\n{why}"))
        })
    }

    /// Fails if the compiler cannot build even an empty program with these flags.
    pub fn check_works(&self, context: &BuildContext, flags: &[&str]) -> Result<()> {
        let built = self.try_flags(context, flags).and_then(Compilation::or_compile_error);
        built.map(drop).map_err(|failure| self.unusable(failure))
    }

    /// The flags with which the probe compiles, one a line, then the path of the C++ library.
    fn ask(&self, context: &BuildContext) -> Built<String> {
        let mut diagnostics = String::new();
        for standard in STANDARDS {
            let attempt = self.try_flags(context, &[standard, "-DPROBE_LIBRARY"])?;
            if !attempt.succeeded {
                diagnostics = attempt.stderr;
                continue;
            }
            let mut facts = vec![standard];
            let fact = "-DPROBE_EXPLICIT_THIS";
            if self.try_flags(context, &[standard, fact, "-fsyntax-only"])?.succeeded {
                facts.push(fact);
            }
            let library = self.try_flags(context, &["-print-file-name=libstdc++.so"])?.stdout;
            return Ok(format!("{}\n{library}", facts.join("\n")));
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

    /// As `command`, with the user's header folders.
    pub fn command_for_submission(&self, folder: &Path) -> Command {
        let mut command = self.command(folder);
        if !self.needs_header_paths {
            self.header_paths.apply(&mut command);
        }
        command
    }

    fn launcher(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.compiler);
        // The judge reads some of the diagnostics, so they must be in English.
        command.args(&self.own_flags).current_dir(folder).env("LC_ALL", "C");
        match self.needs_header_paths {
            true => self.header_paths.apply(&mut command),
            false => HeaderPaths::default().apply(&mut command),
        }
        for variable in ["LIBRARY_PATH", LOADER_VARIABLE] {
            let folders = search_paths::joined(&search_paths::folders_in(variable));
            command.envs(folders.map(|folders| (variable, folders)));
        }
        command
    }

    pub fn is_system_header(&self, path: &Path) -> bool {
        !self.header_paths.folders().any(|own| path.starts_with(own))
            && self.system_folders.iter().any(|folder| path.starts_with(folder))
    }

    /// Where a worker's loader must look, beside the system's folders: where the user says, where
    /// the linker looked, and where the compiler keeps its own libraries.
    pub fn loader_folders(&self) -> Vec<PathBuf> {
        let mut folders = search_paths::folders_in(LOADER_VARIABLE);
        let linked = self.own_flags.windows(2).filter(|pair| pair[0] == "-L");
        folders.extend(linked.map(|pair| PathBuf::from(&pair[1])));
        folders.extend(self.library_folder.clone());
        folders.retain(|folder| !is_systems(folder));
        folders
    }

    /// The other folders that a worker, or its symbolizer, may load libraries from.
    pub fn tool_folders(&self) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        for tool in self.symbolizer().iter().chain([&self.compiler]) {
            let real = tool.canonicalize().unwrap_or_else(|_| tool.clone());
            // MinGW keeps its libraries beside the compiler.
            let names = if cfg!(windows) { &["bin"][..] } else { &["lib", "lib64"] };
            folders.extend(
                real.parent()
                    .iter()
                    .flat_map(|bin| names.iter().map(|name| bin.with_file_name(name))),
            );
        }
        let to_linker = self.own_flags.iter().filter(|flag| flag.starts_with("-Wl,"));
        let rpaths = to_linker.flat_map(|flag| flag.split([',', '=', ':'])).map(PathBuf::from);
        folders.extend(rpaths.filter(|path| path.is_absolute()));
        folders.retain(|folder| !is_systems(folder));
        folders
    }

    /// The program that turns the sanitizer's addresses into lines. GCC's does that by itself.
    pub fn symbolizer(&self) -> Option<PathBuf> {
        let beside = self.compiler.canonicalize().ok()?.with_file_name("llvm-symbolizer");
        let names = [&beside, Path::new("llvm-symbolizer"), Path::new("addr2line")];
        names.into_iter().filter(|_| self.is_clang).find_map(on_path)
    }
}

/// Whether every program may load libraries from `folder`, and finds them there.
fn is_systems(folder: &Path) -> bool {
    let multiarch = format!("{}-linux-gnu", env::consts::ARCH);
    ["/lib", "/lib64", "/usr/lib", "/usr/lib64"]
        .map(Path::new)
        .iter()
        .any(|system| folder == *system || folder == system.join(&multiarch))
}

/// The compilers on the path: clang before GCC, and each by its plain name, then newest first.
fn candidates() -> impl Iterator<Item = PathBuf> {
    let names = ["clang++", "g++"].into_iter().flat_map(|family| {
        let versioned = (7..=40).rev().map(move |version| format!("{family}-{version}"));
        [family.to_owned()].into_iter().chain(versioned)
    });
    names.chain(["c++".into()]).filter_map(|name| on_path(Path::new(&name)))
}
