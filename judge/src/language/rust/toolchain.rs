//! Finds `rustc` and `cargo`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::build::{BuildContext, Built, COMPILE_LIMIT, Key, NotBuilt, executable, on_path};
use crate::error::{Error, Result};

pub const IF_ABSENT: &str =
    "install Rust from https://rustup.rs, or set RUSTC to the compiler's path";

pub struct Toolchain {
    pub rustc: PathBuf,
    pub cargo: PathBuf,
    pub sysroot: PathBuf,
    /// The folder of the standard library.
    pub library_folder: PathBuf,
    /// The standard library as a shared object, which is much quicker to link than the archive.
    pub shared_library: Option<PathBuf>,
    /// Changes when the compiler does.
    pub key: Key,
}

impl Toolchain {
    /// The compiler that is in force outside any project.
    pub fn find(context: &BuildContext) -> Result<Self> {
        let launcher = launcher()?;
        let find = || -> Built<Self> {
            if let Some(toolchain) = Self::remembered(context, &launcher)? {
                return Ok(toolchain);
            }
            let elsewhere = context.cache.scratch()?;
            Self::read(&launcher, &ask(context, Command::new(&launcher), elsewhere.path())?)
        };
        find().map_err(|failure| {
            failure.into_error(|why| {
                Error::judge(format!("`{}` does not work; {IF_ABSENT}\n{why}", launcher.display()))
            })
        })
    }

    /// The compiler that a toolchain file in or above `folder` chooses. If there is none, the
    /// compile error is rustup's explanation.
    pub fn pinned(context: &BuildContext, folder: &Path) -> Built<Self> {
        let launcher = launcher()?;
        let mut command = Command::new(&launcher);
        // This would override the file, and `cargo run` sets it whether or not the user did.
        command.env_remove("RUSTUP_TOOLCHAIN");
        let mut toolchain = Self::read(&launcher, &ask(context, command, folder)?)?;
        // A shim would choose again in the cache, where the file does not apply.
        toolchain.rustc = own_tool(&toolchain.sysroot, "rustc").unwrap_or(toolchain.rustc);
        Ok(toolchain)
    }

    /// Asking the compiler takes longer than judging an unchanged file, so its answer is cached.
    /// That serves only the compiler itself and rustup: what another shim chooses by is unknown.
    fn remembered(context: &BuildContext, launcher: &Path) -> Built<Option<Self>> {
        let rustup_home = env::var_os("RUSTUP_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".rustup")));
        let real = launcher.canonicalize().unwrap_or_default();
        let key = Key::new("toolchain")
            .with_stamp(launcher)
            .with_stamp(&real)
            .with_stamp(&rustup_home.unwrap_or_default().join("settings.toml"))
            .with(env::var_os("RUSTUP_TOOLCHAIN").unwrap_or_default().as_encoded_bytes());
        let entry = context.cache.entry(&key, |folder| {
            let answer = ask(context, Command::new(launcher), folder)?;
            Ok(context.cache.write(&folder.join("folders"), answer)?)
        })?;
        let answer = fs::read_to_string(entry.join("folders")).unwrap_or_default();
        let Ok(toolchain) = Self::read(launcher, &answer) else { return Ok(None) };
        let own = own_tool(&toolchain.sysroot, "rustc").and_then(|own| own.canonicalize().ok());
        let holds = toolchain.library_folder.is_dir() && (is_rustup(launcher) || own == Some(real));
        Ok(holds.then_some(toolchain))
    }

    /// The toolchain that an answer from [`ask`] describes.
    fn read(launcher: &Path, answer: &str) -> Built<Self> {
        let folders: Vec<PathBuf> = answer.lines().map(PathBuf::from).collect();
        let [sysroot, library_folder] =
            folders.try_into().map_err(|_| NotBuilt::CompileError(answer.into()))?;
        let own = own_tool(&sysroot, "rustc");
        // rustup's stand-in for `rustc` costs a tenth of a small compile.
        let rustc = own.clone().filter(|_| is_rustup(launcher)).unwrap_or(launcher.into());
        let shared_library = fs::read_dir(&library_folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|file| file.path())
            .find(|path| {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                cfg!(target_os = "linux") && name.starts_with("libstd-") && name.ends_with(".so")
            });
        let key = Key::new("rustc")
            .with_stamp(&rustc)
            .with_stamp(&own.unwrap_or_default())
            .with_stamp(&library_folder);
        let cargo = own_tool(&sysroot, "cargo").unwrap_or("cargo".into());
        Ok(Self { rustc, cargo, sysroot, library_folder, shared_library, key })
    }
}

/// The file in or above `folder` that names a toolchain.
pub fn toolchain_file(folder: &Path) -> Option<PathBuf> {
    folder
        .ancestors()
        .flat_map(|folder| ["rust-toolchain", "rust-toolchain.toml"].map(|name| folder.join(name)))
        .find(|file| file.is_file())
}

/// What the user's shell would run as `rustc`.
fn launcher() -> Result<PathBuf> {
    let named = env::var_os("RUSTC").filter(|name| !name.is_empty()).unwrap_or("rustc".into());
    on_path(named.as_ref())
        .ok_or_else(|| Error::judge(format!("`{}` was not found; {IF_ABSENT}", named.display())))
}

fn is_rustup(launcher: &Path) -> bool {
    let size = |path: &Path| fs::metadata(path).ok().map(|about| about.len());
    size(launcher) == size(&launcher.with_file_name(executable("rustup")))
}

fn own_tool(sysroot: &Path, name: &str) -> Option<PathBuf> {
    Some(sysroot.join("bin").join(executable(name))).filter(|path| path.is_file())
}

/// Two lines: the sysroot, and the folder of the standard library.
fn ask(context: &BuildContext, mut rustc: Command, folder: &Path) -> Built<String> {
    rustc.args(["--print=sysroot", "--print=target-libdir"]).current_dir(folder);
    // Nothing is to be installed. Before 1.28, rustup stops only for want of a server.
    rustc.env("RUSTUP_AUTO_INSTALL", "0").env("RUSTUP_DIST_SERVER", "file:///no-downloads");
    Ok(context.compile(rustc, COMPILE_LIMIT, IF_ABSENT)?.or_compile_error()?.stdout)
}
