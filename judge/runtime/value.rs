//! A value as LeetCode writes it. The judge and its workers share this file.

/// An argument or an answer. A character is a string of one, and lists and trees are flat arrays.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A missing tree node, or the result of a call that returns nothing.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// An integer of any width.
    Int(i128),
    /// A floating-point number.
    Float(f64),
    /// A string or a character.
    Str(String),
    /// An array.
    List(Vec<Value>),
}

macro_rules! value_from {
    ($($source:ty => $variant:ident),*) => {$(
        impl From<$source> for Value {
            fn from(source: $source) -> Self {
                Self::$variant(source.into())
            }
        }
    )*};
}

value_from!(bool => Bool, i32 => Int, i64 => Int, f64 => Float, &str => Str, String => Str);

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
