//! Finds `rustc` and `cargo`.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use crate::build::{
    BuildContext, Built, Invocation, Key, NotBuilt, Tool, children, executable, on_path,
};
use crate::error::Result;

pub struct Toolchain {
    /// What the user's shell would run as `rustc`.
    launcher: Invocation,
    pub rustc: Invocation,
    pub cargo: Invocation,
    pub sysroot: PathBuf,
    /// The folder of the standard library.
    pub library_folder: PathBuf,
    /// The standard library as a shared object, which is much quicker to link than the archive.
    pub shared_library: Option<PathBuf>,
    /// It changes when the compiler does.
    pub key: Key,
}

impl Tool for Toolchain {
    const NAME: &str = "`rustc`";
    const SERIES: &str = "Rust 1.";
    const OLDEST: u32 = 91;
    const VARIABLE: &str = "RUSTC";

    fn remedy(minor: u32) -> String {
        format!(
            "install Rust 1.{minor} or newer (from https://rustup.rs, or with `rustup update`), or set RUSTC to the compiler's path; generated cases and checkers need it, whatever your language"
        )
    }

    fn candidates() -> impl Iterator<Item = PathBuf> {
        on_path("rustc").into_iter()
    }

    /// The compiler that is in force outside any project.
    fn probe(context: &BuildContext, launcher: Invocation) -> Built<Self> {
        let (elsewhere, choice) = (context.cache.folder(), choice(&launcher.program));
        let read = |answer: &str| Self::read(&launcher, answer);
        context.recall(&question(&launcher), elsewhere, choice, read)
    }

    /// It is not asked, since an older compiler is refused when it fails on the runtime.
    fn version(&self) -> u32 {
        Self::OLDEST
    }
}

impl Toolchain {
    pub fn in_use(context: &BuildContext) -> Result<Self> {
        Self::find(context, Self::OLDEST)
    }

    /// The compiler that a toolchain file in or above `folder` chooses. If there is none, the
    /// compile error is rustup's explanation.
    pub fn pinned(&self, context: &BuildContext, folder: &Path) -> Built<Self> {
        // This would override the file, and `cargo run` sets it whether or not the user did.
        let question = question(&self.launcher).without_env(["RUSTUP_TOOLCHAIN"]);
        let answer = question.run(context, folder)?.or_compile_error()?.stdout;
        let mut toolchain = Self::read(&self.launcher, &answer)?;
        // A shim would choose again in the cache, where the file does not apply.
        if let Some(own) = own_tool(&toolchain.sysroot, "rustc") {
            toolchain.rustc.program = own;
        }
        Ok(toolchain)
    }

    /// The toolchain that an answer to [`question`] describes.
    fn read(launcher: &Invocation, answer: &str) -> Built<Self> {
        let folders: Vec<PathBuf> = answer.lines().map(PathBuf::from).collect();
        let folders = <[_; 2]>::try_from(folders).ok().filter(|[_, library]| library.is_dir());
        let [sysroot, library_folder] =
            folders.ok_or_else(|| NotBuilt::CompileError(format!("does not work\n{answer}")))?;
        let (own, mut rustc) = (own_tool(&sysroot, "rustc"), launcher.clone());
        // rustup's stand-in for `rustc` costs a tenth of a small compile.
        if let Some(own) = own.clone().filter(|_| is_rustup(&launcher.program)) {
            rustc.program = own;
        }
        let shared_library = children(&library_folder).into_iter().find(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            cfg!(target_os = "linux") && name.starts_with("libstd-") && name.ends_with(".so")
        });
        let key = Key::new("rustc").with_stamp(&rustc.program).with_stamp(&own.unwrap_or_default());
        let key = key.with_stamp(&library_folder);
        let cargo = own_tool(&sysroot, "cargo").unwrap_or("cargo".into());
        let cargo = Invocation::new(cargo, Self::remedy(Self::OLDEST));
        Ok(Self {
            launcher: launcher.clone(),
            rustc,
            cargo,
            sysroot,
            library_folder,
            shared_library,
            key,
        })
    }
}

/// The file in or above `folder` that names a toolchain.
pub fn toolchain_file(folder: &Path) -> Option<PathBuf> {
    folder
        .ancestors()
        .flat_map(|folder| ["rust-toolchain", "rust-toolchain.toml"].map(|name| folder.join(name)))
        .find(|file| file.is_file())
}

/// All that decides which compiler `launcher` starts. That is known only of rustup and of the
/// compiler itself.
fn choice(launcher: &Path) -> Option<Key> {
    let real = launcher.canonicalize().ok()?;
    let is_compiler = real.ends_with(Path::new("bin").join(executable("rustc")))
        && real.ancestors().nth(2)?.join("lib/rustlib").is_dir();
    let home = env::var_os("RUSTUP_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".rustup"))).unwrap_or_default();
    let key = Key::new("rustc").with_stamp(&real).with_stamp(&home.join("settings.toml"));
    (is_compiler || is_rustup(launcher)).then(|| key.with_variables(&["RUSTUP_TOOLCHAIN"]))
}

fn is_rustup(launcher: &Path) -> bool {
    let size = |path: &Path| fs::metadata(path).ok().map(|about| about.len());
    size(launcher) == size(&launcher.with_file_name(executable("rustup")))
}

fn own_tool(sysroot: &Path, name: &str) -> Option<PathBuf> {
    Some(sysroot.join("bin").join(executable(name))).filter(|path| path.is_file())
}

/// Its answer is two lines: the sysroot, and the folder of the standard library.
fn question(rustc: &Invocation) -> Invocation {
    let rustc = rustc.clone().args(["--print=sysroot", "--print=target-libdir"]);
    // Nothing is to be installed. Before 1.28, rustup stops only for want of a server.
    rustc.env("RUSTUP_AUTO_INSTALL", "0").env("RUSTUP_DIST_SERVER", "file:///no-downloads")
}

#[test]
fn the_oldest_compiler_is_the_one_that_the_package_states() {
    assert_eq!(format!("1.{}", Toolchain::OLDEST), env!("CARGO_PKG_RUST_VERSION"));
}
