//! Makes a function's arguments from a case's inputs.

use super::{Links, takes_nodes};
use crate::model::misfit::Misfit;
use crate::model::structure::{self, Arena, Link};
use crate::model::{Signature, Value};

/// The link of a list's node.
const NEXT: usize = 0;

/// A function's arguments, over one arena.
pub struct Wired {
    pub arena: Arena,
    pub arguments: Vec<Passed>,
}

pub enum Passed {
    Node(Link),
    Nodes(Vec<Link>),
    /// The input at this index, as it is.
    Input(usize),
}

impl Links {
    /// `values` must fit [`Links::inputs`]. A misfit's path starts with an index into them.
    pub fn wire(self, function: &Signature, values: &[&Value]) -> Result<Wired, Misfit> {
        let structure = Self::structure(function).unwrap_or(&structure::LIST);
        let read = |at: usize| structure.read(values[at]).map_err(|misfit| misfit.inside(at));
        let mut arena = read(if self == Self::SharedTail { 1 } else { 0 })?;
        let len = arena.nodes.len();
        let mut arguments =
            if self == Self::Inside { Vec::new() } else { vec![Passed::Node(arena.root())] };
        match self {
            Self::Cycle => close_cycle(&mut arena, values[1])?,
            Self::SharedTail => arguments.push(Passed::Node(share_tail(&mut arena, values)?)),
            Self::Clone => {
                let target = self.find(&mut arena, len, values[1], &[1])?;
                arguments.extend([Passed::Node(arena.append(read(0)?)), Passed::Node(target)]);
            }
            Self::ByValue | Self::ByValueOrAbsent | Self::Inside => {
                let later = &function.params[arguments.len()..];
                for (at, param) in (1..).zip(later) {
                    let mut find = |value, path: &[usize]| self.find(&mut arena, len, value, path);
                    arguments.push(match values[at] {
                        _ if !takes_nodes(param, structure) => Passed::Input(at),
                        Value::List(items) => {
                            let found = items.iter().enumerate();
                            let found = found.map(|(index, value)| find(value, &[at, index]));
                            Passed::Nodes(found.collect::<Result<_, _>>()?)
                        }
                        value => Passed::Node(find(value, &[at])?),
                    });
                }
            }
        }
        Ok(Wired { arena, arguments })
    }

    /// The one node among the first `len` that holds `value`.
    fn find(
        self,
        arena: &mut Arena,
        len: usize,
        value: &Value,
        path: &[usize],
    ) -> Result<Link, Misfit> {
        let val = if let Value::Int(int) = *value { int as i64 } else { 0 };
        let mut holders = (0..len).filter(|&node| arena.nodes[node].val() == val);
        let reason = match (holders.next(), holders.next()) {
            (Some(only), None) => return Ok(Some(only)),
            (None, _) if self == Self::ByValueOrAbsent => return Ok(Some(arena.push(val))),
            (None, _) if self == Self::ByValue => {
                format!(
                    "no node has the value {val}; name one, or set \"links\": \
                     \"by-value-or-absent\" if the problem allows it"
                )
            }
            (None, _) => format!("no node has the value {val}; name one"),
            _ => format!("several nodes have the value {val}; give them different values"),
        };
        Err(Misfit::at(path, reason))
    }
}

/// Points the list's last node to the one at `pos`, unless that is -1.
fn close_cycle(list: &mut Arena, pos: &Value) -> Result<(), Misfit> {
    if *pos == Value::Int(-1) {
        return Ok(());
    }
    let len = list.nodes.len();
    let Some(entry) = pos.as_index().filter(|entry| *entry < len) else {
        return Err(Misfit::at(&[1], format!("wanted -1 or an index below {len}, found {pos}")));
    };
    list.nodes[len - 1].links[NEXT] = Some(entry);
    Ok(())
}

/// Adds the second list to an arena that holds the first, and gives its head.
fn share_tail(arena: &mut Arena, values: &[&Value]) -> Result<Link, Misfit> {
    let [one, other] = [1, 2].map(|at| values[at].as_list().unwrap_or_default());
    if *values[0] == Value::Int(0) {
        return Ok(arena.append(Arena::chain(other, NEXT)?));
    }
    let skip = |at: usize, list: &[Value]| {
        let wanted = format!("wanted the index at which the list holds {}", values[0]);
        let skip = values[at].as_index().filter(|&skip| list.get(skip) == Some(values[0]));
        skip.ok_or_else(|| Misfit::at(&[at], format!("{wanted}, found {}", values[at])))
    };
    let (shared, own) = (skip(3, one)?, skip(4, other)?);
    if one[shared..] != other[own..] {
        return Err(Misfit::at(&[2], "the two lists differ after they have met; make them agree"));
    }
    let head = arena.append(Arena::chain(&other[..own], NEXT)?);
    if let Some(last) = arena.nodes.last_mut().filter(|_| own > 0) {
        last.links[NEXT] = Some(shared);
    }
    Ok(head.or(Some(shared)))
}
