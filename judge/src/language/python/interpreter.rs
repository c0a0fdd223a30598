//! Finds the real interpreter behind a name, a version manager's shim or a virtual environment.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::build::{BuildContext, Built, COMPILE_LIMIT, Key, NotBuilt, on_path, shared_libraries};
use crate::error::{Error, Result};

/// The minor version of the oldest Python 3 that can run the runtime.
pub const OLDEST: u32 = 9;
/// The newest that is looked for under a name such as `python3.14`.
const NEWEST: u32 = 20;
const PROBE: &str = include_str!("../../../runtime/python/probe.py");
/// An interpreter may need these of the user's variables to start at all.
const NEEDED_VARIABLES: [&str; 4] =
    ["PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "SystemRoot"];

#[derive(Clone)]
pub struct Interpreter {
    /// As the user's shell would start it, inside any virtual environment.
    pub launcher: PathBuf,
    pub path: PathBuf,
    pub minor: u32,
    /// Where the user's packages are installed.
    pub package_folders: Vec<PathBuf>,
    prefix: PathBuf,
    base_prefix: PathBuf,
    standard_library: PathBuf,
}

impl Interpreter {
    /// `PYTHON`, else the first on the path that is Python 3.`minor` or newer.
    pub fn find(context: &BuildContext, minor: u32) -> Result<Self> {
        let refusal = |what: String| Error::judge(format!("{what}; {}", remedy(minor)));
        if let Some(named) = env::var_os("PYTHON").filter(|named| !named.is_empty()) {
            let subject = format!("`{}`, which PYTHON names,", named.display());
            let path = on_path(named.as_ref())
                .ok_or_else(|| refusal(format!("{subject} was not found")))?;
            let found = Self::probe(context, &path, minor)?;
            return found.map_err(|flaw| refusal(format!("{subject} {flaw}")));
        }
        let versioned = (minor..=NEWEST).rev().map(|minor| format!("python3.{minor}"));
        let names = ["python3", "python", "py"].map(String::from).into_iter().chain(versioned);
        let mut first_flaw = None;
        for path in names.filter_map(|name| on_path(name.as_ref())) {
            match Self::probe(context, &path, minor)? {
                Ok(found) => return Ok(found),
                Err(flaw) => first_flaw.get_or_insert(format!("`{}` {flaw}", path.display())),
            };
        }
        Err(refusal(first_flaw.unwrap_or_else(|| "no Python was found".into())))
    }

    /// The interpreter that `path` starts, or why that will not do.
    fn probe(context: &BuildContext, path: &Path, minor: u32) -> Result<Result<Self, String>> {
        let facts = context.ask(&format!("python {path:?}"), || facts(context, path));
        context.cancel.check()?;
        let Ok(facts) = facts else { return Ok(Err("does not work".into())) };
        let mut lines = facts.lines();
        let mut number = || lines.next()?.parse::<u32>().ok();
        let (Some(major), Some(own_minor)) = (number(), number()) else {
            return Ok(Err("is not Python".into()));
        };
        let paths: Vec<PathBuf> = lines.map(PathBuf::from).collect();
        Ok(match &paths[..] {
            [launcher, prefix, base_prefix, standard_library, package_folders @ ..]
                if (major, own_minor) >= (3, minor) =>
            {
                Ok(Self {
                    launcher: launcher.clone(),
                    path: behind(launcher),
                    minor: own_minor,
                    package_folders: package_folders.to_vec(),
                    prefix: prefix.clone(),
                    base_prefix: base_prefix.clone(),
                    standard_library: standard_library.clone(),
                })
            }
            _ => Err(format!("is Python {major}.{own_minor}")),
        })
    }

    /// Changes when the interpreter does.
    pub fn key(&self) -> Key {
        Key::new("python").with_stamp(&self.path).with(self.minor.to_string())
    }

    /// No `site`, which is slow, no new files beside the library, and UTF-8 in any locale.
    pub const FLAGS: [&str; 4] = ["-S", "-B", "-X", "utf8"];

    /// Its whole environment. With a fixed seed, a set of strings has the same order in every run.
    pub fn env() -> Vec<(String, String)> {
        let needed = NEEDED_VARIABLES.iter().filter_map(|name| Some((*name, env::var(name).ok()?)));
        let own = [("PYTHONHASHSEED", "0"), ("MALLOC_ARENA_MAX", "1"), ("OMP_NUM_THREADS", "1")];
        let own = own.map(|(name, value)| (name, value.to_owned()));
        needed.chain(own).map(|(name, value)| (name.to_owned(), value)).collect()
    }

    /// Runs one of the runtime's programs in `folder`.
    pub fn run(&self, context: &BuildContext, arguments: &[&Path], folder: &Path) -> Built<()> {
        let mut command = Command::new(&self.path);
        command.env_clear().envs(Self::env()).current_dir(folder);
        command.args(Self::FLAGS).args(arguments);
        let run = context.compile(command, COMPILE_LIMIT, &remedy(OLDEST))?;
        if run.succeeded {
            return Ok(());
        }
        let (path, remedy) = (self.path.display(), remedy(OLDEST));
        Err(Error::judge(format!("`{path}` failed; {remedy}\n{}", run.stderr.trim_end())).into())
    }

    /// What a worker needs of it. The prefix itself may hold the user's cases.
    pub fn readable(&self) -> Vec<PathBuf> {
        let loader = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let loaded = env::split_paths(&loader).flat_map(|folder| shared_libraries(&folder));
        let own = ["lib", "lib64"].map(|folder| self.base_prefix.join(folder));
        (own.into_iter().chain([self.standard_library.clone(), self.prefix.join("pyvenv.cfg")]))
            .chain(self.package_folders.iter().cloned())
            .chain(loaded)
            .collect()
    }
}

fn remedy(minor: u32) -> String {
    format!(
        "install Python 3.{minor} or newer (from python.org; on Debian and Ubuntu, `apt install python3 python3-pip`), or set PYTHON to its path"
    )
}

/// A virtual environment's interpreter is a link to the real one, except on Windows.
fn behind(launcher: &Path) -> PathBuf {
    let is_link = launcher.is_symlink();
    launcher.canonicalize().ok().filter(|_| is_link).unwrap_or_else(|| launcher.to_owned())
}

/// What `probe.py` prints. A shim takes longer than a whole run, so its answer is kept for as long
/// as nothing changes that could choose another interpreter.
fn facts(context: &BuildContext, path: &Path) -> Built<String> {
    let ask = || {
        let mut command = Command::new(path);
        command.args(["-c", PROBE]).env_remove("PYTHONPATH").env_remove("PYTHONINSPECT");
        let run = context.compile(command, COMPILE_LIMIT, "")?.or_compile_error()?;
        Ok::<_, NotBuilt>(run.stdout)
    };
    let Some(key) = choice(path) else { return ask() };
    let entry = context.cache.entry(&key.with(PROBE), |folder| {
        Ok(context.cache.write(&folder.join("facts"), ask()?)?)
    })?;
    let facts = fs::read_to_string(entry.join("facts")).unwrap_or_default();
    let is_still_there = facts.lines().nth(2).is_none_or(|launcher| Path::new(launcher).exists());
    if is_still_there { Ok(facts) } else { ask() }
}

/// All that decides which interpreter `path` starts, unless that cannot be known.
fn choice(path: &Path) -> Option<Key> {
    let (folder, real) = (path.parent()?, path.canonicalize().ok()?);
    let top = folder.parent().unwrap_or(folder);
    let variables = ["HOME", "PYTHONHOME", "PYTHONNOUSERSITE", "PYTHONUSERBASE"];
    let variable = |name| format!("{:?}", env::var_os(name));
    let key = Key::new("python facts").with_stamp(path).with_stamp(&real);
    let key = key.with_stamp(&top.join("pyvenv.cfg")).with_all(variables.map(variable));
    if folder.ends_with("shims") && top.join("versions").is_dir() {
        let here = env::current_dir().ok()?;
        let local = here.ancestors().map(|folder| folder.join(".python-version"));
        let chosen = local.chain([top.join("version")]).filter_map(|file| fs::read(file).ok());
        let variables = ["PYENV_VERSION", "PYENV_DIR", "PYENV_ROOT", "PATH"].map(variable);
        return Some(key.with_stamp(&top.join("versions")).with_all(variables).with_all(chosen));
    }
    // A script or a launcher decides for itself, and macOS has one as `/usr/bin/python3`.
    let name = real.file_name()?.to_str()?;
    let is_versioned = name.strip_prefix("python3.").is_some_and(|it| it.parse::<u32>().is_ok());
    let is_script = || fs::File::open(&real).and_then(first_two).is_ok_and(|start| start == *b"#!");
    (is_versioned && !is_script()).then_some(key)
}

fn first_two(mut file: fs::File) -> io::Result<[u8; 2]> {
    let mut start = [0; 2];
    file.read_exact(&mut start).map(|()| start)
}
