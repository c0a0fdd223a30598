//! Where Java's literals and comments are.

use crate::text::{self, Span, Syntax};

pub const SYNTAX: Syntax = Syntax { special, ..Syntax::C_LIKE };

const TEXT_BLOCK: &[u8] = b"\"\"\"";

fn special(_: &str, rest: &str) -> Option<(Span, usize)> {
    let bytes = rest.as_bytes();
    if !bytes.starts_with(TEXT_BLOCK) {
        return text::c_like(rest);
    }
    let mut at = TEXT_BLOCK.len();
    while at < bytes.len() && !bytes[at..].starts_with(TEXT_BLOCK) {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some((Span::Literal, bytes.len().min(at + TEXT_BLOCK.len())))
}
