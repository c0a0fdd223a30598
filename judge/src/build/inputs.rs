//! Cache entries that depend on files which only the compiler can list, such as headers.
//!
//! An entry records what those files held. If they hold something else now, the entry to use is the
//! one whose key adds their present contents, and that one is checked in the same way.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{BuildContext, Built, Key};

const INPUTS_FILE: &str = "inputs.json";
const ABSENT: &str = "absent";
/// Stands for the contents of a file that may have changed while the compiler ran.
const UNKNOWN: &str = "unknown";
/// The coarsest clock of a common file system.
const CLOCK_STEP: Duration = Duration::from_secs(2);

type Contents = BTreeMap<PathBuf, String>;

impl BuildContext {
    /// As `Cache::entry`, where `make` lists the files that it read or would have read if they
    /// existed. Gives the entry and that list.
    pub fn entry_with_inputs(
        &self,
        key: &Key,
        make: impl Fn(&Path) -> Built<Vec<PathBuf>>,
    ) -> Built<(PathBuf, Vec<PathBuf>)> {
        let (mut key, mut before) = (key.clone(), Contents::new());
        loop {
            let mut made = None;
            let entry = self.cache.entry(&key, |folder| {
                let start = SystemTime::now();
                let inputs = made.insert(make(folder)?);
                let recorded = serde_json::to_vec(&as_read(inputs, &before, start));
                // JSON cannot hold a path that is not UTF-8, and such an entry is never reused.
                Ok(self.cache.write(&folder.join(INPUTS_FILE), recorded.unwrap_or_default())?)
            })?;
            if let Some(inputs) = made {
                return Ok((entry, inputs));
            }
            let recorded = fs::read(entry.join(INPUTS_FILE)).unwrap_or_default();
            let Ok(recorded) = serde_json::from_slice::<Contents>(&recorded) else {
                key = key.never_reused();
                continue;
            };
            before = recorded.keys().map(|path| (path.clone(), contents(path))).collect();
            if before == recorded {
                return Ok((entry, recorded.into_keys().collect()));
            }
            key = key.with("changed").with_all(before.values());
        }
    }
}

/// What the files held for a compiler that started at `start`.
fn as_read(inputs: &[PathBuf], before: &Contents, start: SystemTime) -> Contents {
    let read = |path: &PathBuf| {
        let now = contents(path);
        let changed = fs::metadata(path).and_then(|about| about.modified());
        let is_recent = changed.is_ok_and(|changed| changed + CLOCK_STEP > start);
        let is_sure = before.get(path).map_or(!is_recent, |before| *before == now);
        (path.clone(), if is_sure { now } else { UNKNOWN.into() })
    };
    inputs.iter().map(read).collect()
}

fn contents(path: &Path) -> String {
    Key::of_contents(path).unwrap_or_else(|_| ABSENT.into())
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::model::Cancel;

    #[test]
    fn an_edit_during_a_build_is_not_taken_for_what_was_built() {
        let context = BuildContext::open(Cancel::default()).unwrap();
        let (folder, key) = (tempfile::tempdir().unwrap(), Key::new("test").never_reused());
        let (header, builds) = (folder.path().join("header"), Cell::new(0));
        let build = |edit: &str| {
            let built = context.entry_with_inputs(&key, |entry| {
                builds.set(builds.get() + 1);
                fs::copy(&header, entry.join("copy")).unwrap();
                fs::write(&header, edit).unwrap();
                Ok(vec![header.clone()])
            });
            fs::read_to_string(built.unwrap().0.join("copy")).unwrap()
        };
        fs::write(&header, "one").unwrap();
        assert_eq!(["two", "three", "three", "three"].map(build), ["one", "two", "three", "three"]);
        assert_eq!(builds.get(), 3);
    }
}
