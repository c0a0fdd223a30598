//! Splits C++ into words and marks. Every token is a slice of the text, and so knows its place.

use super::lexer::SYNTAX;
use crate::text::Span;

/// A file's tokens, without comments and without what `#if 0` leaves out.
#[derive(Default)]
pub struct Tokens<'a> {
    pub code: Vec<&'a str>,
    /// Each preprocessor line, from the word after its `#`.
    pub directives: Vec<Vec<&'a str>>,
    /// The positions in `code` that the preprocessor may or may not keep.
    pub conditional: Vec<std::ops::Range<usize>>,
}

impl<'a> Tokens<'a> {
    pub fn of(text: &'a str) -> Self {
        let (mut tokens, mut all) = (Self::default(), split(text).into_iter().peekable());
        // For each open `#if`, where it began; and the depth of the `#if 0` that is in force.
        let (mut open, mut dead_at) = (Vec::new(), None);
        while let Some(token) = all.next() {
            if token != "#" {
                tokens.code.extend(dead_at.is_none().then_some(token));
                continue;
            }
            let end = line_end(text, offset(text, token));
            let directive: Vec<&str> =
                std::iter::from_fn(|| all.next_if(|next| offset(text, next) < end)).collect();
            if matches!(directive[..], ["else" | "elif" | "endif", ..]) {
                dead_at.take_if(|depth| *depth == open.len());
            }
            match directive[..] {
                ["if" | "ifdef" | "ifndef", ..] => open.push(tokens.code.len()),
                ["endif", ..] => {
                    tokens.conditional.extend(open.pop().map(|start| start..tokens.code.len()));
                }
                _ => {}
            }
            if matches!(directive[..], ["if", "0" | "false"]) {
                dead_at.get_or_insert(open.len());
            }
            tokens.directives.push(directive);
        }
        tokens
    }

    /// The names that `#define` gives another meaning.
    pub fn macros(&self) -> impl Iterator<Item = &'a str> {
        self.directives.iter().filter_map(|directive| match directive[..] {
            ["define", name, ..] => Some(name),
            _ => None,
        })
    }

    /// Whether it may include something other than the system's headers.
    pub fn reads_files(&self) -> bool {
        self.directives.iter().any(|directive| match directive[..] {
            ["include", "\"bits/stdc++.h\""] => false,
            ["include", "<", first, ..] => !is_word(first) || directive.contains(&":"),
            ["include" | "include_next" | "import" | "embed", ..] => true,
            _ => directive.contains(&"__has_include"),
        })
    }
}

/// Where `token`, which is a slice of `text`, starts.
pub fn offset(text: &str, token: &str) -> usize {
    token.as_ptr().addr() - text.as_ptr().addr()
}

pub fn is_word(token: &str) -> bool {
    token.starts_with(is_word_char)
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

/// The position after the bracket that closes the one at `open`, or the end if none does.
pub fn after_group(tokens: &[&str], open: usize) -> usize {
    let mut depth = 0_usize;
    let close = tokens[open..].iter().position(|token| {
        match *token {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0
    });
    close.map_or(tokens.len(), |close| open + close + 1)
}

/// The positions of the tokens that are in no brackets, not even a template's `<` and `>`.
pub fn outermost<'a>(tokens: &'a [&str]) -> impl Iterator<Item = usize> + 'a {
    let (mut next, mut angles) = (0, 0_usize);
    std::iter::from_fn(move || {
        while let Some(&token) = tokens.get(next) {
            let (at, is_outermost) = (next, angles == 0);
            next = after_group(tokens, at);
            match token {
                "<" => angles += 1,
                ">" => angles = angles.saturating_sub(1),
                _ => {}
            }
            if is_outermost {
                return Some(at);
            }
        }
        None
    })
}

fn split(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for (span, _, mut part) in SYNTAX.spans(text) {
        match span {
            Span::Comment => {}
            Span::Literal => tokens.push(part),
            Span::Code => {
                while let Some(first) = part.chars().next() {
                    let len = if is_word_char(first) {
                        part.find(|c| !is_word_char(c)).unwrap_or(part.len())
                    } else if part.starts_with("::") || part.starts_with("->") {
                        2
                    } else {
                        first.len_utf8()
                    };
                    tokens.extend((!first.is_whitespace()).then_some(&part[..len]));
                    part = &part[len..];
                }
            }
        }
    }
    tokens
}

/// The end of the line that `start` is on, which a backslash puts off.
fn line_end(text: &str, start: usize) -> usize {
    let mut breaks = text[start..].match_indices('\n').map(|(at, _)| start + at);
    breaks
        .find(|&at| !text[..at].trim_end_matches(['\r', ' ']).ends_with('\\'))
        .unwrap_or(text.len())
}
