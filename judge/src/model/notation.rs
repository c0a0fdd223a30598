//! Writing and ordering values.

use std::cmp::Ordering;
use std::fmt::{self, Write};

use serde::{Serialize, Serializer};

use super::Value;

impl Value {
    pub fn as_list(&self) -> Option<&[Value]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::Str(text) = self { Some(text) } else { None }
    }

    pub fn as_index(&self) -> Option<usize> {
        if let Self::Int(int) = self { usize::try_from(*int).ok() } else { None }
    }

    /// The part of this value at `path`, one index per level.
    pub fn at(&self, path: &[usize]) -> Option<&Value> {
        path.iter().try_fold(self, |value, &index| value.as_list()?.get(index))
    }

    /// The written form, cut off with `…` after `most` characters. Its cost does not grow with
    /// the value.
    pub fn abridged(&self, most: usize) -> String {
        let mut bounded = Bounded { text: String::new(), room: most };
        if write!(bounded, "{self}").is_err() {
            bounded.text.push('…');
        }
        bounded.text
    }

    /// A total order, for sorting.
    pub fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Bool(one), Self::Bool(other)) => one.cmp(other),
            (Self::Int(one), Self::Int(other)) => one.cmp(other),
            (Self::Float(one), Self::Float(other)) => one.total_cmp(other),
            (Self::Str(one), Self::Str(other)) => one.cmp(other),
            (Self::List(one), Self::List(other)) => {
                let mut orders = one.iter().zip(other).map(|(one, other)| one.order(other));
                orders.find(|order| order.is_ne()).unwrap_or(one.len().cmp(&other.len()))
            }
            _ => self.rank().cmp(&other.rank()),
        }
    }

    fn rank(&self) -> u8 {
        match self {
            Self::Null => 0,
            Self::Bool(_) => 1,
            Self::Int(_) => 2,
            Self::Float(_) => 3,
            Self::Str(_) => 4,
            Self::List(_) => 5,
        }
    }
}

/// LeetCode's notation: JSON without spaces. Floats keep all their digits.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(flag) => write!(f, "{flag}"),
            Self::Int(int) => write!(f, "{int}"),
            Self::Float(float) => write!(f, "{float:?}"),
            Self::Str(text) => f.write_str(&serde_json::to_string(text).or(Err(fmt::Error))?),
            Self::List(items) => {
                f.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", if index == 0 { "" } else { "," })?;
                }
                f.write_char(']')
            }
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(flag) => serializer.serialize_bool(*flag),
            Self::Int(int) => serializer.serialize_i128(*int),
            Self::Float(float) if float.is_finite() => serializer.serialize_f64(*float),
            Self::Float(float) => serializer.collect_str(float),
            Self::Str(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
        }
    }
}

/// A writer that fails once it is full.
struct Bounded {
    text: String,
    room: usize,
}

impl Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            self.room = self.room.checked_sub(1).ok_or(fmt::Error)?;
            self.text.push(character);
        }
        Ok(())
    }
}
