//! Finds a JDK.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The oldest release that the judge works with.
pub const OLDEST: u32 = 17;

/// The real `bin` folder of the JDK that `JAVA_HOME` or the path leads to, if that is new enough.
pub fn tools() -> Option<PathBuf> {
    let bin = env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin"));
    let mut javac = Command::new(bin.unwrap_or_default().join("javac"));
    let asked = javac.args(["-J-XshowSettings:properties", "-version"]).output().ok()?;
    let settings = String::from_utf8_lossy(&asked.stderr);
    let setting = |name| settings.lines().find_map(|line| line.trim().strip_prefix(name));
    let release: u32 = setting("java.specification.version = ")?.parse().ok()?;
    setting("java.home = ").filter(|_| release >= OLDEST).map(|home| Path::new(home).join("bin"))
}
