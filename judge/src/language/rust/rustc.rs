//! Compiles a crate root into a worker, with LeetCode's settings.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use super::flags::joined;
use super::toolchain::{IF_ABSENT, Toolchain};
use super::{diagnostics, runtime};
use crate::build::{
    BuildContext, Built, COMPILE_LIMIT, Compilation, Fault, Key, NotBuilt, Profile, Program,
    SourceNames, executable,
};
use crate::error::While;
use crate::language::source_name;
use crate::model::Shape;

/// The name that the crate root is compiled under.
pub const ROOT_FILE: &str = "__submission__.rs";
/// The runtime knows this name, and never gives it as the place of a panic.
const DRIVER_FILE: &str = "__driver__.rs";
const WORKER: &str = "worker";
/// The file beside a worker that holds its warnings, one to a line.
const WARNINGS: &str = "warnings";
const MAX_WARNINGS_OF_A_KIND: usize = 3;
const TRACING_ALLOCATOR: &str = "#[global_allocator]\nstatic __ALLOCATOR: ::judge_runtime::ProbingAllocator = ::judge_runtime::ProbingAllocator;\n";

/// Everything that goes into a worker.
pub struct Unit {
    /// The text of [`ROOT_FILE`].
    pub root: String,
    /// The judge's items of the crate root. They have a file of their own, so that no diagnostic
    /// gives them the user's file name.
    pub driver: String,
    /// The names and texts of other files.
    pub modules: Vec<(&'static str, String)>,
    pub names: SourceNames,
    pub profile: Profile,
    pub is_optimised: bool,
    /// Stands for whatever else the build depends on.
    pub key: Key,
}

/// A library that a worker links to.
#[derive(Clone)]
pub struct Library {
    pub name: String,
    pub rlib: PathBuf,
    /// Arguments for `-L`, which lead to what it depends on in turn.
    pub search: Vec<OsString>,
}

impl Unit {
    /// `libraries` is only called if the worker is not in the cache.
    pub fn build(
        mut self,
        context: &BuildContext,
        toolchain: &Toolchain,
        shape: Shape,
        libraries: impl FnOnce() -> Built<Vec<Library>>,
    ) -> Built<Program> {
        let flags = self.flags(toolchain);
        if self.profile == Profile::Traced {
            self.driver += TRACING_ALLOCATOR;
        }
        let key = (self.key.clone())
            .with(runtime::key(toolchain).name())
            .with_all([&self.root, &self.driver])
            .with_all(self.modules.iter().map(|(_, text)| text))
            .with_all(flags.iter().map(|flag| flag.as_encoded_bytes()));
        let entry = context.cache.entry(&key, |folder| {
            let warnings = self.compile(context, toolchain, folder, &flags, libraries()?)?;
            Ok(context.cache.write(&folder.join(WARNINGS), warnings.join("\n"))?)
        })?;
        let warnings = fs::read_to_string(entry.join(WARNINGS)).while_trying("read the cache")?;
        let sources = self.sources();
        let backtraces = matches!(self.profile, Profile::Checked | Profile::Traced)
            .then(|| ("RUST_LIB_BACKTRACE".into(), "1".into()));
        Ok(Program {
            readable: toolchain.shared_library.iter().cloned().collect(),
            env: backtraces.into_iter().collect(),
            warnings: warnings.lines().map(|warning| sources.restore(warning)).collect(),
            read_fault,
            ..Program::new(entry.join(executable(WORKER)), shape, sources)
        })
    }

    /// Looks for compile errors, and builds nothing.
    pub fn check(
        self,
        context: &BuildContext,
        toolchain: &Toolchain,
        libraries: Vec<Library>,
    ) -> Built<()> {
        let flags = ["--emit=metadata", "--crate-type=lib"].map(Into::into);
        self.compile(context, toolchain, context.cache.scratch()?.path(), &flags, libraries)
            .map(drop)
    }

    fn flags(&self, toolchain: &Toolchain) -> Vec<OsString> {
        let is_optimised =
            matches!(self.profile, Profile::Standard | Profile::Plain | Profile::Checked);
        let level =
            if is_optimised && self.is_optimised { "-Copt-level=2" } else { "-Copt-level=0" };
        let own = match self.profile {
            Profile::Standard | Profile::Plain => ["-Coverflow-checks=off", "-Cstrip=debuginfo"],
            Profile::Checked | Profile::Traced => {
                ["-Coverflow-checks=on", "-Cdebuginfo=line-tables-only"]
            }
            Profile::Debug => ["-Coverflow-checks=off", "-Cdebuginfo=full"],
        };
        let mut flags = vec![level.into(), "-o".into(), executable(WORKER)];
        flags.extend(own.map(Into::into));
        if !is_optimised {
            flags.push("-Cdebug-assertions=off".into());
        } else if toolchain.shared_library.is_some() {
            flags.extend(
                ["-Cprefer-dynamic", "-Clink-args=-Xlinker -rpath -Xlinker"].map(Into::into),
            );
            flags.push(joined("-Clink-arg=", &toolchain.library_folder));
        }
        if self.profile == Profile::Debug {
            let remap = |(name, path): &(_, PathBuf)| {
                format!("--remap-path-prefix={name}={}", source_name(path)).into()
            };
            flags.extend(self.names.pairs().iter().map(remap));
        }
        flags
    }

    fn sources(&self) -> SourceNames {
        self.names.clone().with(DRIVER_FILE, Path::new("<driver>"))
    }

    /// Gives the warnings, which name files as they were compiled.
    fn compile(
        &self,
        context: &BuildContext,
        toolchain: &Toolchain,
        folder: &Path,
        flags: &[OsString],
        mut libraries: Vec<Library>,
    ) -> Built<Vec<String>> {
        libraries.push(Library {
            name: runtime::CRATE_NAME.into(),
            rlib: runtime::rlib(context, toolchain)?,
            search: Vec::new(),
        });
        let write = |name: &str, text: &str| context.cache.write(&folder.join(name), text);
        let inclusion = format!("include!({DRIVER_FILE:?});");
        write(ROOT_FILE, &format!("{}\n::core::{inclusion}\n", self.root))?;
        write(DRIVER_FILE, &self.driver)?;
        self.modules.iter().try_for_each(|(name, text)| write(name, text))?;
        let rustc = |edition: &str, lints: &str| {
            let mut command = Command::new(&toolchain.rustc);
            command.current_dir(folder).args([ROOT_FILE, "--edition", edition, lints]);
            command.args(["--crate-name", WORKER, "--color=never"]).args(flags);
            for library in &libraries {
                command.arg(joined(&format!("--extern={}=", library.name), &library.rlib));
                command.args(
                    library.search.iter().flat_map(|search| ["-L".as_ref(), search.as_os_str()]),
                );
            }
            context.compile(command, COMPILE_LIMIT, IF_ABSENT)
        };
        let mut errors = match compile_leniently(rustc)? {
            Ok(warnings) => return Ok(warnings),
            Err(errors) => errors,
        };
        // What the user left unfinished is reported at the next line, which is ours.
        if errors.contains(&inclusion) {
            write(ROOT_FILE, &self.root)?;
            errors = compile_leniently(rustc)?.err().unwrap_or(errors);
        }
        let in_cache = libraries.iter().filter_map(|library| library.rlib.parent());
        let in_cache: Vec<&Path> = in_cache.chain([folder]).collect();
        let errors = diagnostics::without_notes_on(&errors, &in_cache);
        Err(NotBuilt::CompileError(self.sources().restore(&errors)))
    }
}

/// LeetCode uses edition 2024 with the usual lints, but it once accepted much else that people
/// paste. This gives a warning for each allowance that was needed, or else the errors.
fn compile_leniently(
    rustc: impl Fn(&str, &str) -> Built<Compilation>,
) -> Built<Result<Vec<String>, String>> {
    let under = |edition: &str| -> Built<_> {
        let mut run = rustc(edition, "--allow=warnings")?;
        let mut warnings = Vec::new();
        if !run.succeeded && diagnostics::has_lint(&run.stderr) {
            warnings = warnings_for(&run.stderr, "with lints turned off");
            run = rustc(edition, "--cap-lints=allow")?;
        }
        Ok(if run.succeeded { Ok(warnings) } else { Err(run.stderr) })
    };
    let newer = match under("2024")? {
        Ok(warnings) => return Ok(Ok(warnings)),
        Err(errors) => errors,
    };
    Ok(match under("2021")? {
        Ok(lints) => Ok([warnings_for(&newer, "under edition 2021"), lints].concat()),
        Err(older) => Err(std::cmp::min_by_key(newer, older, |it| diagnostics::count_errors(it))),
    })
}

fn warnings_for(errors: &str, allowance: &str) -> Vec<String> {
    let mut causes = diagnostics::causes(errors, ROOT_FILE);
    causes.dedup_by_key(|cause| cause.message);
    let warnings = causes.iter().take(MAX_WARNINGS_OF_A_KIND).map(|cause| {
        format!(
            "{ROOT_FILE}:{}: this compiles only {allowance}, so LeetCode may refuse it: {}",
            cause.line, cause.message
        )
    });
    warnings.collect()
}

/// Both of these abort the process, and only standard error tells them apart.
fn read_fault(_: &Program, exit: Option<ExitStatus>, stderr: &mut String) -> Option<Fault> {
    if matches!(exit?.code(), Some(0..=255)) {
        return None;
    }
    let last_lines = stderr.rmatch_indices('\n').nth(4).map_or(0, |(at, _)| at);
    let (start, fault) = match &stderr[last_lines..] {
        end if end.contains("has overflowed its stack") => {
            (end.rfind("thread '")?, Fault::StackOverflow)
        }
        end => (end.rfind("memory allocation of ")?, Fault::RefusedAllocation),
    };
    stderr.truncate(stderr[..last_lines + start].trim_end().len());
    Some(fault)
}
