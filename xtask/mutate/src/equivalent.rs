//! A problem's record of the mutants that no legal input can kill.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::Result;

const FILE: &str = "equivalent.txt";

/// The records that no survivor has claimed yet.
pub struct Equivalents {
    file: PathBuf,
    /// Each one's line number, and the mutant's name.
    records: Vec<(usize, String)>,
}

impl Equivalents {
    pub fn read(folder: &Path) -> Result<Self> {
        let file = folder.join(FILE);
        let text = match fs::read_to_string(&file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
            text => text.map_err(|error| format!("{}: {error}", file.display()))?,
        };
        let records = parse(&text).map_err(|line| {
            format!(
                "{}:{line}: give the reason on an indented line below this mutant",
                file.display()
            )
        })?;
        Ok(Self { file, records })
    }

    /// Whether there was a record for this mutant.
    pub fn take(&mut self, name: &str) -> bool {
        let found = self.records.iter().position(|(_, known)| known == name);
        found.map(|at| self.records.remove(at)).is_some()
    }

    pub fn rest(&self) -> impl Iterator<Item = String> {
        self.records.iter().map(|(line, name)| {
            format!(
                "{}:{line}: this mutant is gone, or an input kills it; remove `{name}`",
                self.file.display()
            )
        })
    }
}

/// Names start at the margin, and an indented reason follows one or several. The error is a line's number.
fn parse(text: &str) -> std::result::Result<Vec<(usize, String)>, usize> {
    let (mut records, mut unexplained) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        if line.trim().is_empty() {
            continue;
        }
        if line.starts_with(char::is_whitespace) {
            records.append(&mut unexplained);
        } else {
            unexplained.push((number, line.trim_end().to_owned()));
        }
    }
    unexplained.first().map_or(Ok(records), |(number, _)| Err(*number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mutant_needs_a_reason_and_several_may_share_one() {
        let shared = parse("f: a <= b \r\nf: a == b\r\n    A reason\r\n    in two lines.\r\n");
        assert_eq!(shared, Ok(vec![(1, "f: a <= b".into()), (2, "f: a == b".into())]));
        assert_eq!(parse("f: a <= b\n  A reason.\n\nf: a == b\n \n"), Err(4));
    }
}
