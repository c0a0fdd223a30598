//! The named cases that a problem defines.

use super::Arguments;
use crate::call::Call;
use crate::codec::Put;
use crate::random::Random;
use crate::value::Value;

/// What `pub fn cases(cases: &mut Cases)` adds its cases to.
///
/// That function runs once to list the names, and again for each case, whose closure alone is called.
#[derive(Debug)]
pub struct Cases {
    /// With none, the names are listed.
    wanted: Option<String>,
    names: Vec<String>,
    made: Vec<Value>,
}

impl Cases {
    /// One case. Its random numbers depend on its name alone.
    pub fn add<T: Arguments>(&mut self, name: &str, make: impl FnOnce(&mut Random) -> T) {
        if let Some(mut random) = self.define(name, None) {
            self.keep(make(&mut random).into_values());
        }
    }

    /// A case named `name:number` for each of `numbers`, which `make` is given.
    pub fn family<T: Arguments>(
        &mut self,
        name: &str,
        numbers: impl IntoIterator<Item = usize>,
        mut make: impl FnMut(&mut Random, usize) -> T,
    ) {
        let other = self.other_member(name);
        for number in numbers.into_iter().chain(other) {
            if let Some(mut random) = self.define(name, Some(number)) {
                self.keep(make(&mut random, number).into_values());
            }
        }
    }

    /// A case for each of `inputs`, named `name:1`, `name:2` and so on.
    pub fn all<T: Arguments>(&mut self, name: &str, inputs: impl IntoIterator<Item = T>) {
        if self.wanted.as_ref().is_some_and(|wanted| !wanted.starts_with(name)) {
            return;
        }
        for (number, input) in (1..).zip(inputs) {
            if self.define(name, Some(number)).is_some() {
                self.keep(input.into_values());
            }
        }
    }

    /// `judge complexity` asks a family for any number, as `name=number`. That case is then the wanted one.
    #[inline(never)]
    fn other_member(&mut self, family: &str) -> Option<usize> {
        let number = self.wanted.as_ref()?.strip_prefix(family)?.strip_prefix('=')?.parse().ok()?;
        self.wanted = Some(format!("{family}:{number}"));
        Some(number)
    }

    /// The case's numbers, if it is the wanted one.
    #[inline(never)]
    fn define(&mut self, name: &str, number: Option<usize>) -> Option<Random> {
        let name = number.map_or_else(|| name.to_owned(), |number| format!("{name}:{number}"));
        match &self.wanted {
            Some(wanted) => (*wanted == name).then(|| Random::uniform(seed(&name))),
            None => {
                self.names.push(name);
                None
            }
        }
    }

    #[inline(never)]
    fn keep(&mut self, arguments: Vec<Value>) {
        self.made = arguments;
    }

    /// The arguments of the `wanted` case, or every name.
    pub(super) fn ask(define: fn(&mut Self), wanted: Option<&str>) -> Value {
        let mut cases =
            Self { wanted: wanted.map(str::to_owned), names: Vec::new(), made: Vec::new() };
        define(&mut cases);
        if wanted.is_some() { Value::List(cases.made) } else { cases.names.into() }
    }
}

/// FNV-1a.
fn seed(name: &str) -> u64 {
    name.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// Serves a request for the list of names (null), or for the arguments of the case that it names.
pub fn serve_cases(call: &mut Call, define: fn(&mut Cases)) {
    let wanted = call.take_is_present().then(|| call.take_text());
    Put::<()>::put(&Cases::ask(define, wanted), call);
}
