//! The paths that `problem.json` gives, which lead from that file.

use std::path::PathBuf;

use super::document::Document;
use crate::error::Result;

/// The path that `part` gives, relative to the document.
pub(super) fn path(document: &Document, part: &str, key: &str) -> Result<PathBuf> {
    match document.setting::<String>(part, key, "a path in a string")? {
        written if written.is_empty() => Err(document.unwanted(part, key, "a path")),
        written => Ok(beside(document, part, &written)),
    }
}

/// The path that is `written` in the file that holds `part`.
pub(super) fn beside(document: &Document, part: &str, written: &str) -> PathBuf {
    document.owner(part).path.with_file_name(written.replace('\\', "/"))
}

pub(super) fn existing_path(document: &Document, part: &str, key: &str) -> Result<PathBuf> {
    Some(path(document, part, key)?)
        .filter(|path| !document.is_on_disk || path.exists())
        .ok_or_else(|| {
            document.error(
                part,
                format!(
                    "`{key}` names {part}, which does not exist; paths are relative to this file"
                ),
            )
        })
}
