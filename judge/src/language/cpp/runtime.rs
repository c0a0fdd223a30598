//! The sources of `runtime/cpp`, and what is compiled from them once for all submissions.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::dependencies;
use super::toolchain::{IF_ABSENT, SANITIZE, Toolchain};
use crate::build::{BuildContext, Built, COMPILE_LIMIT, Key};
use crate::error::{Error, Result};

const PRELUDE: &str = "judge_prelude.hpp";
const PRECOMPILED: &str = "judge_prelude.hpp.gch";
const OBJECT: &str = "object.o";
/// Tells the runtime's sources that the sanitizers are on.
const SANITIZED: &str = "-DJUDGE_SANITIZED";

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../../runtime/cpp/", $name)))),*]
    };
}

const SOURCES: &[(&str, &str)] = &embed![
    "bits/stdc++.h",
    "nested_integer.hpp",
    "nodes.hpp",
    "assertions.hpp",
    "calls.cpp",
    "checks.cpp",
    "checks.hpp",
    "codec.hpp",
    "description.hpp",
    "entry.hpp",
    "ffi.hpp",
    "standard.hpp",
    "judge_prelude.hpp",
    "main.cpp",
];

/// Changes when the sources or the compiler do.
pub fn key(toolchain: &Toolchain) -> Key {
    toolchain.key.clone().with_all(SOURCES.iter().map(|(_, text)| text))
}

/// The flags that a precompiled header and its users must share.
pub fn flags(toolchain: &Toolchain, is_sanitized: bool, is_debugged: bool) -> Vec<&'static str> {
    // Hidden names keep a global called `read` or `write` from standing in for the C library's.
    let mut flags = vec!["-pthread", "-fvisibility=hidden"];
    // As on LeetCode's processors.
    flags.push("-fsigned-char");
    if is_debugged {
        flags.extend(["-O0", "-g"]);
        // Clang would leave out the fields of a string, which a debugger needs to show it.
        flags.extend(toolchain.is_clang.then_some("-fstandalone-debug"));
    } else if is_sanitized {
        // The plain build decides every time-out, so this one can favour a quick compile, and keep
        // every call on the stack.
        flags.extend(["-O1", "-g1", "-fno-optimize-sibling-calls"]);
    } else {
        flags.push("-O2");
    }
    if !is_sanitized {
        return flags;
    }
    flags.extend([SANITIZED, SANITIZE, "-fno-sanitize-recover=all"]);
    // These cost much to compile, and find only faults of casts between classes or functions.
    flags.push("-fno-sanitize=vptr");
    if toolchain.is_clang {
        flags.push("-fno-sanitize=function");
    } else {
        // What clang checks without being asked.
        flags.push("-fsanitize=float-cast-overflow,bounds-strict");
        // GCC would otherwise fold `x + 1 > x` to true, and drop unused sums, before it checks them.
        flags.extend(["-ftrapv", "-fno-tree-dce", "-fno-tree-dse"]);
    }
    flags
}

/// The runtime's headers, with the standard ones precompiled.
pub struct Prelude {
    pub sources: PathBuf,
    pub precompiled: PathBuf,
}

impl Prelude {
    pub fn build(context: &BuildContext, toolchain: &Toolchain, flags: &[&str]) -> Result<Self> {
        let sources = sources(context, toolchain)?;
        let key = key(toolchain).with_all(flags).with(sources.as_os_str().as_encoded_bytes());
        let entry = context.cache.entry(&key, |folder| {
            let mut command = toolchain.command(folder);
            command
                .args(flags)
                .args(dependencies::FLAGS)
                .args(["-o", PRECOMPILED, "-xc++-header"])
                .arg(sources.join(PRELUDE));
            if toolchain.is_clang {
                command.args(["-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"]);
            }
            compile(context, command)
        });
        Ok(Self { sources, precompiled: own(entry, toolchain)?.join(PRECOMPILED) })
    }

    /// The headers that it holds.
    pub fn headers(&self) -> HashSet<PathBuf> {
        self.precompiled.parent().and_then(dependencies::listed_in).into_iter().flatten().collect()
    }

    /// Puts the prelude before whatever `command` compiles.
    pub fn include(&self, toolchain: &Toolchain, command: &mut Command) {
        if toolchain.is_clang {
            command.arg("-include-pch").arg(&self.precompiled);
        } else {
            // GCC takes the precompiled form because it comes first on the search path.
            command.arg("-I").args(self.precompiled.parent()).args(["-include", PRELUDE]);
        }
        command.arg("-I").arg(&self.sources);
    }
}

/// The object files with a worker's `main`, and its checks if it is sanitized.
pub fn objects(
    context: &BuildContext,
    toolchain: &Toolchain,
    is_sanitized: bool,
) -> Result<Vec<PathBuf>> {
    let object = |source: &str, flags: &[&str]| {
        let entry = context.cache.entry(&key(toolchain).with(source).with_all(flags), |folder| {
            let mut command = toolchain.command(folder);
            command.args(["-O1", "-c", "-o", OBJECT]).args(flags);
            command.arg(sources(context, toolchain)?.join(source));
            compile(context, command)
        });
        Ok::<_, Error>(own(entry, toolchain)?.join(OBJECT))
    };
    let mut flags = Vec::from_iter(is_sanitized.then_some(SANITIZED));
    if cfg!(target_os = "linux") {
        // An exception that meets a frame with no unwind table ends the process before anything
        // is unwound, so that the line which threw it is still on the stack.
        flags.extend(["-fno-exceptions", "-fno-unwind-tables", "-fno-asynchronous-unwind-tables"]);
    }
    let mut objects = vec![object("main.cpp", &flags)?];
    if is_sanitized {
        objects.extend([object("checks.cpp", &[])?, object("calls.cpp", &[])?]);
    }
    Ok(objects)
}

/// An entry of their own, because a precompiled header remembers where its sources were.
fn sources(context: &BuildContext, toolchain: &Toolchain) -> Result<PathBuf> {
    let write = |folder: &Path| {
        SOURCES.iter().try_for_each(|(name, text)| context.cache.write(&folder.join(name), text))
    };
    own(context.cache.entry(&key(toolchain), |folder| Ok(write(folder)?)), toolchain)
}

fn compile(context: &BuildContext, command: Command) -> Built<()> {
    // A busy machine must not fail what is no submission's doing.
    context.compile(command, 5 * COMPILE_LIMIT, IF_ABSENT)?.or_compile_error().map(drop)
}

/// A failure to compile the judge's own code is no verdict.
fn own(entry: Built<PathBuf>, toolchain: &Toolchain) -> Result<PathBuf> {
    entry.map_err(|failure| {
        failure.into_error(|diagnostics| {
            let name = toolchain.compiler.display();
            Error::judge(format!(
                "`{name}` could not compile the judge's C++ runtime; {IF_ABSENT}\n{diagnostics}"
            ))
        })
    })
}
