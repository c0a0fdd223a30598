//! Where each system keeps a user's caches and data.

use std::env;
use std::path::PathBuf;

use crate::error::{Error, Result, While};

pub const CACHE_VARIABLE: &str = "JUDGE_CACHE_DIR";
pub const DATA_VARIABLE: &str = "JUDGE_DATA_DIR";

/// For what can be made again.
pub fn cache_folder() -> Result<PathBuf> {
    let usual = match env::consts::OS {
        "windows" => variable("LOCALAPPDATA"),
        "macos" => variable("XDG_CACHE_HOME").or_else(|| in_home("Library/Caches")),
        _ => variable("XDG_CACHE_HOME").or_else(|| in_home(".cache")),
    };
    chosen(CACHE_VARIABLE, usual, "builds")
}

/// For what cannot.
pub fn data_folder() -> Result<PathBuf> {
    let usual = match env::consts::OS {
        "windows" => variable("APPDATA"),
        "macos" => variable("XDG_DATA_HOME").or_else(|| in_home("Library/Application Support")),
        _ => variable("XDG_DATA_HOME").or_else(|| in_home(".local/share")),
    };
    chosen(DATA_VARIABLE, usual, "the history")
}

fn chosen(name: &str, usual: Option<PathBuf>, contents: &str) -> Result<PathBuf> {
    let folder = variable(name).or_else(|| Some(usual?.join("judge"))).ok_or_else(|| {
        Error::judge(format!("there is no home folder to keep {contents} in; set {name}"))
    })?;
    std::path::absolute(folder).while_trying(format_args!("find the folder for {contents}"))
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn in_home(folder: &str) -> Option<PathBuf> {
    Some(env::home_dir()?.join(folder))
}
