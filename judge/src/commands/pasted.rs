//! Text that the user hands over, in a file or on standard input.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use crate::error::{Error, Result, While};
use crate::report::{Line, Report, Tone};
use crate::text;

pub struct Pasted {
    /// What errors call it.
    pub origin: PathBuf,
    pub text: String,
}

impl Pasted {
    /// Reads standard input where the path is `-`. `what` is asked for at a terminal.
    pub fn read(path: &Path, what: &str, report: &mut Report) -> Result<Self> {
        if path != "-" {
            let text = text::read(path, text::MAX_DATA_BYTES)?;
            return Ok(Self { origin: path.to_owned(), text });
        }
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            let prompt = format!("Paste {what}, then press {end} on an empty line.");
            report.say(&[Line::new(Tone::Dim, prompt)]);
        }
        let (origin, mut bytes) = (PathBuf::from("<stdin>"), Vec::new());
        let mut limited = io::stdin().take(text::MAX_DATA_BYTES + 1);
        limited.read_to_end(&mut bytes).while_trying("read standard input")?;
        if limited.limit() == 0 {
            let most = text::MAX_DATA_BYTES >> 20;
            let message = format!("the text is over the limit of {most} MiB; make it smaller");
            return Err(Error::input(message).in_file(&origin));
        }
        Ok(Self { text: text::decode(bytes).exactly(&origin)?, origin })
    }
}
