//! Text that the user hands over, in a file, in a pipe or on standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::report::{Prompt, Report};
use crate::text;

/// What errors call standard input.
pub const STANDARD_INPUT: &str = "<stdin>";

pub struct Pasted {
    /// What errors call it.
    pub origin: PathBuf,
    pub text: String,
}

impl Pasted {
    /// Reads standard input where the path is `-`. `what` is asked for at a terminal.
    pub fn read(path: &Path, what: &str, report: &mut Report) -> Result<Self> {
        if path != "-" {
            // What is not a file or a folder is a stream, such as the shell's `<(...)`.
            if path.exists() && !path.is_file() && !path.is_dir() {
                let stream = File::open(path).map_err(|error| unreadable(path, &error))?;
                return Self::read_stream(stream, path);
            }
            let text = text::read(path, text::MAX_DATA_BYTES)?;
            return Ok(Self { origin: path.to_owned(), text });
        }
        if io::stdin().is_terminal() {
            report.show(&Prompt(what));
        }
        Self::read_stream(io::stdin(), Path::new(STANDARD_INPUT))
    }

    fn read_stream(stream: impl Read, origin: &Path) -> Result<Self> {
        let (mut limited, mut bytes) = (stream.take(text::MAX_DATA_BYTES + 1), Vec::new());
        limited.read_to_end(&mut bytes).map_err(|error| unreadable(origin, &error))?;
        if limited.limit() == 0 {
            let most = text::MAX_DATA_BYTES >> 20;
            let message = format!("the text is over the limit of {most} MiB; make it smaller");
            return Err(Error::input(message).in_file(origin));
        }
        Ok(Self { text: text::decode(bytes).exactly(origin)?, origin: origin.to_owned() })
    }
}

fn unreadable(origin: &Path, error: &io::Error) -> Error {
    Error::input(format!("this cannot be read ({error}); name a file instead")).in_file(origin)
}
