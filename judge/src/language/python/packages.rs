//! `sortedcontainers`, which LeetCode has and a plain Python lacks.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::interpreter::Interpreter;
use crate::build::{BuildContext, Built, COMPILE_LIMIT, Key, NotBuilt, on_path};
use crate::error::Error;

const SORTED_CONTAINERS: &str = "sortedcontainers";
const REQUIREMENT: &str = "sortedcontainers==2.4.0";

/// A folder of the cache that has it, unless the user's Python does.
pub fn sorted_containers(context: &BuildContext, python: &Interpreter) -> Built<Option<PathBuf>> {
    if python.package_folders.iter().any(|folder| folder.join(SORTED_CONTAINERS).is_dir()) {
        return Ok(None);
    }
    // The installer compiles it for one version of Python.
    let key = Key::new(REQUIREMENT).with(python.minor.to_string());
    context.cache.entry(&key, |folder| install(context, python, folder)).map(Some)
}

fn install(context: &BuildContext, python: &Interpreter, folder: &Path) -> Built<()> {
    let mut pip = Command::new(&python.launcher);
    pip.args(["-m", "pip", "install", "--disable-pip-version-check", "--no-input", "--retries=1"]);
    // Neither setting is meant for a folder of the judge's own.
    pip.env("PIP_USER", "0").env("PIP_REQUIRE_VIRTUALENV", "0");
    // The environments that uv makes have no pip.
    let uv = on_path(Path::new("uv")).map(|path| {
        let mut uv = Command::new(path);
        uv.args(["pip", "install", "--compile-bytecode", "--python"]).arg(&python.launcher);
        uv
    });
    let mut complaint = String::new();
    for mut installer in [pip].into_iter().chain(uv) {
        installer.args(["--quiet", "--no-deps", "--target"]).arg(folder).arg(REQUIREMENT);
        installer.current_dir(folder);
        complaint = match context.compile(installer, COMPILE_LIMIT, "") {
            Ok(run) if run.succeeded && folder.join(SORTED_CONTAINERS).is_dir() => return Ok(()),
            Ok(run) => run.stderr.lines().rfind(|line| !line.is_empty()).unwrap_or("").to_owned(),
            Err(NotBuilt::CompileError(_)) => "the installer took too long".into(),
            Err(error) => return Err(error),
        };
    }
    Err(Error::judge(format!(
        "the file uses `{SORTED_CONTAINERS}`, which `{}` lacks and the judge could not install into its cache; that needs pip and, once, the network. Or install it yourself (on Debian and Ubuntu, `apt install python3-sortedcontainers`)\n{complaint}",
        python.launcher.display()
    ))
    .into())
}
