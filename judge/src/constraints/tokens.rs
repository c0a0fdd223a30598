//! Splits a line of the notation into tokens.

use crate::model::Value;

/// This bounds how deep a line can nest.
const MAX_TOKENS: usize = 200;

/// Each spelling and the symbol that it stands for, longest first.
const SYMBOLS: [(&str, &str); 28] = [
    ("<=", "<="),
    (">=", ">="),
    ("==", "=="),
    ("!=", "!="),
    ("**", "^"),
    ("||", "or"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("=", "=="),
    ("×", "*"),
    ("−", "-"),
    ("<", "<"),
    (">", ">"),
    ("+", "+"),
    ("-", "-"),
    ("*", "*"),
    ("/", "/"),
    ("%", "%"),
    ("^", "^"),
    ("(", "("),
    (")", ")"),
    ("[", "["),
    ("]", "]"),
    ("{", "{"),
    ("}", "}"),
    (",", ","),
    (".", "."),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Literal(Value),
    Name(String),
    Symbol(&'static str),
}

/// Each token, with its span in the line.
pub fn split(line: &str) -> Result<Vec<(Token, std::ops::Range<usize>)>, String> {
    let mut tokens = Vec::new();
    let mut rest = line;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{200b}');
        let Some(first) = rest.chars().next() else { return Ok(tokens) };
        if tokens.len() == MAX_TOKENS {
            return Err("it is too long; split it into several constraints".into());
        }
        let (token, len) = match first {
            '0'..='9' => number(rest)?,
            '"' | '\'' => quoted(rest, first)?,
            _ if first.is_alphabetic() || first == '_' => word(rest),
            _ => match SYMBOLS.iter().find(|(spelling, _)| rest.starts_with(spelling)) {
                Some((spelling, symbol)) => (Token::Symbol(symbol), spelling.len()),
                None if first == '&' => {
                    return Err("write one constraint for each side of `&&`".into());
                }
                None => return Err(format!("`{first}` has no meaning in a constraint; remove it")),
            },
        };
        let start = line.len() - rest.len();
        tokens.push((token, start..start + len));
        rest = &rest[len..];
    }
}

fn word(text: &str) -> (Token, usize) {
    let len = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    let token = match &text[..len] {
        "or" => Token::Symbol("or"),
        "in" => Token::Symbol("in"),
        "true" => Token::Literal(Value::Bool(true)),
        "false" => Token::Literal(Value::Bool(false)),
        name => Token::Name(name.to_owned()),
    };
    (token, len)
}

fn number(text: &str) -> Result<(Token, usize), String> {
    let digits_from = |start: usize| {
        start + text[start..].bytes().take_while(|b| b.is_ascii_digit() || *b == b'_').count()
    };
    let mut len = digits_from(0);
    for mark in [".", "e", "e-"] {
        if text[len..]
            .strip_prefix(mark)
            .is_some_and(|after| after.starts_with(|c: char| c.is_ascii_digit()))
        {
            len = digits_from(len + mark.len());
        }
    }
    let written = text[..len].replace('_', "");
    let value = match (written.parse::<i128>(), written.parse::<f64>()) {
        (Ok(int), _) => Value::Int(int),
        (_, Ok(float)) if !written.contains('.') && float.fract() == 0.0 && float <= 1e18 => {
            Value::Int(float as i128)
        }
        (_, Ok(float)) => Value::Float(float),
        _ => return Err(format!("`{written}` is no number; write one such as 5, 0.5 or 10^5")),
    };
    Ok((Token::Literal(value), len))
}

/// A backslash keeps the next character, if that is the quote or a backslash.
fn quoted(text: &str, quote: char) -> Result<(Token, usize), String> {
    let mut content = String::new();
    let mut characters = text.char_indices().skip(1).peekable();
    while let Some((at, character)) = characters.next() {
        if character == quote {
            return Ok((Token::Literal(Value::Str(content)), at + 1));
        }
        let escaped =
            characters.next_if(|(_, next)| character == '\\' && [quote, '\\'].contains(next));
        content.push(escaped.map_or(character, |(_, next)| next));
    }
    Err(format!("a quotation is not closed; add {quote}"))
}
