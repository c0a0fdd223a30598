//! Reads a value from JSON, straight into its packed form.

use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};

use crate::model::Value;
use crate::model::packed::Packed;
use crate::model::wire::{self, Token};

impl<'de> Deserialize<'de> for Packed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut bytes = Vec::new();
        Writer(&mut bytes).deserialize(deserializer)?;
        Ok(Self::from_bytes(&bytes))
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut bytes = Vec::new();
        Writer(&mut bytes).deserialize(deserializer)?;
        wire::read_value(&mut &bytes[..]).map_err(|_| Error::custom("the nesting is too deep"))
    }
}

/// Appends one value.
struct Writer<'a>(&'a mut Vec<u8>);

impl Writer<'_> {
    fn write<E>(self, token: Token) -> Result<(), E> {
        wire::write_token(self.0, token);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Writer<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Writer<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number, string, boolean, null or array (lists and trees are arrays)")
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.write(Token::Null)
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<(), E> {
        self.write(Token::Bool(flag))
    }

    fn visit_i64<E: Error>(self, int: i64) -> Result<(), E> {
        self.write(Token::Int(int.into()))
    }

    fn visit_u64<E: Error>(self, int: u64) -> Result<(), E> {
        self.write(Token::Int(int.into()))
    }

    fn visit_f64<E: Error>(self, float: f64) -> Result<(), E> {
        self.write(Token::Float(float))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.write(Token::Text(text.as_bytes()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<(), A::Error> {
        let (start, mut len) = (self.0.len(), 0);
        while seq.next_element_seed(Writer(self.0))?.is_some() {
            len += 1;
        }
        // The length goes before the items, and is known only now.
        let end = self.0.len();
        wire::write_token(self.0, Token::List(len));
        let header = self.0.len() - end;
        self.0[start..].rotate_right(header);
        Ok(())
    }
}
