//! Reads the list of headers that a compiler writes for `make`.

use std::fs;
use std::path::{Path, PathBuf};

const FILE: &str = "dependencies";
/// Has the compiler list every file that it reads. With `-MMD` it would leave out those that it
/// finds through `-isystem` or `CPLUS_INCLUDE_PATH`.
pub const FLAGS: [&str; 5] = ["-MD", "-MT", "all", "-MF", FILE];
/// Lists them without compiling, the missing ones too.
pub const LIST_ONLY: [&str; 6] = ["-M", "-MG", "-MT", "all", "-MF", FILE];

/// The list that a compiler left in `folder`.
pub fn listed_in(folder: &Path) -> Option<Vec<PathBuf>> {
    Some(parse(&String::from_utf8_lossy(&fs::read(folder.join(FILE)).ok()?)))
}

fn parse(rule: &str) -> Vec<PathBuf> {
    let mut words = vec![String::new()];
    let mut rest = rule.split_once(':').unwrap_or_default().1.chars().peekable();
    while let Some(mut next) = rest.next() {
        let escaped = match next {
            '\\' => rest.next_if(|next| matches!(next, ' ' | '#' | ':' | '\r' | '\n')),
            '$' => rest.next_if_eq(&'$'),
            _ => None,
        };
        next = escaped.unwrap_or(next);
        if matches!(next, '\r' | '\n') || (next == ' ' && escaped.is_none()) {
            words.push(String::new());
        } else if let Some(word) = words.last_mut() {
            word.push(next);
        }
    }
    words.into_iter().filter(|word| !word.is_empty()).map(PathBuf::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_undone() {
        let paths = parse("all: a.h /my\\ files/\\#$$é.h \\\r\n C:\\b\\c.h\n");
        assert_eq!(paths, ["a.h", "/my files/#$é.h", "C:\\b\\c.h"].map(PathBuf::from));
    }
}
