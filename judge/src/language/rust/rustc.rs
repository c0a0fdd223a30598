//! Compiles a crate root into a worker, with LeetCode's settings.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use super::runtime;
use super::toolchain::{IF_ABSENT, Toolchain};
use crate::build::{
    BuildContext, Built, COMPILE_LIMIT, Fault, Key, NotBuilt, Profile, Program, SourceNames,
    executable,
};
use crate::model::Shape;

/// The name that the crate root is compiled under.
pub const ROOT_FILE: &str = "__submission__.rs";
const WORKER: &str = "worker";

/// Everything that goes into a worker.
pub struct Unit {
    /// Names and texts. One of them is [`ROOT_FILE`].
    pub files: Vec<(&'static str, String)>,
    pub names: SourceNames,
    pub profile: Profile,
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
        self,
        context: &BuildContext,
        shape: Shape,
        libraries: impl FnOnce(&Toolchain) -> Built<Vec<Library>>,
    ) -> Built<Program> {
        let toolchain = Toolchain::find(context)?;
        let mut flags: Vec<OsString> = ["-Copt-level=2", "-o"].map(Into::into).into();
        flags.push(executable(WORKER));
        flags.extend(match self.profile {
            Profile::Standard | Profile::Plain => {
                ["-Coverflow-checks=off", "-Cstrip=debuginfo"].map(Into::into)
            }
            Profile::Checked => {
                ["-Coverflow-checks=on", "-Cdebuginfo=line-tables-only"].map(Into::into)
            }
        });
        if toolchain.shared_library.is_some() {
            flags.extend(
                ["-Cprefer-dynamic", "-Clink-args=-Xlinker -rpath -Xlinker"].map(Into::into),
            );
            flags.push(joined("-Clink-arg=", &toolchain.library_folder));
        }
        let key = (self.key.clone())
            .with(runtime::key(&toolchain).name())
            .with_all(self.files.iter().map(|(_, text)| text))
            .with_all(flags.iter().map(|flag| flag.as_encoded_bytes()));
        let entry = context.cache.entry(&key, |folder| {
            self.compile(context, &toolchain, folder, &flags, libraries(&toolchain)?)
        })?;
        let backtraces =
            (self.profile == Profile::Checked).then(|| ("RUST_LIB_BACKTRACE".into(), "1".into()));
        Ok(Program {
            path: entry.join(executable(WORKER)),
            shape,
            libraries: toolchain.shared_library.into_iter().collect(),
            env: backtraces.into_iter().collect(),
            sources: self.names,
            warnings: Vec::new(),
            is_sanitized: false,
            read_fault,
        })
    }

    /// Looks for compile errors, and builds nothing.
    pub fn check(
        self,
        context: &BuildContext,
        libraries: impl FnOnce(&Toolchain) -> Built<Vec<Library>>,
    ) -> Built<()> {
        let toolchain = Toolchain::find(context)?;
        let flags = ["--emit=metadata", "--crate-type=lib"].map(Into::into);
        self.compile(
            context,
            &toolchain,
            context.cache.scratch()?.path(),
            &flags,
            libraries(&toolchain)?,
        )
    }

    fn compile(
        &self,
        context: &BuildContext,
        toolchain: &Toolchain,
        folder: &Path,
        flags: &[OsString],
        mut libraries: Vec<Library>,
    ) -> Built<()> {
        libraries.push(Library {
            name: runtime::CRATE_NAME.into(),
            rlib: runtime::rlib(context, toolchain)?,
            search: Vec::new(),
        });
        self.files
            .iter()
            .try_for_each(|(name, text)| context.cache.write(&folder.join(name), text))?;
        let attempt = |edition: &str| {
            let mut command = Command::new(&toolchain.rustc);
            command
                .current_dir(folder)
                .args([
                    ROOT_FILE,
                    "--edition",
                    edition,
                    "--crate-name",
                    WORKER,
                    "--cap-lints=allow",
                    "--color=never",
                ])
                .args(flags);
            for library in &libraries {
                command.arg(joined(&format!("--extern={}=", library.name), &library.rlib));
                command.args(
                    library.search.iter().flat_map(|search| ["-L".as_ref(), search.as_os_str()]),
                );
            }
            context.compile(command, COMPILE_LIMIT, IF_ABSENT)
        };
        // LeetCode uses edition 2024, but it accepted much of what people paste under 2021.
        let newer = attempt("2024")?;
        if newer.succeeded {
            return Ok(());
        }
        let older = attempt("2021")?;
        if older.succeeded {
            return Ok(());
        }
        let errors = |diagnostics: &str| {
            diagnostics.lines().filter(|line| line.starts_with("error")).count()
        };
        let nearer = if errors(&older.stderr) < errors(&newer.stderr) { older } else { newer };
        Err(NotBuilt::CompileError(self.names.restore(nearer.stderr.trim_end())))
    }
}

pub fn joined(prefix: &str, path: &Path) -> OsString {
    let mut flag = OsString::from(prefix);
    flag.push(path);
    flag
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
