//! The sources of `runtime/cpp`, and what is compiled from them once for all submissions.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::toolchain::{IF_ABSENT, SANITIZE, Toolchain};
use crate::build::{BuildContext, Built, COMPILE_LIMIT, Key};
use crate::error::{Error, Result};

const PRELUDE: &str = "judge_prelude.hpp";
const PRECOMPILED: &str = "judge_prelude.hpp.gch";
const MAIN_OBJECT: &str = "main.o";

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../../runtime/cpp/", $name)))),*]
    };
}

const SOURCES: &[(&str, &str)] = &embed![
    "bits/stdc++.h",
    "list_node.hpp",
    "tree_node.hpp",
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
pub fn flags(is_sanitized: bool) -> Vec<&'static str> {
    // Hidden names keep a global called `read` or `write` from standing in for the C library's.
    let mut flags = vec!["-pthread", "-fvisibility=hidden"];
    // As on LeetCode's processors.
    flags.push("-fsigned-char");
    // The plain build decides every time-out, so the sanitized one can favour a quick compile.
    flags.extend(if is_sanitized { &["-O1", "-g1", SANITIZE][..] } else { &["-O2"] });
    flags
}

/// The runtime's headers, with the standard ones precompiled.
pub struct Prelude {
    sources: PathBuf,
    pub precompiled: PathBuf,
}

impl Prelude {
    pub fn build(
        context: &BuildContext,
        toolchain: &Toolchain,
        is_sanitized: bool,
    ) -> Result<Self> {
        let (sources, flags) = (sources(context, toolchain)?, flags(is_sanitized));
        let key = key(toolchain).with_all(&flags).with(sources.as_os_str().as_encoded_bytes());
        let entry = context.cache.entry(&key, |folder| {
            let mut command = toolchain.command(folder);
            command
                .args(&flags)
                .args(["-o", PRECOMPILED, "-xc++-header"])
                .arg(sources.join(PRELUDE));
            if toolchain.is_clang {
                command.args(["-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"]);
            }
            compile(context, command)
        });
        Ok(Self { sources, precompiled: own(entry, toolchain)?.join(PRECOMPILED) })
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

/// The object file with a worker's `main`.
pub fn main_object(context: &BuildContext, toolchain: &Toolchain) -> Result<PathBuf> {
    let mut flags = vec!["-O1", "-c", "-o", MAIN_OBJECT];
    if cfg!(target_os = "linux") {
        // An exception that meets a frame with no unwind table ends the process before anything
        // is unwound, so that the line which threw it is still on the stack.
        flags.extend(["-fno-exceptions", "-fno-unwind-tables", "-fno-asynchronous-unwind-tables"]);
    }
    let entry = context.cache.entry(&key(toolchain).with_all(&flags), |folder| {
        let mut command = toolchain.command(folder);
        command.args(&flags).arg(sources(context, toolchain)?.join("main.cpp"));
        compile(context, command)
    });
    Ok(own(entry, toolchain)?.join(MAIN_OBJECT))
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
