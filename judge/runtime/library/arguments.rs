//! Rust values to and from [`Value`].

use crate::value::Value;

/// The arguments of a case or of a call: one value, or a tuple of up to six.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be written as arguments",
    note = "return a number, a string, a `Vec` of those, a `Tree`, a tuple of them, or `Calls`"
)]
pub trait Arguments {
    /// One value for each argument.
    fn into_values(self) -> Vec<Value>;
}

impl<T: Into<Value>> Arguments for T {
    fn into_values(self) -> Vec<Value> {
        vec![self.into()]
    }
}

macro_rules! tuples {
    ($(($($type:ident $index:tt),*))*) => {$(
        impl<$($type: Into<Value>),*> Arguments for ($($type,)*) {
            fn into_values(self) -> Vec<Value> {
                vec![$(self.$index.into()),*]
            }
        }
    )*};
}

tuples! {
    () (A 0) (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
}

macro_rules! unsigned {
    ($($type:ty),*) => {$(
        impl From<$type> for Value {
            fn from(number: $type) -> Self {
                Self::Int(number as i128)
            }
        }
    )*};
}

unsigned!(u32, u64, usize);

impl From<char> for Value {
    fn from(character: char) -> Self {
        Self::Str(character.into())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl<T: Into<Value>, const N: usize> From<[T; N]> for Value {
    fn from(items: [T; N]) -> Self {
        Vec::from(items).into()
    }
}

impl Value {
    /// The number that this is. Panics on anything else.
    #[track_caller]
    pub fn int(&self) -> i32 {
        match self {
            Self::Int(int) if i32::try_from(*int).is_ok() => *int as i32,
            _ => panic!("{self:?} is not an i32"),
        }
    }

    /// The string that this is. Panics on anything else.
    #[track_caller]
    pub fn text(&self) -> &str {
        let Self::Str(text) = self else { panic!("{self:?} is not a string") };
        text
    }

    /// The items of the array that this is. Panics on anything else.
    #[track_caller]
    pub fn items(&self) -> &[Value] {
        let Self::List(items) = self else { panic!("{self:?} is not an array") };
        items
    }
}
