//! Builds on disk, shared by every judge that this user runs.
//!
//! An entry is a folder of files and a seal, which is their hash. It is made elsewhere and renamed
//! into place, so it is whole or absent; and its seal is checked at each use, so damage is mended.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::SystemTime;

use tempfile::TempDir;

use super::eviction::{self, SEAL};
use super::{Built, Key, children};
use crate::error::{Result, While};
use crate::os::{self, CACHE_VARIABLE};

static SHARED: OnceLock<Result<Cache>> = OnceLock::new();

pub struct Cache {
    entries: PathBuf,
    /// This process's own folder, on the same disk as the entries.
    scratch: PathBuf,
    /// Keeps two threads from building the same entry at once.
    turns: Mutex<HashMap<String, Arc<Mutex<()>>>>,
}

impl Cache {
    pub fn shared() -> Result<&'static Self> {
        let opened = SHARED.get_or_init(|| {
            let cache = Self::open(&os::cache_folder()?)?;
            os::remove_at_exit(&cache.scratch);
            Ok(cache)
        });
        opened.as_ref().map_err(Clone::clone)
    }

    fn open(root: &Path) -> Result<Self> {
        let (entries, scratches) = (root.join("builds"), root.join("scratch"));
        let scratch = fs::create_dir_all(&entries)
            .and_then(|()| fs::create_dir_all(&scratches))
            .and_then(|()| TempDir::with_prefix_in("run-", &scratches));
        let scratch = scratch.while_trying(format_args!(
            "use the cache in {} (set {CACHE_VARIABLE} to choose another folder)",
            root.display()
        ))?;
        Ok(Self { entries, scratch: scratch.keep(), turns: Mutex::default() })
    }

    /// An empty folder that lasts until it is dropped.
    pub fn scratch(&self) -> Result<TempDir> {
        fs::create_dir_all(&self.scratch)
            .and_then(|()| TempDir::with_prefix_in("", &self.scratch))
            .while_trying(self.writing())
    }

    /// The folder of the entries, which is in no project of the user's.
    pub fn folder(&self) -> &Path {
        &self.entries
    }

    /// Where the entry for `key` is, or will be.
    pub fn place(&self, key: &Key) -> PathBuf {
        self.entries.join(key.name())
    }

    /// Whether there is a sound entry for `key`.
    pub fn has(&self, key: &Key) -> bool {
        is_sound(&self.place(key), &key.name())
    }

    /// The entry for `key`. If it is absent or damaged, `make` fills a folder that becomes it.
    pub fn entry(&self, key: &Key, make: impl FnOnce(&Path) -> Built<()>) -> Built<PathBuf> {
        let (name, entry) = (key.name(), self.place(key));
        let mut turns = self.turns.lock().unwrap_or_else(PoisonError::into_inner);
        let turn = Arc::clone(turns.entry(name.clone()).or_default());
        drop(turns);
        let _turn = turn.lock().unwrap_or_else(PoisonError::into_inner);
        if is_sound(&entry, &name) {
            // This only tells eviction what is in use.
            let _ = File::options()
                .write(true)
                .open(entry.join(SEAL))
                .and_then(|seal| seal.set_modified(SystemTime::now()));
            return Ok(entry);
        }
        let staged = self.scratch()?;
        make(staged.path())?;
        seal_of(staged.path(), &name)
            .and_then(|seal| fs::write(staged.path().join(SEAL), seal))
            .while_trying(self.writing())?;
        // The rename fails if another judge was quicker, or if a damaged entry is in the way.
        if fs::rename(&staged, &entry).is_err() && !is_sound(&entry, &name) {
            let _ = fs::rename(&entry, self.scratch()?.path().join("damaged"));
            fs::rename(&staged, &entry)
                .or_else(|error| if is_sound(&entry, &name) { Ok(()) } else { Err(error) })
                .while_trying(self.writing())?;
        }
        eviction::after_adding(&self.entries, self.scratches());
        Ok(entry)
    }

    /// A folder that a tool keeps up to date by itself, and a lock on it.
    pub fn workspace(&self, key: &Key) -> Result<(PathBuf, File)> {
        let folder = self.place(key);
        let lock = fs::create_dir_all(&folder)
            .and_then(|()| File::create(folder.join(SEAL)))
            .while_trying(self.writing())?;
        lock.lock().while_trying(self.writing())?;
        Ok((folder, lock))
    }

    /// Writes a file in a folder that came from this cache.
    pub fn write(&self, path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(path, contents))
            .while_trying(self.writing())
    }

    /// Copies a file, or a folder with all that it holds, in the place of whatever is at `to`.
    pub fn copy(&self, from: &Path, to: &Path) -> Result<()> {
        // A program that an editor is still running can be removed, but not written to.
        let _ = fs::remove_file(to).or_else(|_| fs::remove_dir_all(to));
        if !from.is_dir() {
            return fs::copy(from, to).map(drop).while_trying(self.writing());
        }
        fs::create_dir(to).while_trying(self.writing())?;
        let copy =
            |child: &PathBuf| self.copy(child, &to.join(child.file_name().unwrap_or_default()));
        children(from).iter().try_for_each(copy)
    }

    pub fn holds(&self, path: &Path) -> bool {
        path.starts_with(&self.entries) || path.starts_with(self.scratches())
    }

    /// `text`, with each file of the cache under its bare name.
    fn without_paths(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for folder in [&self.entries, &self.scratch] {
            let prefix = format!("{}{MAIN_SEPARATOR}", folder.display());
            let mut parts = text.split(&prefix);
            let mut shortened = parts.next().unwrap_or_default().to_owned();
            for part in parts {
                // The name of an entry, or of a scratch folder.
                let rest = part.trim_start_matches(|next: char| next.is_ascii_alphanumeric());
                shortened += rest.strip_prefix(['/', '\\']).unwrap_or(rest);
            }
            text = shortened;
        }
        text
    }

    /// Where every process has its scratch folder.
    fn scratches(&self) -> &Path {
        self.scratch.parent().unwrap_or(&self.scratch)
    }

    fn writing(&self) -> String {
        format!("write to the cache in {}", self.entries.display())
    }
}

/// `text` as the user should see it: where the cache keeps a file means nothing to them.
pub(super) fn without_cache_paths(text: &str) -> String {
    match SHARED.get() {
        Some(Ok(cache)) if !text.is_empty() => cache.without_paths(text),
        _ => text.to_owned(),
    }
}

fn is_sound(entry: &Path, name: &str) -> bool {
    let Ok(stored) = fs::read_to_string(entry.join(SEAL)) else { return false };
    seal_of(entry, name).is_ok_and(|actual| actual == stored)
}

/// Covers the entry's name too, so that one entry copied over another does not pass for it.
fn seal_of(folder: &Path, name: &str) -> io::Result<String> {
    let mut files: Vec<_> = fs::read_dir(folder)?.collect::<io::Result<_>>()?;
    files.sort_by_key(fs::DirEntry::file_name);
    let mut key = Key::new(name);
    for file in files.iter().filter(|file| file.file_name() != SEAL) {
        let about = file.metadata()?;
        let contents =
            if about.is_file() { Key::of_contents(&file.path())? } else { String::new() };
        key = key.with(format!("{:?} {:?} {contents}", file.file_name(), about.permissions()));
    }
    Ok(key.name())
}
