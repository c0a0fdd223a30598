//! Where Rust's literals and comments are.

use crate::text::{self, Span, Syntax};

pub const SYNTAX: Syntax = Syntax { special, ..Syntax::C_LIKE };

fn special(before: &str, rest: &str) -> Option<(Span, usize)> {
    match raw_string_end(before).filter(|_| rest.starts_with('"')) {
        Some(end) => Some((Span::Literal, text::len_through(rest, 1, &end))),
        None => text::c_like(rest),
    }
}

fn raw_string_end(before: &str) -> Option<String> {
    let prefix = before.trim_end_matches('#');
    prefix.ends_with('r').then(|| format!("\"{}", &before[prefix.len()..]))
}

#[test]
fn a_raw_string_may_hold_quotes() {
    let literal = SYNTAX.spans(r##"r#""\"# 1"##).find(|(span, ..)| *span == Span::Literal);
    assert_eq!(literal.unwrap().2, r##"""\"#"##);
}
