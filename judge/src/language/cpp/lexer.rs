//! Where C++'s literals and comments are.

use crate::text::{self, Span, Syntax};

pub const SYNTAX: Syntax = Syntax { special, ..Syntax::C_LIKE };

fn special(before: &str, rest: &str) -> Option<(Span, usize)> {
    match raw_string_end(before, rest).filter(|_| rest.starts_with('"')) {
        Some(end) => Some((Span::Literal, text::len_through(rest, 1, &end))),
        None => text::c_like(rest),
    }
}

fn raw_string_end(before: &str, rest: &str) -> Option<String> {
    let open =
        rest.bytes().take(18).position(|byte| byte == b'(').filter(|_| before.ends_with('R'))?;
    Some(format!("){}\"", rest.get(1..open)?))
}

#[test]
fn a_raw_string_may_hold_quotes() {
    let literal = SYNTAX.spans(r#"R"x(")x" 1"#).find(|(span, ..)| *span == Span::Literal);
    assert_eq!(literal.unwrap().2, r#""x(")x""#);
}
