//! `cargo xtask install-check`: an installed judge needs neither the checkout nor the network.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::Result;
use crate::cargo::{cargo, root, succeed, target_folder};
use crate::scratch::Scratch;

const TWO_SUM: &str = "
impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut pairs = (0..nums.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
        let (i, j) = pairs.find(|&(i, j)| nums[i] + nums[j] == target).unwrap();
        vec![i as i32, j as i32]
    }
}";

/// Installs the committed state in two ways, and removes what it was installed from. Each judge
/// then starts and solves a built-in problem in an empty folder, and judges one of the user's.
pub fn run() -> Result {
    let scratch = Scratch::new("install")?;
    let sources = scratch.path().join("sources");
    let clone_name = format!("judge-install-check-{}", std::process::id());
    let clone = sources.join(&clone_name);
    succeed(Command::new("git").args(["clone", "--quiet"]).arg(root()).arg(&clone))?;

    let url = format!("file://{}", clone.display().to_string().replace('\\', "/"));
    let from_git = install(&scratch, "from-git", &["--git", &url, "judge"])?;

    succeed(
        cargo(&["package", "--quiet", "--package=judge", "--no-verify", "--target-dir"])
            .arg(&sources)
            .current_dir(&clone),
    )?;
    let name = format!("judge-{}", env!("CARGO_PKG_VERSION"));
    succeed(
        Command::new("tar").args(["-xzf", &format!("package/{name}.crate")]).current_dir(&sources),
    )?;
    let from_crate =
        install(&scratch, "from-crate", &["--path", &sources.join(name).to_string_lossy()])?;

    fs::remove_dir_all(&sources)?;
    remove_git_copies(&clone_name)?;
    for (judge, name) in [(from_git, "git-user"), (from_crate, "crate-user")] {
        let home = scratch.path().join(name);
        fs::create_dir_all(home.join("practice"))?;
        let write =
            |path: &str, text: &str| scratch.write(&format!("{name}/practice/{path}"), text);
        expect(&judge, &home, &["new", "two-sum"], 0)?;
        expect(&judge, &home, &["two_sum.rs"], 1)?;
        write("two_sum.rs", TWO_SUM)?;
        expect(&judge, &home, &["two_sum.rs"], 0)?;

        write("cases/twice/one.json", r#"{"input": [2], "expected": 4}"#)?;
        for (factor, code) in [(2, 0), (3, 1)] {
            let source =
                format!("impl Solution {{ pub fn twice(n: i32) -> i32 {{ n * {factor} }} }}");
            write("twice.rs", &source)?;
            expect(&judge, &home, &["twice.rs"], code)?;
        }
    }
    println!("both installed judges work");
    Ok(())
}

/// Runs an installed judge for a user whose folders are all under `home`.
fn expect(judge: &Path, home: &Path, arguments: &[&str], code: i32) -> Result {
    let mut command = offline(judge);
    command
        .args(arguments)
        .current_dir(home.join("practice"))
        .env("JUDGE_CACHE_DIR", home.join("cache"))
        .env("JUDGE_DATA_DIR", home.join("data"));
    if command.status()?.code() != Some(code) {
        let call = format!("{} {}", judge.display(), arguments.join(" "));
        return Err(format!("`{call}` did not exit with {code}").into());
    }
    Ok(())
}

fn install(scratch: &Scratch, name: &str, source: &[&str]) -> Result<PathBuf> {
    let prefix = scratch.path().join(name);
    let mut install = cargo(&["install", "--quiet", "--locked", "--debug", "--target-dir"]);
    succeed(
        install
            .arg(target_folder()?.join("install-check"))
            .arg("--root")
            .arg(&prefix)
            .args(source)
            .current_dir(scratch.path()),
    )?;
    Ok(prefix.join("bin").join("judge"))
}

/// Removes the copies that Cargo keeps of a repository that it has installed from.
fn remove_git_copies(repository: &str) -> Result {
    let home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")));
    let git = home.ok_or("Cargo's home is unknown")?.join("git");
    for copy in fs::read_dir(git.join("checkouts"))?.chain(fs::read_dir(git.join("db"))?) {
        let copy = copy?;
        if copy.file_name().to_string_lossy().starts_with(&format!("{repository}-")) {
            fs::remove_dir_all(copy.path())?;
        }
    }
    Ok(())
}

/// The judge with no network at all, where the system can take it away.
fn offline(judge: &Path) -> Command {
    let isolated = || {
        let mut unshare = Command::new("unshare");
        unshare.args(["--user", "--map-root-user", "--net"]);
        unshare
    };
    if isolated().arg("true").output().is_ok_and(|output| output.status.success()) {
        let mut command = isolated();
        command.arg(judge);
        return command;
    }
    eprintln!("note: the network cannot be taken away here, so Cargo is only told to stay offline");
    let mut command = Command::new(judge);
    command.env("CARGO_NET_OFFLINE", "true");
    command
}
