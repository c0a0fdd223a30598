//! Compiles one translation unit into a worker.

use std::fs;
use std::path::{Path, PathBuf};

use super::outline::NODES;
use super::runtime::{self, Prelude};
use super::toolchain::{IF_ABSENT, Toolchain};
use super::{fault, types};
use crate::build::{
    BuildContext, Built, COMPILE_LIMIT, Compilation, Key, NotBuilt, Profile, Program, SourceNames,
    executable,
};
use crate::error::{Error, While};
use crate::language::SharedRuntime;
use crate::model::Shape;

/// The names that the user's files are compiled under.
pub const ROOT_FILE: &str = "__submission__.cpp";
pub const ADAPTER_FILE: &str = "__adapter__.cpp";
const PREFACE_FILE: &str = "__preface__.hpp";
const WORKER: &str = "worker";
const TYPES_FILE: &str = "types";
const NODE_HEADERS: [&str; 2] = ["list_node.hpp", "tree_node.hpp"];

/// Everything that goes into a worker.
pub struct Unit<'a> {
    pub context: &'a BuildContext,
    pub toolchain: &'a Toolchain,
    pub profile: Profile,
    pub text: String,
    pub adapter: Option<String>,
    /// The node types to define for it.
    pub nodes: Vec<&'static str>,
    /// Its globals that must not meet the C library's functions of the same names.
    pub renamed: &'a [&'static str],
    /// Where `#include "..."` looks, if it has any.
    pub folders: Vec<PathBuf>,
    pub names: SourceNames,
}

impl Unit<'_> {
    /// The compiler's types take the place of those in `shape`.
    pub fn build(&self, shape: Shape) -> Built<Program> {
        let shared = SharedRuntime::find(self.context)?;
        let key = runtime::key(self.toolchain)
            .with(shared.key().name())
            .with_all(self.flags())
            .with_all([&self.text, &self.preface(&self.nodes)])
            .with_all(&self.adapter);
        let key: Key = if self.folders.is_empty() { key } else { key.never_reused() };
        let entry = self.context.cache.entry(&key, |folder| self.link(folder, &shared))?;
        let description = fs::read_to_string(entry.join(TYPES_FILE)).unwrap_or_default();
        let shape = types::described(shape, &description).ok_or_else(no_types)?;
        let symbolizer = self.toolchain.symbolizer();
        Ok(Program {
            path: entry.join(executable(WORKER)),
            shape,
            env: fault::environment(self.is_sanitized(), self.profile, symbolizer.as_deref()),
            // A compiler outside the system's folders keeps its libraries beside its `bin`.
            libraries: (symbolizer.iter().chain([&self.toolchain.compiler]))
                .filter_map(|tool| Some(tool.canonicalize().ok()?.parent()?.with_file_name("lib")))
                .chain(symbolizer.clone())
                .chain([entry.join(SharedRuntime::file_name())])
                .collect(),
            sources: self.names.clone(),
            warnings: Vec::new(),
            is_sanitized: self.is_sanitized(),
            read_fault: fault::read,
        })
    }

    /// Looks for compile errors, and builds nothing.
    pub fn check(&self) -> Built<()> {
        self.compile(self.context.cache.scratch()?.path(), &["-fsyntax-only".as_ref()])
    }

    /// The worker gets a copy of the runtime, so that it needs no other entry of the cache.
    fn link(&self, folder: &Path, shared: &SharedRuntime) -> Built<()> {
        let (library, worker) = (SharedRuntime::file_name(), executable(WORKER));
        fs::copy(shared.build(self.context)?, folder.join(&library))
            .while_trying("copy the runtime into the cache")?;
        let main = runtime::main_object(self.context, self.toolchain)?;
        let mut arguments = vec![main.as_path(), library.as_ref(), "-o".as_ref(), worker.as_ref()];
        arguments.extend(cfg!(target_os = "linux").then_some(Path::new("-Wl,-rpath,$ORIGIN")));
        self.compile(folder, &arguments)?;
        let binary = fs::read(folder.join(worker)).while_trying("read the compiled worker")?;
        let description = types::description_in(&binary).ok_or_else(no_types)?;
        Ok(self.context.cache.write(&folder.join(TYPES_FILE), description)?)
    }

    fn compile(&self, folder: &Path, arguments: &[&Path]) -> Built<()> {
        let cache = self.context.cache;
        cache.write(&folder.join(ROOT_FILE), &self.text)?;
        self.adapter.iter().try_for_each(|text| cache.write(&folder.join(ADAPTER_FILE), text))?;
        let (mut nodes, mut may_be_stale) = (self.nodes.clone(), true);
        loop {
            let prelude = Prelude::build(self.context, self.toolchain, self.is_sanitized())?;
            cache.write(&folder.join(PREFACE_FILE), self.preface(&nodes))?;
            let Compilation { succeeded, stderr, .. } =
                self.attempt(folder, &prelude, arguments)?;
            if succeeded {
                return Ok(());
            }
            // Only the compiler can tell that a header or an `#if` gives the file its own nodes.
            let offered = nodes.len();
            nodes.retain(|node| !is_redefined(node, &stderr));
            if may_be_stale && stderr.contains("since the precompiled header") {
                // The system's headers were upgraded. The cache mends an entry that lacks a file.
                fs::remove_file(&prelude.precompiled).while_trying("renew a precompiled header")?;
                may_be_stale = false;
            } else if nodes.len() == offered {
                return Err(NotBuilt::CompileError(self.names.restore(stderr.trim_end())));
            }
        }
    }

    fn attempt(&self, folder: &Path, prelude: &Prelude, arguments: &[&Path]) -> Built<Compilation> {
        let mut command = self.toolchain.command(folder);
        prelude.include(self.toolchain, &mut command);
        for folder in &self.folders {
            command.arg("-iquote").arg(folder);
        }
        command.args(self.flags()).args(["-include", PREFACE_FILE, ROOT_FILE]).args(arguments);
        self.context.compile(command, COMPILE_LIMIT, IF_ABSENT)
    }

    fn is_sanitized(&self) -> bool {
        self.toolchain.has_sanitizer && self.profile != Profile::Plain
    }

    fn flags(&self) -> Vec<&'static str> {
        let mut flags = runtime::flags(self.is_sanitized());
        let limit = if self.toolchain.is_clang { "-ferror-limit=8" } else { "-fmax-errors=8" };
        flags.extend(["-Werror=return-type", "-fdiagnostics-color=never", limit]);
        if self.profile == Profile::Checked {
            flags.extend(["-fsanitize=signed-integer-overflow", "-fno-sanitize-recover=all"]);
        }
        flags
    }

    /// What comes between the prelude and the submission.
    fn preface(&self, nodes: &[&str]) -> String {
        let headers = NODES.iter().zip(NODE_HEADERS).filter(|(node, _)| nodes.contains(node));
        let headers = headers.map(|(_, header)| format!("#include <{header}>\n"));
        let adapter = self.adapter.as_ref().map(|_| format!("#include \"{ADAPTER_FILE}\"\n"));
        let renames = self.renamed.iter().map(|name| format!("#define {name} {name}_\n"));
        headers.chain(adapter).chain(renames).collect()
    }
}

fn is_redefined(node: &str, diagnostics: &str) -> bool {
    let mut redefined = diagnostics.lines().filter_map(|line| line.split_once("redefinition of '"));
    redefined
        .any(|(_, name)| name.trim_end().trim_end_matches('\'').rsplit(' ').next() == Some(node))
}

fn no_types() -> Error {
    Error::judge(
        "the C++ compiler left the entry's types out of the worker; check the flags in CXX",
    )
}
