//! A submission that is a Cargo crate with a library.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde::Deserialize;

use super::cargo::{self, Project, Target};
use super::fingerprint::Fingerprint;
use super::modules::Modules;
use super::pin::Choice;
use super::rustc::{Library, Unit};
use super::toolchain::IF_ABSENT;
use super::{adapter, debugger};

use crate::build::{
    BuildContext, Built, COMPILE_LIMIT, Key, NotBuilt, Profile, Program, SourceNames,
};
use crate::error::{Error, Result, While};
use crate::language::{Language, Launch, Order, Session, Submission};
use crate::model::Shape;
use crate::os::paths;
use crate::submission::{Outline, SOLUTION};

/// What the driver calls the crate, whatever its own name.
const LIBRARY_NAME: &str = "submission";

pub struct Crate {
    path: PathBuf,
    package: Package,
    lock_file: PathBuf,
    modules: Modules,
    compiler: Choice,
    /// The latest build, which serves every problem that the crate is judged on.
    built: Mutex<Option<(Fingerprint, Library)>>,
}

/// The part of `cargo metadata` that matters here.
#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    workspace_root: PathBuf,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    manifest_path: PathBuf,
    targets: Vec<Target>,
    metadata: serde_json::Value,
}

impl Crate {
    pub fn open(folder: &Path, context: &BuildContext) -> Result<Self> {
        let manifest = folder.join("Cargo.toml");
        let refuse = |message: String| Error::input(message).in_file(&manifest);
        let real_manifest = manifest.canonicalize().map_err(|_| {
            Error::input(
                "this folder has no Cargo.toml; name a crate's folder, or the files in this one",
            )
            .in_file(folder)
        })?;
        let compiler = Choice::for_crate(context, real_manifest.parent().unwrap_or(folder))?;
        let mut command = cargo::command(&compiler.toolchain, folder);
        command.args(["metadata", "--no-deps", "--offline", "--format-version=1"]);
        let answer = context
            .compile(command, COMPILE_LIMIT, IF_ABSENT)
            .and_then(|run| run.or_compile_error());
        let answer = answer.map_err(|failure| {
            compiler
                .excuse(failure)
                .into_error(|why| refuse(format!("Cargo cannot read this:\n{}", why.trim_end())))
        })?;
        let metadata: Metadata = serde_json::from_str(&answer.stdout)
            .map_err(|error| Error::judge(format!("could not read Cargo's metadata: {error}")))?;

        let package = metadata.packages.into_iter().find(|package| {
            package.manifest_path.canonicalize().is_ok_and(|path| path == real_manifest)
        });
        let package = package.ok_or_else(|| {
            refuse("this is a workspace; name the folder of one of its crates".into())
        })?;
        let library = package
            .targets
            .iter()
            .find(|target| target.kind.iter().any(|kind| kind == "lib" || kind == "rlib"));
        let library = library.ok_or_else(|| refuse(format!("the crate has no library; put `pub struct {SOLUTION}` in src/lib.rs, or judge its .rs file")))?;
        let modules = Modules::read(&library.src_path);
        Ok(Self {
            path: folder.join(""),
            package,
            lock_file: metadata.workspace_root.join("Cargo.lock"),
            modules,
            compiler,
            built: Mutex::default(),
        })
    }

    /// Brings the library up to date. It stays so while the returned lock is held.
    fn library(&self, context: &BuildContext, profile: Profile) -> Built<(Library, fs::File)> {
        let toolchain = &self.compiler.toolchain;
        let home = self.package.manifest_path.parent().unwrap_or(&self.path);
        let (folder, lock) = context
            .cache
            .workspace(&toolchain.key.clone().with(format!("{home:?} {profile:?}")))?;
        let project = Project { context, toolchain, folder: &folder, configured_by: home };
        let fingerprint_file = folder.join("fingerprint.json");
        let recorded = Fingerprint::read(&fingerprint_file);
        context.note_read(recorded.sources(&folder));
        let present = recorded.refreshed();
        let mut built = self.built.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, library)) =
            built.as_ref().filter(|(fingerprint, _)| *fingerprint == present)
        {
            return Ok((library.clone(), lock));
        }
        context.cache.write(
            &folder.join("Cargo.lock"),
            fs::read(&self.lock_file).unwrap_or("version = 4".into()),
        )?;

        if present != recorded || recorded.packages.is_empty() {
            project.clean(&recorded.packages)?;
        }
        let dependency = format!(
            "{LIBRARY_NAME} = {{ package = \"{}\", path = {}, default-features = {} }}",
            self.package.name,
            // A JSON string is also a TOML string.
            serde_json::Value::from(home.to_string_lossy()),
            self.package.metadata["judge"]["default-features"] != false,
        );
        let output = project.build(&dependency, profile).map_err(|failure| {
            self.compiler.excuse(match failure {
                NotBuilt::CompileError(diagnostics) => {
                    let shown = paths::for_display(home).join("");
                    NotBuilt::CompileError(
                        diagnostics
                            .trim_end()
                            .replace(&*home.join("").to_string_lossy(), &shown.to_string_lossy()),
                    )
                }
                error => error,
            })
        })?;
        let fingerprint = present.after_building(&output.artifacts, &folder);
        context.note_read(fingerprint.sources(&folder));
        context.cache.write(&fingerprint_file, fingerprint.to_json())?;

        let own = output
            .artifacts
            .iter()
            .filter(|artifact| artifact.manifest_path == self.package.manifest_path)
            .find_map(|artifact| artifact.rlib());
        let rlib = own
            .ok_or_else(|| {
                Error::judge("Cargo built no library for this crate").in_file(&self.path)
            })?
            .clone();
        let library = Library { name: LIBRARY_NAME.into(), rlib, search: output.search() };
        *built = Some((fingerprint, library.clone()));
        Ok((library, lock))
    }

    /// `use` lines that put the entry's type and the node types where a driver looks for them.
    fn imports(&self, entry: &Shape) -> String {
        let (owner, function) = match entry {
            Shape::Function(function) => (SOLUTION, function.name.as_str()),
            Shape::Class(class) => (class.name.as_str(), "new"),
        };
        let nodes = entry.structures().into_iter().map(|structure| structure.type_name);
        nodes
            .chain([owner])
            .map(|name| {
                format!(
                    "use {LIBRARY_NAME}::{};\n",
                    self.modules.public_path(name, owner, function)
                )
            })
            .collect()
    }
}

impl Submission for Crate {
    fn path(&self) -> &Path {
        &self.path
    }

    fn outline(&self) -> &Outline {
        &self.modules.outline
    }

    fn language(&self) -> &'static dyn Language {
        &super::Rust
    }

    fn check(&self, context: &BuildContext) -> Built<()> {
        self.library(context, Profile::Standard).map(drop)
    }

    fn build(&self, context: &BuildContext, order: Order) -> Built<Program> {
        let (library, _lock) = self.library(context, order.profile)?;
        let mut unit = Unit {
            is_optimised: true,
            root: String::new(),
            driver: self.imports(order.entry),
            modules: Vec::new(),
            names: SourceNames::default(),
            profile: order.profile,
            // The library holds the hashes of all that it depends on.
            key: Key::new("crate")
                .with(Key::of_contents(&library.rlib).while_trying("read the crate's library")?),
        };
        let shape = adapter::add_driver(&mut unit, order)?;
        let built = unit.build(context, &self.compiler.toolchain, shape, || Ok(vec![library]));
        let mut program = built.map_err(|failure| {
            let remedy = "make the entry and its types public, or judge its .rs file";
            failure.into_error(|why| {
                Error::input(format!(
                    "the crate compiles, but cannot be called from outside; {remedy}\n{why}"
                ))
                .in_file(&self.path)
            })
        })?;
        program.warnings.extend(self.compiler.warning.clone());
        Ok(program)
    }

    fn debug(&self, context: &BuildContext, session: Session) -> Result<Launch> {
        let home = self.package.manifest_path.parent().unwrap_or(&self.path);
        debugger::native(home, &self.compiler.toolchain, session).launch(context, session)
    }
}
