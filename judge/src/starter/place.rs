//! Where a starter goes: the working folder, unless it would do harm there.

use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

use crate::error::{Result, While};
use crate::language::rust::editor::{self, MANIFEST};
use crate::model::paths;
use crate::problem::{Catalog, Problem};

const OWN_FOLDER: &str = "starters";
/// Cargo builds, or may be told to build, any file in these.
const CARGO_FOLDERS: [&str; 4] = ["src", "tests", "benches", "examples"];
/// Past this many folders, the search for crates gives up and assumes one.
const MAX_SEARCHED: usize = 10_000;

pub struct Home {
    /// Empty for the working folder.
    pub folder: PathBuf,
    /// Why it is not the working folder.
    pub reason: Option<&'static str>,
}

pub fn choose(problem: &Problem, file_name: &str) -> Result<Home> {
    let here = env::current_dir().while_trying("find the working folder")?;
    let projects: Vec<&Path> =
        here.ancestors().filter(|folder| editor::has_other_manifest(folder)).collect();
    let is_built = projects.first().is_some_and(|project| {
        *project == here || CARGO_FOLDERS.iter().any(|name| here.starts_with(project.join(name)))
    });
    let is_solution =
        |path: &PathBuf| path.canonicalize().ok() == here.join(file_name).canonicalize().ok();
    let cases = Catalog::nearest_folder().filter(|cases| here.starts_with(cases));
    let top = projects.iter().find(|project| is_workspace(project)).or(projects.first()).copied();
    let (top, reason) = match (cases.as_deref().and_then(Path::parent), top) {
        (Some(above), _) => (above, "this folder holds cases"),
        (_, Some(top)) if is_built => (top, "this folder belongs to a Cargo project"),
        (_, Some(top)) if problem.settings.solutions.iter().any(is_solution) => {
            (top, "this folder holds the problem's solution")
        }
        _ if !here.join(MANIFEST).exists() && may_hold_crates(&here) => {
            (top.unwrap_or(&here), "a Cargo.toml here could disturb the crates below")
        }
        _ => return Ok(Home { folder: PathBuf::new(), reason: None }),
    };
    Ok(Home { folder: paths::for_display(&top.join(OWN_FOLDER)), reason: Some(reason) })
}

/// Cargo refuses to build a crate that lies under a workspace which does not list it.
fn may_hold_crates(folder: &Path) -> bool {
    let walk = WalkDir::new(folder).min_depth(1).into_iter();
    let folders =
        walk.filter_entry(|entry| entry.file_type().is_dir() && entry.file_name() != ".git");
    let mut folders = folders.flatten().enumerate();
    folders.any(|(seen, below)| seen == MAX_SEARCHED || editor::has_other_manifest(below.path()))
}

fn is_workspace(project: &Path) -> bool {
    fs::read_to_string(project.join(MANIFEST))
        .is_ok_and(|manifest| manifest.lines().any(|line| line.starts_with("[workspace")))
}
