//! The names and types that constraints can speak of.

use crate::model::{Class, Param, Type, names};

/// A case's inputs.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    /// A function's inputs, or the parameters of a class's constructor.
    pub values: Vec<Input>,
    /// A design problem's methods.
    pub methods: Option<Vec<Method>>,
}

#[derive(Clone, Debug)]
pub struct Input {
    pub name: String,
    /// `Type::Any` where it is not known.
    pub kind: Type,
}

#[derive(Clone, Debug)]
pub struct Method {
    pub name: String,
    pub params: Vec<Input>,
}

impl Inputs {
    pub fn function(inputs: impl IntoIterator<Item = (String, Type)>) -> Self {
        let values = inputs.into_iter().map(|(name, kind)| Input { name, kind }).collect();
        Self { values, methods: None }
    }

    pub fn class(class: &Class) -> Self {
        let inputs = |params: &[Param]| {
            let input =
                |param: &Param| Input { name: param.name.clone(), kind: param.kind.clone() };
            params.iter().map(input).collect()
        };
        let methods = class
            .methods
            .iter()
            .map(|method| Method { name: method.name.clone(), params: inputs(&method.params) });
        Self { values: inputs(&class.params), methods: Some(methods.collect()) }
    }

    /// The values, and then the parameters of each method.
    pub fn all(&self) -> impl Iterator<Item = &Input> {
        self.values.iter().chain(self.methods().iter().flat_map(|method| &method.params))
    }

    pub fn kind_of(&self, name: &str) -> Option<&Type> {
        self.all().find(|input| names::same(&input.name, name)).map(|input| &input.kind)
    }

    pub(super) fn methods(&self) -> &[Method] {
        self.methods.as_deref().unwrap_or_default()
    }
}

/// How a structure of nodes is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Nodes {
    /// A value for each node.
    Values,
    /// A binary tree's values in level order, with nulls.
    Levels,
}

pub(super) fn nodes(kind: &Type) -> Option<Nodes> {
    kind.linked().map(|_| if kind.is_binary_tree() { Nodes::Levels } else { Nodes::Values })
}

/// Whether it is written as an array.
pub(super) fn is_array(kind: &Type) -> bool {
    matches!(kind, Type::Vec(_)) || nodes(kind).is_some()
}
