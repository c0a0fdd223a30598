//! Has Cargo build one library, as the only dependency of a project inside the cache. Nothing is
//! written to the user's folders, and the profile is the judge's.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use super::rustc::joined;
use super::toolchain::Toolchain;
use super::wrappers;
use crate::build::{BuildContext, Built, Compilation, Invocation, Profile, blame};
use crate::error::{Error, While};

/// A crate's dependencies may take much longer than one file.
const CARGO_LIMIT: Duration = Duration::from_secs(15 * 60);

pub struct Project<'a> {
    pub context: &'a BuildContext,
    pub toolchain: &'a Toolchain,
    pub folder: &'a Path,
    /// The folder whose Cargo configuration applies.
    pub configured_by: &'a Path,
}

/// A library that Cargo built, or found fresh.
#[derive(Deserialize)]
pub struct Artifact {
    pub package_id: String,
    pub manifest_path: PathBuf,
    pub target: CargoTarget,
    pub filenames: Vec<PathBuf>,
}

#[derive(Deserialize)]
pub struct CargoTarget {
    pub name: String,
    pub kind: Vec<String>,
    pub src_path: PathBuf,
}

#[derive(Default)]
pub struct CargoBuild {
    pub artifacts: Vec<Artifact>,
    /// Where build scripts put native libraries, as arguments for `-L`.
    native: Vec<OsString>,
}

#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum Notice {
    CompilerArtifact(Artifact),
    CompilerMessage { message: Diagnostic },
    BuildScriptExecuted { linked_paths: Vec<String> },
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: String,
}

impl Artifact {
    pub fn rlib(&self) -> Option<&PathBuf> {
        self.filenames
            .iter()
            .find(|file| file.extension().is_some_and(|extension| extension == "rlib"))
    }

    /// The files that it was made from. The compiler's `.d` file lists those that it read, as rules
    /// with nothing after the colon.
    pub fn sources(&self) -> Vec<PathBuf> {
        let listing = self.rlib().and_then(|rlib| {
            let stem = rlib.file_stem()?.to_str()?.strip_prefix("lib")?;
            std::fs::read_to_string(rlib.with_file_name(format!("{stem}.d"))).ok()
        });
        let rules = listing.iter().flat_map(|it| it.lines()).filter_map(|it| it.strip_suffix(':'));
        let read = rules.map(|path| path.replace("\\ ", " ").into());
        read.chain([self.manifest_path.clone(), self.target.src_path.clone()]).collect()
    }
}

impl CargoBuild {
    /// The arguments for `-L` that lead to all that was built. Cargo may give each library a folder.
    pub fn search(&self) -> Vec<OsString> {
        let files = self.artifacts.iter().flat_map(|artifact| &artifact.filenames);
        let folders: BTreeSet<&Path> = files.filter_map(|file| file.parent()).collect();
        let folders = folders.into_iter().map(|folder| joined("dependency=", folder));
        self.native.iter().cloned().chain(folders).collect()
    }
}

impl Project<'_> {
    /// Builds `dependency`, a line of `[dependencies]`. It uses the network only if it must.
    pub fn build(&self, dependency: &str, profile: Profile) -> Built<CargoBuild> {
        let manifest = manifest(dependency, profile);
        for (name, text) in [("Cargo.toml", manifest.as_str()), ("lib.rs", "")] {
            // Cargo takes a rewritten file for a changed one.
            if std::fs::read_to_string(self.folder.join(name)).ok().as_deref() != Some(text) {
                self.context.cache.write(&self.folder.join(name), text)?;
            }
        }
        let mut run = self.run(&["build", "--message-format=json", "--offline"])?;
        if !run.succeeded && run.stdout.is_empty() {
            run = self.run(&["build", "--message-format=json"])?;
        }
        let (mut output, mut errors) = (CargoBuild::default(), String::new());
        for message in run.stdout.lines().filter_map(|line| serde_json::from_str(line).ok()) {
            match message {
                Notice::CompilerArtifact(artifact) => output.artifacts.push(artifact),
                Notice::CompilerMessage { message } if message.level == "error" => {
                    errors += &message.rendered
                }
                Notice::CompilerMessage { .. } => {}
                Notice::BuildScriptExecuted { linked_paths } => {
                    output.native.extend(linked_paths.into_iter().map(OsString::from))
                }
            }
        }
        match run {
            Compilation { succeeded: true, .. } => Ok(output),
            Compilation { stdout, stderr, .. } if stdout.is_empty() => Err(Error::judge(format!("Cargo could not get the crates that this needs; their first use needs the network\n{}", stderr.trim_end())).into()),
            Compilation { stderr, .. } => Err(blame(if errors.is_empty() { stderr } else { errors })),
        }
    }

    /// Makes Cargo forget its builds of these packages, or of all if none is given.
    pub fn clean(&self, package_ids: &[&str]) -> Built<()> {
        let packages = package_ids.iter().flat_map(|id| ["--package", id]);
        let arguments: Vec<&str> = ["clean", "--offline"].into_iter().chain(packages).collect();
        let target = self.folder.join("target");
        if target.exists() && (package_ids.is_empty() || !self.run(&arguments)?.succeeded) {
            std::fs::remove_dir_all(&target).while_trying("clear a cached build")?;
        }
        Ok(())
    }

    fn run(&self, arguments: &[&str]) -> Built<Compilation> {
        let target = self.folder.join("target");
        (invocation(self.toolchain, self.configured_by).within(CARGO_LIMIT).args(arguments))
            .args(["--profile=judge", "--manifest-path"])
            .arg(self.folder.join("Cargo.toml"))
            .env("CARGO_TARGET_DIR", &target)
            .env("CARGO_BUILD_BUILD_DIR", &target)
            .run(self.context, self.configured_by)
    }
}

/// The manifest of a project whose only dependency is this line.
pub fn manifest(dependency: &str, profile: Profile) -> String {
    let (level, checks, debug) = match profile {
        Profile::Standard | Profile::Plain => (2, false, "none"),
        Profile::Checked => (2, true, "line-tables-only"),
        Profile::Traced => (0, true, "line-tables-only"),
        Profile::Debug => (0, false, "full"),
    };
    // The profile has a name of its own, because Cargo's configuration overrides a manifest.
    format!(
        "[package]\nname = \"judge-wrapper\"\nedition = \"2024\"\n[lib]\npath = \"lib.rs\"\n[workspace]\n\
         [profile.judge]\ninherits = \"release\"\nopt-level = {level}\npanic = \"unwind\"\nlto = false\n\
         debug-assertions = false\noverflow-checks = {checks}\ndebug = \"{debug}\"\n\
         [dependencies]\n{dependency}\n"
    )
}

/// Cargo for `folder`, with the judge's compiler and none of the settings that could change a verdict.
pub fn invocation(toolchain: &Toolchain, folder: &Path) -> Invocation {
    let variables = std::env::vars_os().map(|(name, _)| name);
    wrappers::turned_off(toolchain.cargo.clone(), folder)
        .args(["--quiet", "--color=never"])
        .without_env(
            variables.filter(|name| name.as_encoded_bytes().starts_with(b"CARGO_PROFILE_")),
        )
        .without_env(["CARGO_BUILD_TARGET"])
        .env("CARGO_ENCODED_RUSTFLAGS", "")
        // Keeps a shim that leads to rustup from choosing another compiler in a dependency's folder.
        .env("RUSTUP_TOOLCHAIN", &toolchain.sysroot)
        .env("RUSTC", &toolchain.rustc.program)
}
