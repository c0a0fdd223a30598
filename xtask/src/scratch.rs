//! A temporary folder. `tempfile` would be this crate's only dependency, and every task waits
//! for this crate to build.

use std::path::{Path, PathBuf};
use std::{env, fs, process};

use crate::Result;

pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new(purpose: &str) -> Result<Self> {
        let folder = env::temp_dir().join(format!("judge-{purpose}-{}", process::id()));
        fs::create_dir(&folder)?;
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Writes a file and the folders above it, and gives its path.
    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        fs::write(&path, contents)?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
