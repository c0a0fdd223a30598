//! Tells a worker what to call. `Plan.java` reads this.

use std::path::Path;

use super::outline::{OwnClass, Reading};
use super::structures;
use crate::error::{Error, Result};
use crate::language::check_supported;
use crate::model::structure::Structure;
use crate::model::{Param, Shape, Signature, Type, Usage};
use crate::submission::SOLUTION;

pub const ADAPT: &str = "adapt";

pub struct Plan {
    /// What the worker's requests call.
    pub served: Shape,
    usage: &'static str,
    owner: String,
    /// The constructor and then the methods, each as its name and its parameters' erasures.
    members: Vec<Vec<String>>,
}

impl Plan {
    /// `entry` comes from the outline of `reading`.
    pub fn of_entry(entry: &Shape, reading: &Reading) -> Result<Self> {
        let (name, params, methods) = match entry {
            Shape::Function(function) => (SOLUTION, &[][..], std::slice::from_ref(function)),
            Shape::Class(class) => (class.name.as_str(), &class.params[..], &class.methods[..]),
        };
        let usage = match entry.usage() {
            None => "function",
            Some(Usage::Calls) => "calls",
            Some(Usage::RoundTrip { same_object: false }) => "round-trip",
            Some(Usage::RoundTrip { same_object: true }) => "round-trip-in-one-object",
            Some(Usage::Iterator) => "iterator",
        };
        let class = reading.classes.iter().find(|class| class.name == name);
        let class = class.ok_or_else(|| Error::input(format!("there is no class `{name}`")))?;
        Ok(Self::new(entry.served(), usage, class, params, methods))
    }

    /// An adapter has `static T adapt(<a case's arguments>)` in one of its classes.
    pub fn of_adapter(reading: &Reading, path: &Path) -> Result<Self> {
        let found = reading.classes.iter().find_map(|class| {
            let mut methods = class.overloads.iter().map(|it| &it.function.signature);
            Some((class, methods.find(|it| it.name == ADAPT && !it.has_receiver)?))
        });
        let (class, adapt) = found.ok_or_else(|| {
            let wanted = "static T adapt(<a case's arguments>)";
            Error::input(format!("the method `{ADAPT}` is missing; add `{wanted}` to a class"))
                .in_file(path)
        })?;
        check_supported(ADAPT, adapt.types(), path)?;
        let methods = std::slice::from_ref(adapt);
        Ok(Self::new(Shape::Function(adapt.clone()), "function", class, &[], methods))
    }

    fn new(
        served: Shape,
        usage: &'static str,
        class: &OwnClass,
        params: &[Param],
        methods: &[Signature],
    ) -> Self {
        let methods = methods.iter().map(|method| member(class, &method.name, &method.params));
        let members = [member(class, &class.name, params)].into_iter().chain(methods).collect();
        Self { served, usage, owner: class.binary_name.clone(), members }
    }

    /// Puts the class in the submission's package, which an adapter is compiled in too.
    pub fn within(self, package: Option<&str>) -> Self {
        match package {
            Some(package) => Self { owner: format!("{package}.{}", self.owner), ..self },
            None => self,
        }
    }

    pub fn arguments(&self, structures: &[&Structure]) -> [String; 4] {
        let members: Vec<_> = self.members.iter().map(|words| words.join(",")).collect();
        let structures: Vec<_> =
            structures.iter().map(|it| structures::description(it).join(",")).collect();
        [self.usage.into(), self.owner.clone(), members.join(";"), structures.join(";")]
    }
}

/// The entry has the problem's types wherever the source leaves them open.
fn member(class: &OwnClass, name: &str, params: &[Param]) -> Vec<String> {
    let is_like = |(own, param): (&Param, &Param)| {
        own.name == param.name
            && (*own.kind.innermost() == Type::Any || own.kind.is_spelled_like(&param.kind))
    };
    let fitting = class.overloads.iter().filter(|overload| {
        let own = &overload.function.signature;
        own.name == name
            && own.params.len() == params.len()
            && own.params.iter().zip(params).all(is_like)
    });
    let best = fitting.min_by_key(|overload| !overload.function.is_public);
    let erasures = best.iter().flat_map(|overload| overload.erasures.iter().cloned());
    [name.to_owned()].into_iter().chain(erasures).collect()
}
