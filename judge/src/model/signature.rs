//! What a submission offers to call.

use std::fmt;

use super::Type;

/// A function or a method.
#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub name: String,
    /// Whether it takes `self`, in any form.
    pub has_receiver: bool,
    pub params: Vec<Param>,
    pub returns: Type,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    pub name: String,
    pub kind: Type,
    pub passing: Passing,
}

/// How an argument is handed over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Passing {
    Owned,
    Shared,
    Mutable,
}

/// A design problem's class.
#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub name: String,
    /// The constructor's parameters.
    pub params: Vec<Param>,
    /// A request names a method by its position here.
    pub methods: Vec<Signature>,
}

/// What a worker's requests call.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Function(Signature),
    Class(Class),
}

impl Shape {
    /// Every type that its calls take or return.
    pub fn types(&self) -> Box<dyn Iterator<Item = &Type> + '_> {
        match self {
            Self::Function(function) => Box::new(function.types()),
            Self::Class(class) => Box::new(
                class
                    .params
                    .iter()
                    .map(|param| &param.kind)
                    .chain(class.methods.iter().flat_map(Signature::types)),
            ),
        }
    }
}

impl Signature {
    /// The types of the parameters and of the result.
    pub fn types(&self) -> impl Iterator<Item = &Type> {
        self.params.iter().map(|param| &param.kind).chain([&self.returns])
    }
}

impl Param {
    /// Whether the caller can see what the function does to this argument.
    pub fn is_changeable(&self) -> bool {
        self.passing == Passing::Mutable
            || (self.passing == Passing::Owned && self.kind == Type::Tree)
    }
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let passing = match self.passing {
            Passing::Owned => "",
            Passing::Shared => "&",
            Passing::Mutable => "&mut ",
        };
        write!(f, "{}: {passing}{}", self.name, self.kind)
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let receiver = self.has_receiver.then(|| "&self".to_owned());
        let params: Vec<String> =
            receiver.into_iter().chain(self.params.iter().map(Param::to_string)).collect();
        write!(f, "fn {}({})", self.name, params.join(", "))?;
        if self.returns == Type::Unit { Ok(()) } else { write!(f, " -> {}", self.returns) }
    }
}
