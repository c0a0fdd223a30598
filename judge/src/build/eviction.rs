//! Keeps the cache's size bounded.

use std::fs;
use std::path::Path;
use std::time::Duration;

use walkdir::WalkDir;

/// The file that every entry has. Its time of change is when the entry was last used.
pub const SEAL: &str = "seal";

/// A file beside the entries, whose time of change is when they were last measured.
const LAST_TRIM: &str = "last-trim";
const BETWEEN_TRIMS: Duration = Duration::from_secs(5 * 60);

const MAX_BYTES: u64 = 1 << 30;
/// An entry used this recently may belong to a judge that is still running.
const IN_USE: Duration = Duration::from_secs(10 * 60);
/// Only a power cut leaves scratch folders behind.
const ABANDONED: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// Measuring the cache would slow down every save, so it is done only now and then.
pub fn after_adding(entries: &Path, scratches: &Path) {
    let last_trim = entries.with_file_name(LAST_TRIM);
    if age(&last_trim).is_some_and(|age| age < BETWEEN_TRIMS) {
        return;
    }
    let _ = fs::write(last_trim, "");
    trim(entries, MAX_BYTES);
    for scratch in fs::read_dir(scratches).into_iter().flatten().flatten() {
        if age(&scratch.path()).is_some_and(|age| age > ABANDONED) {
            let _ = fs::remove_dir_all(scratch.path());
        }
    }
}

/// Removes the entries that have gone unused longest. What cannot be removed now is tried later.
fn trim(entries: &Path, max_bytes: u64) {
    let paths = fs::read_dir(entries).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut by_age: Vec<_> =
        paths.map(|path| (age(&path.join(SEAL)).unwrap_or(Duration::MAX), path)).collect();
    by_age.sort();
    let mut total = 0;
    for (age, path) in by_age {
        total += size(&path);
        let is_locked =
            || fs::File::open(path.join(SEAL)).is_ok_and(|seal| seal.try_lock().is_err());
        if total > max_bytes && age > IN_USE && !is_locked() {
            let _ = fs::remove_dir_all(path);
        }
    }
}

fn age(path: &Path) -> Option<Duration> {
    Some(fs::metadata(path).and_then(|about| about.modified()).ok()?.elapsed().unwrap_or_default())
}

fn size(folder: &Path) -> u64 {
    WalkDir::new(folder)
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.metadata().ok())
        .filter(fs::Metadata::is_file)
        .map(|about| about.len())
        .sum()
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn the_longest_unused_go_first_and_those_in_use_stay() {
        let folder = tempfile::tempdir().unwrap();
        for (name, minutes) in [("running", 1), ("recent", 20), ("old", 30)] {
            fs::create_dir(folder.path().join(name)).unwrap();
            let seal = fs::File::create(folder.path().join(name).join(SEAL)).unwrap();
            seal.set_len(100).unwrap();
            seal.set_modified(SystemTime::now() - Duration::from_secs(60 * minutes)).unwrap();
        }
        let left = || ["running", "recent", "old"].map(|name| folder.path().join(name).exists());
        trim(folder.path(), 250);
        assert_eq!(left(), [true, true, false]);
        trim(folder.path(), 0);
        assert_eq!(left(), [true, false, false]);
    }

    #[test]
    fn the_cache_is_measured_again_only_after_a_while() {
        let cache = tempfile::tempdir().unwrap();
        let [entries, scratches] = ["builds", "scratch"].map(|name| cache.path().join(name));
        let backdate = |file: fs::File, age| file.set_modified(SystemTime::now() - age).unwrap();
        let huge_entry_stays = || {
            fs::create_dir_all(entries.join("huge")).unwrap();
            let seal = fs::File::create(entries.join("huge").join(SEAL)).unwrap();
            seal.set_len(MAX_BYTES + 1).unwrap();
            backdate(seal, 2 * IN_USE);
            after_adding(&entries, &scratches);
            entries.join("huge").exists()
        };
        assert_eq!([huge_entry_stays(), huge_entry_stays()], [false, true]);
        backdate(fs::File::create(cache.path().join(LAST_TRIM)).unwrap(), 2 * BETWEEN_TRIMS);
        assert!(!huge_entry_stays());
    }
}
