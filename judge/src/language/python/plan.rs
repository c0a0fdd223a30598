//! Tells a worker what to load and what to call. `Plan` in `entry.py` reads this.

use std::path::{Path, PathBuf};

use super::{marshal, structures};
use crate::model::structure::{self, Structure};
use crate::model::{Shape, Signature, Type, Usage, Value};
use crate::submission::SOLUTION;

pub struct Plan<'a> {
    pub entry: &'a Shape,
    /// The signature of `adapt`, and the adapter's bytecode.
    pub adapter: Option<(&'a Signature, &'a Path)>,
    pub code: &'a Path,
    /// Those that the source shows, whether or not the entry has them.
    pub shown: &'a [&'static Structure],
    pub package_folders: &'a [PathBuf],
}

impl Plan<'_> {
    /// What the worker's requests call.
    pub fn served(&self) -> Shape {
        self.adapter
            .map_or_else(|| self.entry.served(), |(adapt, _)| Shape::Function(adapt.clone()))
    }

    /// The plan as one word of a command line.
    pub fn argument(&self) -> String {
        let served = self.served();
        let (class, methods) = match self.entry {
            Shape::Class(class) => (class.name.as_str(), &class.methods[..]),
            Shape::Function(_) => (SOLUTION, &[][..]),
        };
        let usage = match self.entry.usage() {
            _ if self.adapter.is_some() => "adapter",
            None => "function",
            Some(Usage::Calls) => "calls",
            Some(Usage::RoundTrip { same_object: false }) => "round trip",
            Some(Usage::RoundTrip { same_object: true }) => "round trip in one object",
            Some(Usage::Iterator) => "iterator",
        };
        let first = match &served {
            Shape::Function(function) => function.clone(),
            Shape::Class(class) => class.constructor(),
        };
        let methods = methods.iter().filter(|_| self.adapter.is_none());
        let functions: Vec<Value> = [&first].into_iter().chain(methods).map(function).collect();
        let used = [&served.structures(), &self.entry.structures(), self.shown].concat();
        let definitions: String =
            structure::offered(&used).into_iter().filter_map(structures::definition).collect();
        let text = |path: &Path| Value::Str(path.to_string_lossy().into_owned());
        let plan = Value::List(vec![
            usage.into(),
            class.into(),
            functions.into(),
            definitions.into(),
            text(self.code),
            self.adapter.map_or(Value::Null, |(_, code)| text(code)),
            Value::List(self.package_folders.iter().map(|folder| text(folder)).collect()),
        ]);
        marshal::bytes_of(&plan).iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

fn function(signature: &Signature) -> Value {
    let params = signature.params.iter().map(|param| kind(&param.kind)).collect();
    Value::List(vec![signature.name.as_str().into(), Value::List(params), kind(&signature.returns)])
}

fn kind(own: &Type) -> Value {
    Value::from(match own {
        Type::Unit => "nothing",
        Type::Bool => "boolean",
        Type::Int(_) => "integer",
        Type::F32 | Type::F64 => "float",
        Type::Char | Type::Str => "string",
        Type::Vec(item) => return Value::List(vec![kind(item)]),
        Type::Node(structure) => return structures::description(structure),
        Type::Results(_) | Type::Any | Type::Unsupported(_) => "any",
    })
}
