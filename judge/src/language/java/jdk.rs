//! Finds the real JDK behind `JAVA_HOME`, a link or a version manager's shim.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use walkdir::WalkDir;

use crate::build::{
    BuildContext, Built, COMPILE_LIMIT, Compilation, Key, executable, on_path, shared_libraries,
};
use crate::error::{Error, Result};

/// The oldest release that can compile the runtime.
pub const OLDEST: u32 = 17;
/// Folders that hold a JDK in each of theirs. `~` is the user's own.
const COLLECTIONS: [&str; 5] = [
    "~/.sdkman/candidates/java",
    "~/.jdks",
    "~/Library/Java/JavaVirtualMachines",
    "/Library/Java/JavaVirtualMachines",
    "/usr/lib/jvm",
];
/// A JVM may need these of the user's variables to start at all.
const NEEDED_VARIABLES: [&str; 3] = ["LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "SystemRoot"];
/// A tool runs for a second, so the quick compiler and one collector thread serve it best.
const TOOL_FLAGS: [&str; 6] = [
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-J-XX:-UsePerfData",
    "-J-Xmx1g",
    "-J-Xss16m",
    "-J-Duser.language=en",
];

#[derive(Clone)]
pub struct Jdk {
    pub home: PathBuf,
    pub release: u32,
}

impl Jdk {
    /// `JAVA_HOME`, else that of `javac` on the path, else the newest in the usual places.
    /// It must be of this `release` or newer.
    pub fn find(context: &BuildContext, release: u32) -> Result<Self> {
        let refusal = |what: String| Error::judge(format!("{what}; {}", remedy(release)));
        if let Some(home) = env::var_os("JAVA_HOME").filter(|home| !home.is_empty()) {
            let subject = format!("`{}`, which JAVA_HOME names,", home.display());
            return match Self::behind(context, &tool(home.as_ref(), "javac"))? {
                Some(jdk) if jdk.release >= release => Ok(jdk),
                Some(jdk) => Err(refusal(format!("{subject} is JDK {}", jdk.release))),
                None => Err(refusal(format!("{subject} has no `bin/javac` that works"))),
            };
        }
        let Some(javac) = on_path("javac".as_ref()) else {
            return Err(refusal("`javac` was not found".into()));
        };
        let first = Self::behind(context, &javac)?;
        let flaw = match first {
            Some(jdk) if jdk.release >= release => return Ok(jdk),
            Some(jdk) => format!("is of JDK {}", jdk.release),
            None => "does not work".into(),
        };
        let newest = Self::installed().max_by_key(|jdk| jdk.release);
        (newest.filter(|jdk| jdk.release >= release))
            .ok_or_else(|| refusal(format!("`{}` {flaw}", javac.display())))
    }

    fn installed() -> impl Iterator<Item = Self> {
        let folders = COLLECTIONS.iter().filter_map(|folder| match folder.strip_prefix("~/") {
            Some(own) => Some(env::home_dir()?.join(own)),
            None => Some(folder.into()),
        });
        let entries = folders.flat_map(fs::read_dir).flatten().flatten();
        let homes = entries.flat_map(|entry| [entry.path(), entry.path().join("Contents/Home")]);
        homes.filter_map(|home| Self::at(&home))
    }

    /// Only a `javac` that is no link into a JDK has to be started, and asked.
    fn behind(context: &BuildContext, javac: &Path) -> Result<Option<Self>> {
        let real = if javac.is_symlink() { javac.canonicalize().ok() } else { Some(javac.into()) };
        if let Some(jdk) = real.as_ref().and_then(|real| Self::at(real.ancestors().nth(2)?)) {
            return Ok(Some(jdk));
        }
        let settings = context.ask(&format!("javac {javac:?}"), || {
            let mut command = Command::new(javac);
            command.args(["-J-XshowSettings:properties", "-version"]);
            Ok(context.compile(command, COMPILE_LIMIT, "")?.stderr)
        });
        context.cancel.check()?;
        let settings = settings.unwrap_or_default();
        let setting = |name| settings.lines().find_map(|line| line.trim().strip_prefix(name));
        let release = setting("java.specification.version = ").and_then(release_of);
        let found = setting("java.home = ").zip(release);
        Ok(found.map(|(home, release)| Self { home: home.into(), release }))
    }

    fn at(home: &Path) -> Option<Self> {
        let facts = fs::read_to_string(home.join("release")).ok()?;
        let version = facts.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
        let jdk = Self { home: std::path::absolute(home).ok()?, release: release_of(version)? };
        tool(home, "javac").is_file().then_some(jdk)
    }

    /// Changes when the JDK does.
    pub fn key(&self) -> Key {
        Key::new("java").with_stamp(&self.home.join("lib/modules")).with(self.release.to_string())
    }

    pub fn java(&self) -> PathBuf {
        tool(&self.home, "java")
    }

    /// A JVM's whole environment. It decodes paths by the locale.
    pub fn env() -> Vec<(String, String)> {
        let needed = NEEDED_VARIABLES.iter().filter_map(|name| Some((*name, env::var(name).ok()?)));
        let all = needed.chain([("LC_ALL", "C.UTF-8".to_owned())]);
        all.map(|(name, value)| (name.to_owned(), value)).collect()
    }

    /// Runs `javac` or `jar` in `folder`.
    pub fn run(
        &self,
        context: &BuildContext,
        name: &str,
        arguments: &[&str],
        folder: &Path,
    ) -> Built<Compilation> {
        let mut command = Command::new(tool(&self.home, name));
        command.env_clear().envs(Self::env()).current_dir(folder).args(TOOL_FLAGS).args(arguments);
        context.compile(command, COMPILE_LIMIT, &remedy(OLDEST))
    }

    /// What a worker needs of it. Distributions keep its settings in `/etc`, behind links, and
    /// conda keeps its libraries in the folder above it.
    pub fn readable(&self) -> Vec<PathBuf> {
        let own = ["bin", "conf", "lib", "lib/jvm.cfg", "release"].map(|it| self.home.join(it));
        let settings = WalkDir::new(self.home.join("conf")).into_iter().flatten();
        let links = settings.filter(|entry| entry.path_is_symlink()).map(|entry| entry.into_path());
        let loader = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let folders = env::split_paths(&loader).chain(self.home.parent().map(Path::to_owned));
        own.into_iter().chain(links).chain(folders.flat_map(|it| shared_libraries(&it))).collect()
    }
}

pub fn remedy(release: u32) -> String {
    format!(
        "install JDK {release} or newer (from adoptium.net; on Debian and Ubuntu, `apt install default-jdk-headless` may do), or set JAVA_HOME to its folder"
    )
}

fn tool(home: &Path, name: &str) -> PathBuf {
    home.join("bin").join(executable(name))
}

/// 17 for `17.0.2`, and 8 for `1.8.0`.
fn release_of(version: &str) -> Option<u32> {
    let version = version.strip_prefix("1.").unwrap_or(version);
    version.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok()
}
