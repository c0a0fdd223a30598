//! How a case's inputs become a function's request, and its reply an answer.

use super::identity;
use crate::model::fit::Misfit;
use crate::model::structure::{self, Arena};
use crate::model::wire::{self, Token};
use crate::model::{
    Links, Param, Passed, Passing, Signature, Type, Usage, Value, Wired, names, nodes,
};
use crate::problem::{Answer, Input, Settings};

#[derive(Clone, Debug)]
pub struct Wiring {
    /// What the worker calls.
    pub function: Signature,
    pub links: Option<Links>,
    pub answer: Option<Answer>,
    /// The argument that is sent back after the call.
    pub wanted: Option<usize>,
}

impl Wiring {
    /// `usage` is that of the class, where `function` stands for one.
    pub fn new(
        function: Signature,
        usage: Option<Usage>,
        settings: &Settings,
        sample: Option<&Input>,
    ) -> Result<Self, String> {
        let is_adapted = !settings.adapters.is_empty();
        let links = settings.links.or_else(|| match (sample, &settings.params) {
            _ if is_adapted => None,
            (Some(sample), params) => sample.links_for(&function, params.as_deref()),
            (None, Some(params)) if params.len() != function.params.len() => {
                Links::likely(&function, params).next()
            }
            (None, _) => None,
        });
        let is_round_trip = matches!(usage, Some(Usage::RoundTrip { .. }));
        let answer = settings.answer.or_else(|| match function.returns.linked() {
            _ if is_adapted => None,
            Some(_) if is_round_trip => Some(Answer::Copy),
            _ => Answer::infer(&function, links),
        });
        let mut wiring = Self { function, links, answer, wanted: None };
        wiring.wanted = match answer {
            // The first half of a round trip may use up its input.
            Some(Answer::Copy) => (!is_round_trip).then_some(0),
            _ => wiring.answer_argument(settings)?,
        };
        wiring.check().map(|()| wiring)
    }

    /// A case's inputs.
    pub fn inputs(&self) -> Result<Vec<Param>, String> {
        let Some(links) = self.links else { return Ok(self.function.params.clone()) };
        let (name, function) = (links.name(), &self.function);
        links.inputs(function).ok_or_else(|| {
            format!("\"links\": \"{name}\" does not apply to `{function}`; choose others, or remove them")
        })
    }

    fn answer_argument(&self, settings: &Settings) -> Result<Option<usize>, String> {
        let params = &self.function.params;
        if !settings.answers_in_argument(&self.function.returns) {
            return Ok(None);
        }
        let own: Vec<&str> = params.iter().map(|param| param.name.as_str()).collect();
        let index = match &settings.mutates {
            Some(name) => {
                let stated = settings.params.iter().flatten().position(|it| names::same(it, name));
                let index = stated.filter(|_| self.links.is_none());
                let index = index.or_else(|| own.iter().position(|it| names::same(it, name)));
                let index = index.ok_or_else(|| {
                    let known = names::suggest(name, own.iter().copied());
                    format!("`mutates` names `{name}`, which is no parameter; {known}")
                })?;
                Some(index).filter(|&index| params.get(index).is_some_and(Param::is_changeable))
            }
            None => (settings.declared_answer_argument())
                .or_else(|| params.iter().position(Param::is_changeable)),
        };
        index.map(Some).ok_or_else(|| format!(
            "the answer is an argument after the call, but `{}` cannot change it; take it by mutable reference, or return the answer",
            self.function.name
        ))
    }

    /// Says so if the function cannot give this kind of answer, or share nodes in this way.
    fn check(&self) -> Result<(), String> {
        let function = &self.function;
        let first = function.params.iter().find(|param| param.kind.linked().is_some());
        let needs = match (self.answer, self.wanted.map(|index| function.params.get(index))) {
            (Some(Answer::Prefix), Some(Some(Param { kind: Type::Vec(_), .. })))
                if matches!(function.returns, Type::Int(_)) =>
            {
                None
            }
            (Some(Answer::Prefix), _) => Some("changes a vector and returns a length"),
            (None | Some(Answer::Value), _) => None,
            _ if self.tracking().is_some()
                && first.is_some_and(|it| it.kind == function.returns) =>
            {
                None
            }
            _ => Some("takes a node first and returns one"),
        };
        match (self.answer.zip(needs), first) {
            (Some((answer, needs)), _) => Err(format!(
                "\"answer\": \"{}\" needs a function that {needs}, which `{function}` is not",
                answer.name()
            )),
            (_, Some(Param { name, kind, .. }))
                if self.tracking().is_some()
                    && first
                        .is_some_and(|it| it.passing == Passing::Owned && !it.is_changeable()) =>
            {
                let shared = Type::Node(&structure::SHARED_LIST);
                Err(format!(
                    "this problem shares nodes, which a `{kind}` cannot; take `{name}: {shared}`"
                ))
            }
            _ => Ok(()),
        }
    }

    pub fn answer_type(&self) -> Type {
        match (self.answer, self.wanted) {
            // A value or an index, or null for no node.
            (Some(Answer::Node | Answer::NodeIndex), _) => Type::Any,
            (Some(Answer::Copy), _) | (_, None) => self.function.returns.as_answer(),
            (_, Some(index)) => self.function.params[index].kind.as_answer(),
        }
    }

    pub fn start_of_request(&self) -> Vec<u8> {
        let mut request = Vec::new();
        wire::write_token(
            &mut request,
            self.wanted.map_or(Token::Null, |it| Token::Int(it as i128)),
        );
        request
    }

    /// `values` must fit the case's inputs. A misfit's path starts with an index into them.
    pub fn request(&self, values: &[&Value]) -> Result<Vec<u8>, Misfit> {
        let (mut request, params) = (self.start_of_request(), &self.function.params);
        let (Some(wired), Some(structure)) =
            (self.wired(values)?, Links::structure(&self.function))
        else {
            values
                .iter()
                .zip(params)
                .for_each(|(it, param)| nodes::write(&mut request, it, &param.kind));
            return Ok(request);
        };
        // The first link that is not null brings all the nodes.
        let mut unsent = &wired.arena.nodes[..];
        let mut put = |request: &mut Vec<u8>, link: Option<usize>| {
            let nodes = if link.is_some() { std::mem::take(&mut unsent) } else { &[] };
            nodes::write_link(request, structure, link, true, nodes);
        };
        for (argument, param) in wired.arguments.iter().zip(params) {
            match argument {
                Passed::Node(link) => put(&mut request, *link),
                Passed::Nodes(links) => {
                    wire::write_token(&mut request, Token::List(links.len()));
                    links.iter().for_each(|link| put(&mut request, *link));
                }
                Passed::Input(index) => nodes::write(&mut request, values[*index], &param.kind),
            }
        }
        Ok(request)
    }

    /// The answer in what a worker sent back, or why there is none. `inputs` gives the case's.
    pub fn answer<'a>(
        &self,
        mut reply: Vec<Value>,
        inputs: impl FnOnce() -> Vec<&'a Value>,
    ) -> Result<Value, String> {
        if reply.len() != 1 + usize::from(self.wanted.is_some()) {
            return Err(nodes::DAMAGED.into());
        }
        let (argument, returned) = (self.wanted.and_then(|_| reply.pop()), reply.remove(0));
        let kind = self.answer_type();
        let Some(structure) =
            Links::structure(&self.function).filter(|_| self.tracking().is_some())
        else {
            return match (self.answer, argument) {
                (Some(Answer::Prefix), Some(array)) => {
                    prefix(nodes::to_notation(array, &kind)?, &returned)
                }
                (_, argument) => nodes::to_notation(argument.unwrap_or(returned), &kind),
            };
        };
        let given = self.wired(&inputs()).ok().flatten().ok_or(nodes::DAMAGED)?;
        let read = |value: &Value| nodes::read(value, structure);
        match (self.answer, argument) {
            (Some(Answer::Copy), original) => {
                identity::check_copy(&read(&returned)?)?;
                if let Some(original) = original {
                    identity::check_unchanged(&read(&original)?, &given.arena, structure)?;
                }
                nodes::to_notation(returned, &kind)
            }
            (Some(answer @ (Answer::Node | Answer::NodeIndex)), _) => {
                let node = identity::given_node(&read(&returned)?, &given, self.links)?;
                let value = |node: usize| given.arena.nodes[node].val();
                let written = |node| if answer == Answer::Node { value(node) } else { node as i64 };
                Ok(node.map_or(Value::Null, |node| written(node).into()))
            }
            (_, Some(node)) if self.links == Some(Links::Inside) => {
                nodes::written(&whole(given, read(&node)?), structure)
            }
            (_, argument) => nodes::to_notation(argument.unwrap_or(returned), &kind),
        }
    }

    /// How the arguments share an arena whose nodes the worker remembers, if they do.
    fn tracking(&self) -> Option<Links> {
        // A first argument that is given whole is the simplest way of being linked.
        let is_about_identity =
            matches!(self.answer, Some(Answer::Copy | Answer::Node | Answer::NodeIndex));
        let simplest = Some(Links::ByValue).filter(|it| it.inputs(&self.function).is_some());
        self.links.or(simplest.filter(|_| is_about_identity))
    }

    fn wired(&self, values: &[&Value]) -> Result<Option<Wired>, Misfit> {
        self.tracking().map(|links| links.wire(&self.function, values)).transpose()
    }
}

fn prefix(array: Value, length: &Value) -> Result<Value, String> {
    let Value::List(mut items) = array else { return Err(nodes::DAMAGED.into()) };
    let Some(length) = length.as_index().filter(|&length| length <= items.len()) else {
        let count = names::count(items.len(), "item");
        return Err(format!("it returned the length {length}, but the array has {count}"));
    };
    items.truncate(length);
    Ok(Value::List(items))
}

/// The given structure after the call, where `changed` is all that the first argument leads to.
fn whole(given: Wired, changed: Arena) -> Arena {
    let (mut arena, len) = (given.arena, changed.nodes.len());
    let start = arena.append(changed).unwrap_or_default();
    for node in start..start + len {
        if let Some(origin) = arena.nodes[node].origin.filter(|&origin| origin < start) {
            arena.nodes[origin] = arena.nodes[node].clone();
        }
    }
    arena
}
