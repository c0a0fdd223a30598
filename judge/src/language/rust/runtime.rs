//! The sources of `runtime/`, and their build.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::flags::joined;
use super::toolchain::{IF_ABSENT, Toolchain};
use crate::build::{BuildContext, COMPILE_LIMIT, Key};
use crate::error::{Error, Result};

pub const CRATE_NAME: &str = "judge_runtime";

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../../runtime/", $name)))),*]
    };
}

const SOURCES: &[(&str, &str)] = &embed![
    "call.rs",
    "codec.rs",
    "ffi.rs",
    "lib.rs",
    "library/arguments.rs",
    "library/calls.rs",
    "library/cases.rs",
    "library/exhaustive.rs",
    "library/graphs.rs",
    "library/mod.rs",
    "library/sequences.rs",
    "library/tree.rs",
    "nodes.rs",
    "os/linux_memory.rs",
    "os/macos_memory.rs",
    "os/mod.rs",
    "os/unix.rs",
    "os/windows.rs",
    "os/windows_memory.rs",
    "panics.rs",
    "protocol.rs",
    "random.rs",
    "serve.rs",
    "shared.rs",
    "trace.rs",
    "value.rs",
    "wire.rs",
];

/// Changes when the runtime or the compiler does.
pub fn key(toolchain: &Toolchain) -> Key {
    toolchain.key.clone().with_all(SOURCES.iter().map(|(_, text)| text))
}

/// The runtime as a library for Rust drivers.
pub fn rlib(context: &BuildContext, toolchain: &Toolchain) -> Result<PathBuf> {
    let flags = ["--crate-type=rlib", "-Cembed-bitcode=no"];
    Ok(build(context, toolchain, &flags)?.join(format!("lib{CRATE_NAME}.rlib")))
}

/// The runtime as a shared library, for drivers in other languages.
pub struct SharedRuntime(Toolchain);

impl SharedRuntime {
    pub fn find(context: &BuildContext) -> Result<Self> {
        Toolchain::find(context).map(Self)
    }

    pub fn key(&self) -> Key {
        key(&self.0)
    }

    pub fn file_name() -> String {
        format!("{DLL_PREFIX}{CRATE_NAME}{DLL_SUFFIX}")
    }

    pub fn build(&self, context: &BuildContext) -> Result<PathBuf> {
        // This is the name under which a worker looks for it: beside itself.
        let name = match std::env::consts::OS {
            "linux" => Some("-soname,"),
            "macos" => Some("-install_name,@executable_path/"),
            _ => None,
        };
        let name = name.map(|option| format!("-Clink-arg=-Wl,{option}{}", Self::file_name()));
        let mut flags = vec!["--crate-type=cdylib", "-Cstrip=symbols"];
        flags.extend(name.as_deref());
        Ok(build(context, &self.0, &flags)?.join(Self::file_name()))
    }
}

/// The folder that holds what `rustc` makes of the runtime with these flags.
fn build(context: &BuildContext, toolchain: &Toolchain, flags: &[&str]) -> Result<PathBuf> {
    let flags = [
        &["--edition=2024", "-Copt-level=2", "--cap-lints=allow", "--crate-name", CRATE_NAME],
        flags,
    ]
    .concat();
    let entry = context.cache.entry(&key(toolchain).with_all(&flags), |folder: &Path| {
        let sources = context.cache.scratch()?;
        SOURCES
            .iter()
            .try_for_each(|(name, text)| context.cache.write(&sources.path().join(name), text))?;
        let mut command = Command::new(&toolchain.rustc);
        command.current_dir(&sources).arg(sources.path().join("lib.rs")).args(&flags);
        // Diagnostics and backtraces would otherwise name a folder that is gone.
        let mut remapping = joined("--remap-path-prefix=", sources.path());
        remapping.push("=<judge>");
        command.arg(remapping).arg("--out-dir").arg(folder);
        context.compile(command, COMPILE_LIMIT, IF_ABSENT)?.or_compile_error().map(drop)
    });
    entry.map_err(|failure| {
        failure.into_error(|diagnostics| {
            let needed = env!("CARGO_PKG_RUST_VERSION");
            Error::judge(format!("`{}` could not compile the judge's runtime, which needs Rust {needed}; try `rustup update`\n{diagnostics}", toolchain.rustc.display()))
        })
    })
}
