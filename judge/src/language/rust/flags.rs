//! Flags of the compiler that hold a path.

use std::ffi::OsString;
use std::path::Path;

pub fn joined(prefix: &str, path: &Path) -> OsString {
    let mut flag = OsString::from(prefix);
    flag.push(path);
    flag
}
