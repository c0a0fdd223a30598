//! Tells code from literals and comments, in Rust, C++ and JSON alike.

use std::iter;

/// What a stretch of text is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Span {
    Code,
    /// A string or a character, with its quotes.
    Literal,
    Comment,
}

/// Splits `text` into stretches, each with its offset.
pub fn spans(text: &str) -> impl Iterator<Item = (Span, usize, &str)> {
    let mut start = 0;
    iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let (span, len) = special(&text[..start], rest).unwrap_or_else(|| {
            let next = rest.bytes().skip(1).position(|byte| matches!(byte, b'"' | b'\'' | b'/'));
            (Span::Code, next.map_or(rest.len(), |next| next + 1))
        });
        start += len;
        Some((span, start - len, &rest[..len]))
    })
}

/// The literal or comment at the start of `rest`, if any, and its length.
fn special(before: &str, rest: &str) -> Option<(Span, usize)> {
    let through = |end: &str, from: usize| {
        rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
    };
    Some(match rest.as_bytes() {
        [b'/', b'/', ..] => (Span::Comment, rest.find('\n').unwrap_or(rest.len())),
        [b'/', b'*', ..] => (Span::Comment, through("*/", 2)),
        [b'"', ..] => (
            Span::Literal,
            raw_string_end(before, rest).map_or_else(|| quoted_len(rest), |end| through(&end, 1)),
        ),
        [b'\'', b'\\', ..] => (Span::Literal, quoted_len(rest)),
        // Anything else that starts with this quote is a lifetime or a digit separator.
        [b'\'', ..] => {
            (Span::Literal, rest.char_indices().nth(2).filter(|(_, c)| *c == '\'')?.0 + 1)
        }
        _ => return None,
    })
}

/// What closes the raw string whose opening quote starts `rest`, if it is one.
fn raw_string_end(before: &str, rest: &str) -> Option<String> {
    let prefix = before.trim_end_matches('#');
    if prefix.ends_with('r') {
        return Some(format!("\"{}", &before[prefix.len()..]));
    }
    let open =
        rest.bytes().take(18).position(|byte| byte == b'(').filter(|_| before.ends_with('R'))?;
    Some(format!("){}\"", &rest[1..open]))
}

fn quoted_len(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let mut at = 1;
    while at < bytes.len() && bytes[at] != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(at + 1)
}

/// Turns the no-break and zero-width spaces that web pages put between tokens into plain ones.
pub fn with_plain_spaces(text: String) -> String {
    let is_odd_space = |c: char| {
        !c.is_ascii() && (c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}'))
    };
    if text.is_ascii() || !text.contains(is_odd_space) {
        return text;
    }
    spans(&text)
        .map(
            |(span, _, part)| {
                if span == Span::Code { part.replace(is_odd_space, " ") } else { part.to_owned() }
            },
        )
        .collect()
}

/// The line of the first Markdown fence that is outside literals and comments.
pub fn fence_line(text: &str) -> Option<usize> {
    let offset = spans(text)
        .filter(|(span, ..)| *span == Span::Code)
        .find_map(|(_, start, part)| Some(start + part.find("```")?))?;
    Some(text[..offset].matches('\n').count() + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odd_spaces_change_only_between_tokens() {
        let odd = |text: &str| text.replace('~', "\u{a0}");
        for (source, plain) in [
            ("let~a = \"~\\\"~\";~", "let a = \"~\\\"~\"; "),
            ("f<'a>('\"',~'~')", "f<'a>('\"', '~')"),
            ("// it's \"\n~r#\"\"~\\\"#~", "// it's \"\n r#\"\"~\\\"# "),
            ("R\"x(\"~)x\"~1'000'000~", "R\"x(\"~)x\" 1'000'000 "),
        ] {
            assert_eq!(with_plain_spaces(odd(source)), odd(plain));
        }
    }

    #[test]
    fn a_fence_in_a_comment_or_a_string_is_not_one() {
        assert_eq!(fence_line("/// ```\n/*\n```\n*/ \"```\""), None);
        assert_eq!(fence_line("Here's one:\n```rust\n"), Some(2));
    }
}
