//! Outputs that statements put in words, because the answer is a node.

use super::Cursor;
use crate::model::Value;

const NO_NODE: [&str; 4] = ["no cycle", "no intersection", "返回 null", "返回null"];
/// A node's value or index follows each of these.
const BEFORE_NUMBER: [&str; 4] = [
    "tail connects to node index",
    "intersected at",
    "reference of the node with value",
    "返回索引为",
];

/// Reads the rest of the line, if it is such an output.
pub fn read(cursor: &mut Cursor) -> Option<Value> {
    let line = cursor.rest.lines().next()?;
    let after = |phrase: &&str| {
        let (start, rest) = line.split_at_checked(phrase.len())?;
        start.eq_ignore_ascii_case(phrase).then_some(rest)
    };
    let value = match BEFORE_NUMBER.iter().find_map(after) {
        Some(rest) => {
            let mut numbers = rest.split(|c: char| !c.is_ascii_digit() && c != '-');
            Value::Int(numbers.find(|number| !number.is_empty())?.parse::<i64>().ok()?.into())
        }
        None => NO_NODE.iter().find_map(after).map(|_| Value::Null)?,
    };
    cursor.take(line.len());
    Some(value)
}
