//! `queens list`: boards as text, written as they are found.

use std::io::{self, BufWriter, Write};

use solution::Board;

/// From this size on boards come too slowly to wait for a buffer to fill.
const UNBUFFERED_FROM: usize = 18;

#[derive(Clone, Copy)]
pub enum Format {
    /// One line a row, with a blank line between boards.
    Grids,
    /// One line that holds an array of boards, each an array of rows.
    Json,
}

pub fn write(
    out: impl Write,
    boards: impl Iterator<Item = Board>,
    format: Format,
) -> io::Result<()> {
    let (opening, separator, closing) = match format {
        Format::Grids => ("", "\n", ""),
        Format::Json => ("[", ",", "]\n"),
    };
    let mut out = BufWriter::new(out);
    out.write_all(opening.as_bytes())?;
    for (index, board) in boards.enumerate() {
        if index > 0 {
            out.write_all(separator.as_bytes())?;
        }
        match format {
            Format::Grids => writeln!(out, "{board}")?,
            Format::Json => write_json(&mut out, &board)?,
        }
        if board.columns().len() >= UNBUFFERED_FROM {
            out.flush()?;
        }
    }
    out.write_all(closing.as_bytes())?;
    out.flush()
}

/// Rows hold only `.` and `Q`, so nothing needs escaping.
fn write_json(out: &mut impl Write, board: &Board) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, row) in board.rows().enumerate() {
        let separator = if index > 0 { "," } else { "" };
        write!(out, "{separator}\"{row}\"")?;
    }
    out.write_all(b"]")
}
