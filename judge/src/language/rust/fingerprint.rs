//! What a crate's files held when it was last built.
//!
//! Cargo goes by times of change, so it misses an edit that keeps or lowers one, as restoring a
//! backup does. The fingerprint goes by contents.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::cargo::Artifact;
use crate::build::Key;

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint {
    /// The packages that are on this disk, and not from a registry.
    pub packages: Vec<String>,
    sources: BTreeMap<PathBuf, Option<String>>,
    libraries: BTreeMap<PathBuf, Option<String>>,
}

impl Fingerprint {
    /// An empty fingerprint where there is none that can be read.
    pub fn read(path: &Path) -> Self {
        fs::read(path).ok().and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default()
    }

    /// The same files as they are now.
    pub fn refreshed(&self) -> Self {
        let now = |files: &BTreeMap<PathBuf, _>| files.keys().cloned().map(with_contents).collect();
        Self {
            packages: self.packages.clone(),
            sources: now(&self.sources),
            libraries: now(&self.libraries),
        }
    }

    /// The fingerprint of a build that began when the files were as in `self`. A source that was saved
    /// during the build keeps its earlier contents here, and so counts as changed next time.
    pub fn after_building(&self, artifacts: &[Artifact], wrapper: &Path) -> Self {
        let mut fingerprint = Self::default();
        for artifact in artifacts.iter().filter(|artifact| {
            artifact.package_id.starts_with("path+") && !artifact.manifest_path.starts_with(wrapper)
        }) {
            fingerprint.packages.push(artifact.package_id.clone());
            fingerprint.libraries.extend(artifact.rlib().cloned().map(with_contents));
            for source in sources(artifact)
                .into_iter()
                .chain([artifact.manifest_path.clone(), artifact.target.src_path.clone()])
            {
                let earlier =
                    self.sources.get(&source).map(|contents| (source.clone(), contents.clone()));
                fingerprint.sources.extend([earlier.unwrap_or_else(|| with_contents(source))]);
            }
        }
        fingerprint.packages.sort();
        fingerprint.packages.dedup();
        fingerprint
    }

    /// The user's files, without those that build scripts wrote in `wrapper`.
    pub fn sources(&self, wrapper: &Path) -> impl Iterator<Item = PathBuf> {
        self.sources.keys().filter(move |source| !source.starts_with(wrapper)).cloned()
    }

    pub fn to_json(&self) -> String {
        // This fails for a path that is not UTF-8, and an unreadable fingerprint means a full rebuild.
        serde_json::to_string(self).unwrap_or_default()
    }
}

fn with_contents(path: PathBuf) -> (PathBuf, Option<String>) {
    let contents = Key::of_contents(&path).ok();
    (path, contents)
}

/// The files that the compiler read, which its `.d` file lists as rules with nothing after the colon.
fn sources(artifact: &Artifact) -> Vec<PathBuf> {
    let listing = artifact.rlib().and_then(|rlib| {
        let stem = rlib.file_stem()?.to_str()?.strip_prefix("lib")?;
        fs::read_to_string(rlib.with_file_name(format!("{stem}.d"))).ok()
    });
    listing
        .unwrap_or_default()
        .lines()
        .filter_map(|line| line.strip_suffix(':'))
        .map(|path| path.replace("\\ ", " ").into())
        .collect()
}
