//! Writes the user's files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::error::{Error, Result, While};
use crate::os::paths;

/// Writes `path`, replacing what is there and keeping its mode. A read-only file is refused.
pub fn write_whole(path: &Path, text: impl AsRef<[u8]>) -> Result<()> {
    let text = text.as_ref();
    // A rename would replace a link or a device such as `/dev/stdout`, not write to it.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let written = match fs::metadata(&target) {
        Ok(about) if !about.is_file() => fs::write(&target, text),
        Ok(about) if about.permissions().readonly() => {
            let message =
                "the file is read-only, and has to change; make it writable and try again";
            return Err(Error::input(message).in_file(path));
        }
        old => stage(&target, text).and_then(|staged| {
            if let Ok(old) = old {
                // Some file systems have no modes, and refuse this.
                let _ = staged.as_file().set_permissions(old.permissions());
            }
            Ok(staged.persist(&target).map(drop)?)
        }),
    };
    written.while_trying(writing(path))
}

/// Writes `path` unless it exists, and says whether it did.
pub fn write_new(path: &Path, text: &str) -> Result<bool> {
    match stage(path, text.as_bytes()).while_trying(writing(path))?.persist_noclobber(path) {
        Err(refused) if refused.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        persisted => persisted.map(|_| true).map_err(io::Error::from).while_trying(writing(path)),
    }
}

/// A hidden file beside `path` that holds `text`.
fn stage(path: &Path, text: &[u8]) -> io::Result<NamedTempFile> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // `tempfile`'s own way to create it would make it private to this user.
    let mut staged = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    staged.as_file_mut().write_all(text)?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

fn writing(path: &Path) -> String {
    format!("write {}", paths::for_display(path).display())
}
