//! Problems whose arguments share nodes, so that a case's inputs are not the function's arguments.

use super::misfit::Misfit;
use super::random::Random;
use super::structure::{self, Arena, Link, Structure};
use super::{Param, Passing, Signature, Type, Value};

/// The link of a list's node.
const NEXT: usize = 0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Links {
    /// The inputs are a list, and the index that its last node points to.
    Cycle,
    /// The inputs are the first shared value, two lists, and how many nodes each has to itself.
    SharedTail,
    /// The first structure is given whole, and every later node by its value.
    ByValue,
    /// The same, where a value that no node has stands for a node outside the structure.
    ByValueOrAbsent,
    /// The first input is a structure that is not passed. Every node is given by its value.
    Inside,
    /// The inputs are a tree and a value. The arguments are the tree, its copy and that node.
    Clone,
}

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
    pub const ALL: [(&str, Self); 6] = [
        ("cycle", Self::Cycle),
        ("shared-tail", Self::SharedTail),
        ("by-value", Self::ByValue),
        ("by-value-or-absent", Self::ByValueOrAbsent),
        ("inside", Self::Inside),
        ("clone", Self::Clone),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL.iter().find(|(_, links)| *links == self).map_or("", |(name, _)| name)
    }

    /// The structure of the function's first argument that is a node.
    pub fn structure(function: &Signature) -> Option<&'static Structure> {
        function.params.iter().find_map(|param| param.kind.linked())
    }

    /// A case's inputs, if the function can be linked in this way.
    pub fn inputs(self, function: &Signature) -> Option<Vec<Param>> {
        let structure = Self::structure(function)?;
        let input = |name: &str, kind| Param { name: name.into(), kind, passing: Passing::Owned };
        let (whole, int) =
            (|name| input(name, Type::Node(structure)), |name| input(name, Type::I32));
        let is_node = |param: &Param| param.kind.linked() == Some(structure);
        let by_value = |param: &Param| match &param.kind {
            _ if is_node(param) => input(&param.name, Type::I32),
            Type::Vec(item) if item.linked() == Some(structure) => {
                input(&param.name, Type::vec(Type::I32))
            }
            _ => param.clone(),
        };
        let is_list = structure.type_name == structure::LIST.type_name;
        let are_nodes = function.params.iter().all(is_node);
        Some(match (self, &function.params[..]) {
            (Self::Cycle, [head]) if is_list => vec![whole(&head.name), int("pos")],
            (Self::SharedTail, [_, _]) if is_list && are_nodes => {
                vec![
                    int("intersectVal"),
                    whole("listA"),
                    whole("listB"),
                    int("skipA"),
                    int("skipB"),
                ]
            }
            (Self::ByValue | Self::ByValueOrAbsent, [first, rest @ ..]) if is_node(first) => {
                [first.clone()].into_iter().chain(rest.iter().map(by_value)).collect()
            }
            (Self::Inside, params) => {
                let name = if structure.is_chain() { "head" } else { "root" };
                [whole(name)].into_iter().chain(params.iter().map(by_value)).collect()
            }
            (Self::Clone, [_, _, target]) if are_nodes => vec![whole("tree"), by_value(target)],
            _ => return None,
        })
    }

    /// The ways in which inputs of these names are likely to be linked. A name may be empty.
    pub fn likely(function: &Signature, names: &[String]) -> impl Iterator<Item = Self> {
        let returns = function.returns != Type::Unit;
        let is_likely = move |links: &Self| {
            let own = Self::structure(function).map(|structure| structure.type_name);
            let is_meant = match links {
                Self::Cycle => {
                    returns && names.last().is_some_and(|it| it.is_empty() || it == "pos")
                }
                // A tree's node leads to no more than its subtree, and a list's can only be deleted.
                Self::Inside => {
                    own == Some(structure::NODE)
                        || (!returns && own != Some(structure::TREE.type_name))
                }
                _ => *links != Self::ByValueOrAbsent,
            };
            is_meant && links.inputs(function).is_some_and(|inputs| inputs.len() == names.len())
        };
        Self::ALL.into_iter().map(|(_, links)| links).filter(is_likely)
    }

    /// How these inputs are linked, where they are not simply the function's arguments.
    pub fn infer(function: &Signature, names: &[String], values: &[&Value]) -> Option<Self> {
        let is_of_kind = |(param, value): (&Param, &&Value)| match &param.kind {
            Type::Int(_) => value.as_list().is_none(),
            Type::Vec(item) if item.is_number() => matches!(value.at(&[0]), Some(Value::Int(_))),
            _ => true,
        };
        Self::likely(function, names).find(|links| {
            let inputs = links.inputs(function).unwrap_or_default();
            let differs =
                inputs.iter().map(|it| &it.kind).ne(function.params.iter().map(|it| &it.kind));
            differs && inputs.iter().zip(values).all(is_of_kind)
        })
    }

    /// `values` must fit [`Links::inputs`]. A misfit's path starts with an index into them.
    pub fn wire(self, function: &Signature, values: &[&Value]) -> Result<Wired, Misfit> {
        let structure = Self::structure(function).unwrap_or(&structure::LIST);
        let read = |at: usize| structure.read(values[at]).map_err(|misfit| misfit.inside(at));
        let mut arena = read(usize::from(self == Self::SharedTail))?;
        let (root, len) = (arena.root(), arena.nodes.len());
        let mut arguments = vec![Passed::Node(root)];
        match self {
            Self::Cycle if *values[1] == Value::Int(-1) => {}
            Self::Cycle => {
                let wanted = format!("wanted -1 or an index below {len}, found {}", values[1]);
                let entry = values[1].as_index().filter(|entry| *entry < len);
                let entry = entry.ok_or_else(|| Misfit::at(&[1], wanted))?;
                arena.nodes[len - 1].links[NEXT] = Some(entry);
            }
            Self::SharedTail => arguments.push(Passed::Node(share_tail(&mut arena, values)?)),
            Self::Clone => {
                let target = self.find(&mut arena, len, values[1], &[1])?;
                arguments.extend([Passed::Node(arena.append(read(0)?)), Passed::Node(target)]);
            }
            Self::ByValue | Self::ByValueOrAbsent | Self::Inside => {
                let skipped = usize::from(self != Self::Inside);
                arguments.truncate(skipped);
                for (at, param) in (1..).zip(&function.params[skipped..]) {
                    let mut find = |value, path: &[usize]| self.find(&mut arena, len, value, path);
                    arguments.push(match values[at] {
                        _ if param.kind.innermost().linked() != Some(structure) => {
                            Passed::Input(at)
                        }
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
            (None, _) if self == Self::ByValue => format!(
                "no node has the value {val}; name one, or set \"links\": \"by-value-or-absent\" if the problem allows it"
            ),
            (None, _) => format!("no node has the value {val}; name one"),
            _ => format!("several nodes have the value {val}; give them different values"),
        };
        Err(Misfit::at(path, reason))
    }

    /// Makes inputs that were drawn one by one agree with one another.
    pub fn mend(self, function: &Signature, values: &mut [Value], random: &mut Random) {
        let Some(structure) = Self::structure(function) else { return };
        let vals = structure.values(&values[usize::from(self == Self::SharedTail)]);
        match self {
            Self::Cycle => values[1] = (random.index(vals.len() + 1) as i64 - 1).into(),
            Self::SharedTail => {
                let own = structure.values(&values[2]);
                let skip = vals.len() - random.index(vals.len() + 1);
                let skip = if vals.get(skip) == Some(&0) { vals.len() } else { skip };
                let own = &own[..own.len().saturating_sub(vals.len() - skip)];
                values[0] = vals.get(skip).copied().unwrap_or_default().into();
                values[2] = [own, &vals[skip..]].concat().into();
                (values[3], values[4]) = ((skip as i64).into(), (own.len() as i64).into());
            }
            _ => {
                let mut counts = std::collections::BTreeMap::<i64, usize>::new();
                vals.iter().for_each(|&val| *counts.entry(val).or_default() += 1);
                // The last node of a list cannot be deleted through itself.
                let is_deletion = structure.is_chain() && function.returns == Type::Unit;
                let eligible = vals.iter().rev().skip(is_deletion.into()).rev();
                let mut left: Vec<i64> = eligible.copied().filter(|val| counts[val] == 1).collect();
                let mut pick = |value: &mut Value| {
                    if !left.is_empty() {
                        *value = left.swap_remove(random.index(left.len())).into();
                    }
                };
                let params = function.params.iter().rev();
                for (value, param) in values[1..].iter_mut().rev().zip(params) {
                    match value {
                        _ if param.kind.innermost().linked() != Some(structure) => {}
                        Value::List(items) => items.iter_mut().for_each(&mut pick),
                        _ => pick(value),
                    }
                }
            }
        }
    }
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
