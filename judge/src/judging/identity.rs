//! Judges which nodes an answer is made of, where their values are not enough.

use crate::model::structure::{Arena, Field, Link, Node, Structure};
use crate::model::{Links, Passed, Wired, nodes};

/// Says so if a copy holds a node of the input.
pub fn check_copy(copy: &Arena) -> Result<(), String> {
    match copy.nodes.iter().position(|node| node.origin.is_some()) {
        None => Ok(()),
        Some(0) if copy.nodes[0].origin == Some(0) => {
            Err("it returned the input itself; every node of the answer must be new".into())
        }
        Some(node) => Err(format!(
            "the answer leads to the input's own node {}; every node of the answer must be new",
            copy.nodes[node].val()
        )),
    }
}

/// Says so if the nodes that were `given` are no longer as they were.
pub fn check_unchanged(after: &Arena, given: &Arena, structure: &Structure) -> Result<(), String> {
    let origin = |link: &Link| link.map(|node| after.nodes[node].origin);
    let is_same = |(now, before): (&Link, &Link)| origin(now) == before.map(Some);
    let scalars = structure.scalars();
    let changed_field = |now: &Node, before: &Node| {
        let has_changed = |(at, (_, field)): &(usize, &(&str, Field))| match field {
            Field::Int | Field::Bool => now.scalars[*at] != before.scalars[*at],
            Field::Link => !is_same((&now.links[at - scalars], &before.links[at - scalars])),
            Field::Links | Field::Ints => {
                now.list.len() != before.list.len()
                    || !now.list.iter().zip(&before.list).all(is_same)
            }
        };
        structure.fields.iter().enumerate().find(has_changed).map(|(_, (name, _))| *name)
    };
    for now in &after.nodes {
        let Some(before) = now.origin.and_then(|origin| given.nodes.get(origin)) else { continue };
        if let Some(field) = changed_field(now, before) {
            return Err(format!(
                "it changed `{field}` of the input's node {}; the original must stay as it was",
                before.val()
            ));
        }
    }
    Ok(())
}

/// Which of the given nodes was returned.
pub fn given_node(returned: &Arena, given: &Wired, links: Option<Links>) -> Result<Link, String> {
    let Some(node) = returned.nodes.first() else { return Ok(None) };
    let Some(origin) = node.origin else {
        return Err(format!(
            "it returned a new node with the value {}; return the input's own node",
            node.val()
        ));
    };
    let val = given.arena.nodes.get(origin).ok_or(nodes::DAMAGED)?.val();
    match (links, &given.arguments[..]) {
        (Some(Links::Clone), &[_, Passed::Node(Some(copy)), _]) if origin < copy => {
            Err(format!("it returned the node {val} of the original tree, not that of the clone"))
        }
        (Some(Links::SharedTail), &[Passed::Node(one), Passed::Node(other)]) => {
            let first = meeting(&given.arena, one, other);
            if first.is_some_and(|first| first != origin && given.arena.nodes[first].val() == val) {
                return Err(format!(
                    "it returned a node with the value {val}, but not the one at which the lists \
                     meet"
                ));
            }
            Ok(Some(origin))
        }
        _ => Ok(Some(origin)),
    }
}

/// The first node that the lists with these heads share.
fn meeting(arena: &Arena, one: Link, other: Link) -> Link {
    let [one, other] = [one, other].map(|head| arena.walk(head, 0).unwrap_or_default());
    let from_end = one.into_iter().rev().zip(other.into_iter().rev());
    from_end.take_while(|(one, other)| one == other).last().map(|(node, _)| node)
}
