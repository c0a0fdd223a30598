//! Linked structures in requests and replies. `runtime/nodes.rs` describes the bytes.

use super::structure::{Arena, Field, Link, Node, Structure};
use super::wire::{self, Token};
use super::{Type, Value};

pub const DAMAGED: &str = "its reply was damaged";

/// Adds an argument to a request. It must fit `kind`.
pub fn write(request: &mut Vec<u8>, value: &Value, kind: &Type) {
    match (kind, value) {
        (Type::Node(structure), Value::List(_)) if kind.has_links() => {
            let arena = structure.read(value).unwrap_or_default();
            write_link(request, structure, arena.root(), false, &arena.nodes);
        }
        (Type::Vec(item), Value::List(items)) if kind.has_links() => {
            wire::write_token(request, Token::List(items.len()));
            items.iter().for_each(|value| write(request, value, item));
        }
        _ => wire::write_value(request, value),
    }
}

/// Adds a link to a request, with the `nodes` that the worker does not have yet.
pub fn write_link(
    request: &mut Vec<u8>,
    structure: &Structure,
    link: Link,
    is_tracked: bool,
    nodes: &[Node],
) {
    let index = |link: Link| link.map_or(Token::Null, |to| Token::Int(to as i128));
    let mut put = |token| wire::write_token(request, token);
    if link.is_none() {
        return put(Token::Null);
    }
    put(Token::List(3));
    put(index(link));
    put(Token::Bool(is_tracked));
    put(Token::List(nodes.len()));
    let scalars = structure.scalars();
    for node in nodes {
        put(Token::List(structure.fields.len()));
        for (at, (_, field)) in structure.fields.iter().enumerate() {
            match field {
                Field::Int => put(Token::Int(node.scalars[at].into())),
                Field::Bool => put(Token::Bool(node.scalars[at] != 0)),
                Field::Link => put(index(node.links[at - scalars])),
                Field::Links | Field::Ints => {
                    put(Token::List(node.list.len()));
                    node.list.iter().for_each(|&link| put(index(link)));
                }
            }
        }
    }
}

/// The nodes in a reply's value.
pub fn read(value: &Value, structure: &Structure) -> Result<Arena, String> {
    let rows = if *value == Value::Null { &[] } else { value.as_list().ok_or(DAMAGED)? };
    let link = |value: &Value| match value {
        Value::Null => Some(None),
        _ => value.as_index().filter(|to| *to < rows.len()).map(Some),
    };
    let scalars = structure.scalars();
    let node = |row: &Value| {
        let (origin, fields) = row.as_list()?.split_first()?;
        let mut node = Node { origin: origin.as_index(), ..Node::default() };
        for (at, (_, field)) in structure.fields.iter().enumerate() {
            match (field, fields.get(at)?) {
                (Field::Int, Value::Int(int)) => node.scalars[at] = i64::try_from(*int).ok()?,
                (Field::Bool, Value::Bool(flag)) => node.scalars[at] = (*flag).into(),
                (Field::Link, value) => node.links[at - scalars] = link(value)?,
                (Field::Links, Value::List(links)) => {
                    node.list = links.iter().map(link).collect::<Option<_>>()?;
                }
                _ => return None,
            }
        }
        Some(node)
    };
    Ok(Arena { nodes: rows.iter().map(node).collect::<Option<_>>().ok_or(DAMAGED)? })
}

/// The nodes as a case would write them, or why they cannot be.
pub fn written(arena: &Arena, structure: &Structure) -> Result<Value, String> {
    let items = (structure.linked().ok_or(DAMAGED)?.write)(arena);
    items.map(Value::List).map_err(|flaw| format!("the answer cannot be written down: {flaw}"))
}

/// A reply's value of this type as a case would write it, or why it cannot be.
pub fn to_notation(value: Value, kind: &Type) -> Result<Value, String> {
    match (kind, value) {
        (_, value) if !kind.has_links() => Ok(value),
        (Type::Node(structure), value) => written(&read(&value, structure)?, structure),
        (_, Value::List(items)) => (items.into_iter().enumerate())
            .map(|(index, item)| to_notation(item, kind.item(index)))
            .collect::<Result<_, _>>()
            .map(Value::List),
        _ => Err(DAMAGED.into()),
    }
}
