//! Finds `rustc` and `cargo`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::build::{BuildContext, COMPILE_LIMIT, Key, executable, on_path};
use crate::error::{Error, Result};

pub const IF_ABSENT: &str =
    "install Rust from https://rustup.rs, or set RUSTC to the compiler's path";

pub struct Toolchain {
    pub rustc: PathBuf,
    pub cargo: PathBuf,
    /// The folder of the standard library.
    pub library_folder: PathBuf,
    /// The standard library as a shared object, which is much quicker to link than the archive.
    pub shared_library: Option<PathBuf>,
    /// Changes when the compiler does.
    pub key: Key,
}

impl Toolchain {
    /// Asking the compiler takes longer than judging an unchanged file, so its answer is cached
    /// for as long as nothing that chooses a compiler changes.
    pub fn find(context: &BuildContext) -> Result<Self> {
        let named = PathBuf::from(
            env::var_os("RUSTC").filter(|name| !name.is_empty()).unwrap_or("rustc".into()),
        );
        let launcher = on_path(&named).ok_or_else(|| {
            Error::judge(format!("`{}` was not found; {IF_ABSENT}", named.display()))
        })?;
        let rustup_home = env::var_os("RUSTUP_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".rustup")));
        let key = Key::new("toolchain")
            .with_stamp(&launcher)
            .with_stamp(&rustup_home.unwrap_or_default().join("settings.toml"))
            .with(env::var_os("RUSTUP_TOOLCHAIN").unwrap_or_default().as_encoded_bytes());

        let mut folders = ask(context, &launcher, &key)?;
        if !folders[1].is_dir() {
            folders = ask(context, &launcher, &key.never_reused())?;
        }
        let [sysroot, library_folder] = folders;
        let own = |tool: &str| {
            Some(sysroot.join("bin").join(executable(tool))).filter(|path| path.is_file())
        };
        // rustup's stand-in for `rustc` costs a tenth of a small compile.
        let size = |path: &Path| fs::metadata(path).ok().map(|about| about.len());
        let is_stand_in = size(&launcher) == size(&launcher.with_file_name(executable("rustup")));
        let rustc = own("rustc").filter(|_| is_stand_in).unwrap_or(launcher);
        let shared_library = fs::read_dir(&library_folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|file| file.path())
            .find(|path| {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                cfg!(target_os = "linux") && name.starts_with("libstd-") && name.ends_with(".so")
            });
        let key = Key::new("rustc").with_stamp(&rustc).with_stamp(&library_folder);
        Ok(Self {
            cargo: own("cargo").unwrap_or("cargo".into()),
            rustc,
            library_folder,
            shared_library,
            key,
        })
    }
}

/// The sysroot, and the folder of the standard library.
fn ask(context: &BuildContext, launcher: &Path, key: &Key) -> Result<[PathBuf; 2]> {
    let broken = |why: String| {
        Error::judge(format!("`{}` does not work; {IF_ABSENT}\n{why}", launcher.display()))
    };
    let entry = context.cache.entry(key, |folder| {
        let mut command = Command::new(launcher);
        command.args(["--print=sysroot", "--print=target-libdir"]).current_dir(folder);
        let answer = context.compile(command, COMPILE_LIMIT, IF_ABSENT)?.or_compile_error()?;
        Ok(context.cache.write(&folder.join("folders"), answer.stdout)?)
    });
    let answer =
        fs::read_to_string(entry.map_err(|failure| failure.into_error(broken))?.join("folders"))
            .unwrap_or_default();
    answer
        .lines()
        .map(PathBuf::from)
        .collect::<Vec<_>>()
        .try_into()
        .map_err(|_| broken(answer.clone()))
}
