//! Values held as the bytes that workers are sent. A [`Value`] takes 32 bytes a number, and these about 3.

use std::sync::Arc;

use super::wire::{self, Token};
use super::{Type, Value};

/// One whole value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Packed(Arc<[u8]>);

impl Packed {
    pub fn of(value: &Value) -> Self {
        let mut bytes = Vec::new();
        wire::write_value(&mut bytes, value);
        Self(bytes.into())
    }

    /// `bytes` must be what [`wire`] wrote for one value.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(bytes.into())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn value(&self) -> Value {
        read(&mut self.bytes())
    }

    /// The value, with no more than `len` items if it is a list.
    pub fn start(&self, len: usize) -> Value {
        let mut rest = self.bytes();
        match wire::read_token(&mut rest) {
            Some(Token::List(whole)) => {
                Value::List((0..whole.min(len)).map(|_| read(&mut rest)).collect())
            }
            _ => self.value(),
        }
    }

    /// How many items it takes for a list of strings to show each different one.
    pub fn len_with_every_text(&self) -> usize {
        let (mut rest, mut seen, mut len) = (self.bytes(), Vec::new(), 0);
        let Some(Token::List(whole)) = wire::read_token(&mut rest) else { return 0 };
        for count in 1..=whole {
            let Some(Token::Text(text)) = wire::read_token(&mut rest) else { break };
            // No class has this many methods.
            if seen.len() < 100 && !seen.contains(&text) {
                seen.push(text);
                len = count;
            }
        }
        len
    }

    /// Whether [`super::fit::fit`] would leave the value as it is. `false` for any kind of node.
    pub fn is_exactly(&self, kind: &Type) -> bool {
        take_exactly(&mut self.bytes(), kind)
    }
}

fn read(bytes: &mut &[u8]) -> Value {
    wire::read_value(bytes).expect("a packed value was written by the judge")
}

/// As [`Packed::is_exactly`], for the value at the front of `bytes`, which it takes off.
pub fn take_exactly(bytes: &mut &[u8], kind: &Type) -> bool {
    match (kind, wire::read_token(bytes)) {
        (Type::Int(int), Some(Token::Int(number))) => int.holds(number),
        (Type::Char, Some(Token::Text(text))) => {
            str::from_utf8(text).is_ok_and(|text| text.parse::<char>().is_ok())
        }
        (Type::Results(results), Some(Token::List(len))) if results.len() != len => false,
        (Type::Vec(item), Some(Token::List(mut left))) => {
            // An iterator is slow in a checkout, where the judge is not optimised.
            while left > 0 && take_exactly(bytes, item) {
                left -= 1;
            }
            left == 0
        }
        (Type::Results(_) | Type::Any, Some(Token::List(len))) => {
            (0..len).all(|index| take_exactly(bytes, kind.item(index)))
        }
        (Type::Unit, Some(Token::Null))
        | (Type::Bool, Some(Token::Bool(_)))
        | (Type::Str, Some(Token::Text(_)))
        | (Type::F32 | Type::F64, Some(Token::Float(_)))
        | (Type::Any, Some(_)) => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use std::borrow::Cow;

    use super::*;
    use crate::model::fit::fit;

    #[test]
    fn a_value_is_exact_where_fitting_changes_nothing() {
        let scalars =
            [Type::Unit, Type::Bool, Type::I32, Type::F64, Type::Char, Type::Str, Type::Any];
        let others = [Type::Results(vec![Type::I32, Type::F64]), Type::vec(Type::vec(Type::I32))];
        let kinds = [&scalars[..], &scalars.clone().map(Type::vec), &others].concat();
        let texts = r#"null true 1 2147483648 1.0 "é" "ab" [] [1] [1,2.5] [1,2] [[1],[]] ["a"]"#;
        for text in texts.split(' ') {
            let (value, packed): (Value, Packed) =
                (serde_json::from_str(text).unwrap(), serde_json::from_str(text).unwrap());
            assert_eq!((&packed, &packed.value()), (&Packed::of(&value), &value));
            for kind in &kinds {
                let is_unchanged = matches!(fit(&value, kind), Ok(Cow::Borrowed(_)));
                assert_eq!(packed.is_exactly(kind), is_unchanged, "{text} as {kind}");
            }
        }
    }
}
