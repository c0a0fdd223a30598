//! Rust types to and from a [`Call`].
//!
//! The traits' parameter `D` is a type that belongs to the driver. It is what allows a driver to
//! implement them for its own `Option<Box<ListNode>>` under the orphan rule.

use crate::call::{Call, unexpected};
use crate::random::Random;
use crate::value::Value;
use crate::wire::{self, Token};

/// A type that an argument can have.
pub trait Take<D> {
    /// Takes the next argument.
    fn take(call: &mut Call) -> Self;
}

/// A type that an answer can have.
pub trait Put<D> {
    /// Adds `self` to the answer.
    fn put(&self, call: &mut Call);
}

/// Implements both traits through functions that are not generic, and so are compiled only once.
macro_rules! scalars {
    ($($module:ident: $type:ty, |$call:ident| $take:expr, |$value:ident| $token:expr;)*) => {$(
        mod $module {
            use super::*;

            #[inline(never)]
            fn take($call: &mut Call) -> $type {
                $take
            }

            #[inline(never)]
            fn put($value: &$type, call: &mut Call) {
                call.put_token($token);
            }

            impl<D> Take<D> for $type {
                fn take(call: &mut Call) -> Self {
                    take(call)
                }
            }

            impl<D> Put<D> for $type {
                fn put(&self, call: &mut Call) {
                    put(self, call);
                }
            }
        }
    )*};
}

macro_rules! integers {
    ($($module:ident: $type:ty),*) => {
        scalars! {$(
            $module: $type, |call| call.take_int() as $type, |int| Token::Int(*int as i128);
        )*}
    };
}

integers!(int8: i8, int16: i16, int32: i32, int64: i64, int_size: isize);
integers!(uint8: u8, uint16: u16, uint32: u32, uint64: u64, uint_size: usize);

scalars! {
    int128: i128, |call| call.take_int(), |int| Token::Int(*int);
    uint128: u128, |call| call.take_int() as u128,
        |int| i128::try_from(*int).map_or(Token::Float(*int as f64), Token::Int);
    float32: f32, |call| call.take_float() as f32, |float| Token::Float((*float).into());
    float64: f64, |call| call.take_float(), |float| Token::Float(*float);
    boolean: bool, |call| call.take_bool(), |flag| Token::Bool(*flag);
    character: char, |call| call.take_text().parse().unwrap_or_else(|_| unexpected("a character")),
        |character| Token::Text(character.encode_utf8(&mut [0; 4]).as_bytes());
    string: String, |call| call.take_text().into(), |text| Token::Text(text.as_bytes());
}

impl<D, T: Take<D>> Take<D> for Vec<T> {
    fn take(call: &mut Call) -> Self {
        let len = call.take_len();
        let mut items = Vec::with_capacity(len);
        while items.len() < len {
            items.push(T::take(call));
        }
        items
    }
}

// A reference inside a `Vec` has no owner to borrow from, so these two leak.
impl<D> Take<D> for &str {
    fn take(call: &mut Call) -> Self {
        <String as Take<D>>::take(call).leak()
    }
}

impl<D, T: Take<D>> Take<D> for &[T] {
    fn take(call: &mut Call) -> Self {
        Vec::take(call).leak()
    }
}

impl<D> Take<D> for Value {
    fn take(call: &mut Call) -> Self {
        call.take_value()
    }
}

impl<D> Put<D> for Value {
    fn put(&self, call: &mut Call) {
        wire::write_value(&mut call.answer, self);
    }
}

impl<D> Put<D> for () {
    fn put(&self, call: &mut Call) {
        call.put_null();
    }
}

impl<D> Put<D> for str {
    fn put(&self, call: &mut Call) {
        call.put_token(Token::Text(self.as_bytes()));
    }
}

impl<D, T: Put<D>> Put<D> for [T] {
    fn put(&self, call: &mut Call) {
        call.put_len(self.len());
        for item in self {
            item.put(call);
        }
    }
}

impl<D, T: Put<D>> Put<D> for Vec<T> {
    fn put(&self, call: &mut Call) {
        self.as_slice().put(call);
    }
}

impl<D, T: Put<D> + ?Sized> Put<D> for &T {
    fn put(&self, call: &mut Call) {
        T::put(self, call);
    }
}

impl<D, T: Put<D> + ?Sized> Put<D> for &mut T {
    fn put(&self, call: &mut Call) {
        T::put(self, call);
    }
}

/// A checker's finding: null, or its objection.
impl<D> Put<D> for Result<(), String> {
    fn put(&self, call: &mut Call) {
        match self {
            Ok(()) => call.put_null(),
            Err(objection) => Put::<D>::put(objection, call),
        }
    }
}

/// Serves a generator's request: a seed and a size, or null and the choices to replay. The answer
/// is the list of arguments that `generator` puts, then the choices that it made.
pub fn generate(call: &mut Call, generator: fn(&mut Random, &mut Call)) {
    let mut random = if call.take_is_present() {
        Random::fresh(call.take_int() as u64, call.take_int() as u64)
    } else {
        Random::replay(Take::<()>::take(call))
    };
    generator(&mut random, call);
    Put::<()>::put(&random.into_choices(), call);
}
