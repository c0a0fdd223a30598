//! A submission that is a Cargo crate with a library.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;
use std::{fs, mem};

use serde::Deserialize;

use super::cargo::{self, Artifact, CargoTarget, Project};
use super::modules::Modules;
use super::pin::Choice;
use super::rustc::{Library, Unit};
use super::{adapter, debugger, editor};
use crate::build::{BuildContext, Built, Contents, Key, Profile, Program, SourceNames};
use crate::error::{Error, Result, While};
use crate::language::{Launch, Order, Session, Source, Submission};
use crate::model::Shape;
use crate::os::paths;
use crate::submission::{Outline, SOLUTION};
use crate::text;

pub const CRATE_MANIFEST: &str = "Cargo.toml";
/// In the cache, this lists the packages that are on this disk and not from a registry.
const PACKAGES_FILE: &str = "packages";
/// What the driver calls the crate, whatever its own name.
const LIBRARY_NAME: &str = "submission";

pub struct Crate {
    /// Its path is the crate's folder.
    source: Source,
    package: Package,
    lock_file: PathBuf,
    modules: Modules,
    compiler: Choice,
    /// The latest build, which serves every problem that the crate is judged on.
    built: Mutex<Option<(Contents, Library)>>,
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
    targets: Vec<CargoTarget>,
    metadata: serde_json::Value,
}

/// Whether a folder that has a manifest can be judged as a whole.
pub fn is_library_crate(folder: &Path) -> bool {
    let manifest = text::read(&folder.join(CRATE_MANIFEST), text::MAX_SOURCE_BYTES);
    let has_library = folder.join("src/lib.rs").exists()
        || manifest.is_ok_and(|text| text.lines().any(|line| line.trim().starts_with("[lib]")));
    has_library && editor::has_other_manifest(folder)
}

impl Crate {
    pub fn open(folder: &Path, context: &BuildContext) -> Result<Self> {
        let manifest = folder.join(CRATE_MANIFEST);
        let refuse = |message: String| Error::input(message).in_file(&manifest);
        let real_manifest = manifest.canonicalize().map_err(|_| {
            Error::input(
                "this folder has no Cargo.toml; name a crate's folder, or the files in this one",
            )
            .in_file(folder)
        })?;
        let compiler = Choice::for_crate(context, real_manifest.parent().unwrap_or(folder))?;
        let answer = cargo::invocation(&compiler.toolchain, folder)
            .args(["metadata", "--no-deps", "--offline", "--format-version=1"])
            .run(context, folder)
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
        let mut modules = Modules::read(&library.src_path);
        Ok(Self {
            source: Source::new(folder.join(""), mem::take(&mut modules.code), &super::Rust),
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
        let home = self.package.manifest_path.parent().unwrap_or(self.path());
        let (folder, lock) = context
            .cache
            .workspace(&toolchain.key.clone().with(format!("{home:?} {profile:?}")))?;
        let project = Project { context, toolchain, folder: &folder, configured_by: home };
        let note_read = |contents: &Contents| {
            context.note_read(contents.paths().filter(|path| !path.starts_with(&folder)));
        };
        let (start, recorded) =
            (SystemTime::now(), Contents::recorded_in(&folder).unwrap_or_default());
        note_read(&recorded);
        let present = recorded.refreshed();
        let mut built = self.built.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, library)) = built.as_ref().filter(|(contents, _)| *contents == present) {
            return Ok((library.clone(), lock));
        }
        context.cache.write(
            &folder.join("Cargo.lock"),
            fs::read(&self.lock_file).unwrap_or("version = 4".into()),
        )?;

        // Cargo goes by times of change, so it would miss some edits.
        let packages = fs::read_to_string(folder.join(PACKAGES_FILE)).unwrap_or_default();
        if present != recorded || present == Contents::default() {
            project.clean(&Vec::from_iter(packages.lines()))?;
        }
        let dependency = format!(
            "{LIBRARY_NAME} = {{ package = \"{}\", path = {}, default-features = {} }}",
            self.package.name,
            // A JSON string is also a TOML string.
            serde_json::Value::from(home.to_string_lossy()),
            self.package.metadata["judge"]["default-features"] != false,
        );
        let output = project.build(&dependency, profile).map_err(|failure| {
            let (real, shown) = (home.join(""), paths::for_display(home).join(""));
            let (real, shown) = (real.to_string_lossy(), shown.to_string_lossy());
            self.compiler.excuse(failure.reworded(|it| it.trim_end().replace(&*real, &shown)))
        })?;
        let is_local = |it: &&Artifact| {
            it.package_id.starts_with("path+") && !it.manifest_path.starts_with(&folder)
        };
        let local = || output.artifacts.iter().filter(is_local);
        let packages: String = local().map(|it| format!("{}\n", it.package_id)).collect();
        context.cache.write(&folder.join(PACKAGES_FILE), packages)?;
        let contents = present.as_read(&Vec::from_iter(local().flat_map(Artifact::sources)), start);
        let contents = contents.with(local().filter_map(Artifact::rlib).cloned());
        note_read(&contents);
        contents.record(context, &folder)?;

        let mut own =
            output.artifacts.iter().filter(|it| it.manifest_path == self.package.manifest_path);
        let no_library =
            || Error::judge("Cargo built no library for this crate").in_file(self.path());
        let rlib = own.find_map(Artifact::rlib).ok_or_else(no_library)?.clone();
        let library = Library { name: LIBRARY_NAME, rlib, search: output.search(), offered: None };
        *built = Some((contents, library.clone()));
        Ok((library, lock))
    }

    /// `use` lines that put the entry's type and the node types where a driver looks for them.
    fn imports(&self, entry: &Shape) -> String {
        let (owner, function) = match entry {
            Shape::Function(function) => (SOLUTION, function.name.as_str()),
            Shape::Class(class) => (class.name.as_str(), "new"),
        };
        let nodes = entry.structures().into_iter().map(|structure| structure.type_name);
        let paths =
            nodes.chain([owner]).map(|name| self.modules.public_path(name, owner, function));
        paths.map(|path| format!("use {LIBRARY_NAME}::{path};\n")).collect()
    }
}

impl Submission for Crate {
    fn source(&self) -> &Source {
        &self.source
    }

    fn outline(&self) -> &Outline {
        &self.modules.outline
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
            libraries: vec![library],
        };
        let shape = adapter::add_driver(&mut unit, order)?;
        let built = unit.build(context, &self.compiler.toolchain, shape);
        let mut program = built.map_err(|failure| {
            let remedy = "make the entry and its types public, or judge its .rs file";
            failure.into_error(|why| {
                Error::input(format!(
                    "the crate compiles, but cannot be called from outside; {remedy}\n{why}"
                ))
                .in_file(self.path())
            })
        })?;
        program.warnings.extend(self.compiler.warning.clone());
        Ok(program)
    }

    fn debug(&self, context: &BuildContext, session: Session) -> Result<Launch> {
        let home = self.package.manifest_path.parent().unwrap_or(self.path());
        debugger::native(home, &self.compiler.toolchain, session).launch(context, session)
    }
}
