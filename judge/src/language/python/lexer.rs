//! Python's strings and comments.

use crate::text::{Span, Syntax};

pub const SYNTAX: Syntax = Syntax { openers: b"\"'#", special: |_, rest| special(rest) };

fn special(rest: &str) -> Option<(Span, usize)> {
    let quote = match rest.as_bytes() {
        [b'#', ..] => return Some((Span::Comment, rest.find('\n').unwrap_or(rest.len()))),
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => &rest.as_bytes()[..3],
        [b'"' | b'\'', ..] => &rest.as_bytes()[..1],
        _ => return None,
    };
    let mut at = quote.len();
    // A backslash keeps a quote from closing even a raw string.
    while let Some(ahead @ [next, ..]) = rest.as_bytes().get(at..) {
        match next {
            _ if ahead.starts_with(quote) => return Some((Span::Literal, at + quote.len())),
            b'\n' if quote.len() == 1 => return Some((Span::Literal, at)),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
    Some((Span::Literal, rest.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_is_what_lies_outside_strings_and_comments() {
        for (text, code) in [
            ("a = '#' # it's\nb", "a =  \nb"),
            ("a '''x\n'\\''' y''' b \"\" c", "a  b  c"),
            ("a 'never closed\nb", "a \nb"),
            ("a \"\\é\" b '\\", "a  b "),
        ] {
            let spans = SYNTAX.spans(text).filter(|(span, ..)| *span == Span::Code);
            assert_eq!(spans.map(|(.., part)| part).collect::<String>(), code);
        }
    }
}
