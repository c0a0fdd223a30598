//! The history on disk: a file with an attempt a line, and a copy of each source beside it.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Attempt;
use crate::error::{Error, Place, Result, While};
use crate::os::{self, paths};
use crate::text;

const FILE: &str = "history.jsonl";
const VERSION: u32 = 1;

pub struct Log {
    folder: PathBuf,
}

/// The attempts that could be read, the oldest first.
#[derive(Default)]
pub struct History {
    pub attempts: Vec<Attempt>,
    /// Why some could not. That stops no command.
    pub trouble: Option<Error>,
}

#[derive(Deserialize, Serialize)]
struct Entry {
    version: u32,
    #[serde(flatten)]
    attempt: Attempt,
}

impl Log {
    pub fn find() -> Result<Self> {
        Ok(Self { folder: os::data_folder()? })
    }

    /// Where the copy of an attempt's source is.
    pub fn source_of(&self, attempt: &Attempt) -> Option<PathBuf> {
        attempt.source.as_ref().map(|source| self.folder.join(source))
    }

    /// The copy is written first, so that no line leads to a missing one.
    pub fn add(&self, mut attempt: Attempt, source: Option<&[u8]>) -> Result<()> {
        if let Some(bytes) = source {
            let name = copy_name(&attempt, bytes);
            let copy = self.folder.join(&name);
            if fs::read(&copy).ok().as_deref() != Some(bytes) {
                text::write_whole(&copy, bytes)?;
            }
            attempt.source = Some(name.into());
        }
        let file = self.folder.join(FILE);
        let line = serde_json::to_string(&Entry { version: VERSION, attempt });
        (line.map_err(io::Error::from).and_then(|line| append(&file, &line)))
            .while_trying(format_args!("write {}", file.display()))
    }
}

impl History {
    pub fn read() -> Self {
        let read = || {
            let file = Log::find()?.folder.join(FILE);
            if !file.exists() {
                return Ok(Self::default());
            }
            let bytes = text::read_bytes(&file, text::MAX_DATA_BYTES)?;
            Ok(Self::parse(&text::decode(bytes).text, &file))
        };
        read().unwrap_or_else(|error| Self { attempts: Vec::new(), trouble: Some(error) })
    }

    pub fn of<'a>(&'a self, problem: &'a str) -> impl Iterator<Item = &'a Attempt> {
        self.attempts.iter().filter(move |attempt| attempt.problem == problem)
    }

    /// The language of the last attempt at `problem`, else of the last attempt at any.
    pub fn language_for<'a>(&'a self, problem: &'a str) -> Option<&'a str> {
        self.of(problem).last().or(self.attempts.last()).map(|attempt| attempt.language.as_str())
    }

    fn parse(text: &str, file: &Path) -> Self {
        let (mut attempts, mut unread) = (Vec::new(), Vec::new());
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            match serde_json::from_str(line) {
                Ok(Entry { version: VERSION, attempt }) => attempts.push(attempt),
                _ => unread.push(number),
            }
        }
        // Histories of two machines may have been joined end to end.
        attempts.sort_by_key(|attempt| attempt.at);
        let trouble = unread.first().map(|&line| {
            let which = match unread.len() - 1 {
                0 => "this line is".into(),
                more => format!("this line and {more} more are"),
            };
            let message = format!("{which} damaged or from a later judge, and left out");
            Error::input(message).at(Place::line(file, line))
        });
        Self { attempts, trouble }
    }
}

/// A name that follows from the bytes, so that a source is kept once however often it is judged.
fn copy_name(attempt: &Attempt, bytes: &[u8]) -> String {
    let digest: String = Sha256::digest(bytes)[..8].iter().map(|it| format!("{it:02x}")).collect();
    format!("sources/{}/{digest}.{}", attempt.problem, paths::extension(attempt.file.as_ref()))
}

fn append(path: &Path, line: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    // Where the file system has no locks, the one write below still keeps lines apart.
    let _ = file.lock();
    // A judge that was killed may have left half a line, which must not spoil this one.
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let start = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{start}{line}\n").as_bytes())
}
