//! Checks of a whole value. Each gives the place of the first flaw, and what is there.

use crate::model::Value;

type Flaw = Option<(Vec<usize>, String)>;

pub fn stray_letter(value: &Value, letters: &[char]) -> Flaw {
    let ascii = letters
        .iter()
        .take_while(|letter| letter.is_ascii())
        .fold(0_u128, |set, letter| set | 1 << u32::from(*letter));
    let is_allowed = |letter: char| {
        if letter.is_ascii() {
            ascii >> u32::from(letter) & 1 == 1
        } else {
            letters.binary_search(&letter).is_ok()
        }
    };
    first_stray(value, &is_allowed)
}

fn first_stray(value: &Value, is_allowed: &impl Fn(char) -> bool) -> Flaw {
    match value {
        Value::Str(text) => {
            let (index, letter) =
                text.chars().enumerate().find(|(_, letter)| !is_allowed(*letter))?;
            let what = if text.len() == letter.len_utf8() {
                format!("is {value}")
            } else {
                format!("has {letter:?} at index {index}")
            };
            Some((Vec::new(), what))
        }
        Value::List(items) => items.iter().enumerate().find_map(|(index, item)| {
            let (mut path, what) = first_stray(item, is_allowed)?;
            path.insert(0, index);
            Some((path, what))
        }),
        _ => None,
    }
}

/// The first node of a tree in level order that is on the wrong side of an ancestor.
pub fn misplaced_node(tree: &Value, strict: bool) -> Flaw {
    // For each slot, the ancestors that it must lie between.
    let mut between: Vec<[Option<&Value>; 2]> = vec![[None, None]];
    for (slot, value) in
        tree.as_list()?.iter().enumerate().filter(|(_, value)| **value != Value::Null)
    {
        let [low, high] = *between.get(slot)?;
        let is_before = |one: &Value, other| {
            if strict { one.order(other).is_lt() } else { one.order(other).is_le() }
        };
        if let Some(low) = low.filter(|low| !is_before(low, value)) {
            return Some((vec![slot], format!("is {value}, to the right of {low}")));
        }
        if let Some(high) = high.filter(|high| !is_before(value, high)) {
            return Some((vec![slot], format!("is {value}, to the left of {high}")));
        }
        between.extend([[low, Some(value)], [Some(value), high]]);
    }
    None
}

/// The first edge that keeps n edges from being a tree on the nodes `first..=first + n`.
pub fn stray_edge(edges: &Value, first: i128) -> Flaw {
    let edges = edges.as_list()?;
    let mut parents: Vec<usize> = (0..=edges.len()).collect();
    for (index, edge) in edges.iter().enumerate() {
        let mut root = |end: usize| {
            let mut node = edge
                .at(&[end])?
                .as_index()?
                .checked_sub(first as usize)
                .filter(|node| *node < parents.len())?;
            while parents[node] != node {
                parents[node] = parents[parents[node]];
                node = parents[node];
            }
            Some(node)
        };
        let flaw = match (root(0), root(1)) {
            (Some(one), Some(other)) if one != other => {
                parents[one] = other;
                continue;
            }
            (Some(_), Some(_)) => "closes a cycle".to_owned(),
            _ => {
                format!("is no edge between nodes from {first} to {}", first + edges.len() as i128)
            }
        };
        return Some((vec![index], format!("is {}, which {flaw}", edge.abridged(40))));
    }
    None
}
