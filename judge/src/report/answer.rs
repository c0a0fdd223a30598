//! An answer that is asked for by itself, and so gets a whole screen.

use std::mem;

use super::draw::{self, Canvas};
use super::{Line, Tone};
use crate::judging::Task;
use crate::model::{Type, Value};

const SCREEN_LINES: usize = 50;
const GAP: usize = 3;

/// All of the answer where that fits a screen, else its start and its size.
pub fn whole(task: &Task, answer: &Value, canvas: Canvas) -> Vec<Line> {
    let kind = &task.answer_type;
    let written = answer.abridged(SCREEN_LINES * canvas.width);
    let drawn = canvas.value(answer, kind);
    let is_short = Line::plain(&written).width() <= canvas.width;
    let is_drawn = |item: &Value| {
        kind.item(0).linked().is_some() || canvas.value(item, kind.item(0)).len() > 1
    };
    let lines = match (kind, answer.as_list().unwrap_or_default()) {
        _ if written.ends_with('…') => return drawn,
        (Type::Results(_), results) if results.len() <= SCREEN_LINES => calls(task, results),
        (Type::Node(it), items)
            if it.is_chain() && written.len() + 2 * items.len() < canvas.width =>
        {
            return drawn;
        }
        (Type::Node(it), [_, _, ..]) if it.linked().is_some() && !it.is_chain() => {
            [wrapped(&written, canvas), drawn.clone()].concat()
        }
        (Type::Vec(item), items) if items.iter().any(is_drawn) => {
            shelves(items.iter().map(|value| canvas.value(value, item)), canvas)
        }
        (Type::Vec(_), _)
            if draw::small_grid_rows(answer, kind).is_some() && drawn.len() == len(answer) =>
        {
            return drawn;
        }
        (Type::Vec(_), rows) if !is_short && drawn.len() > 1 && rows.len() <= SCREEN_LINES => {
            rows.iter().flat_map(|row| wrapped(&row.to_string(), canvas)).collect()
        }
        _ => wrapped(&written, canvas),
    };
    if lines.len() <= SCREEN_LINES { lines } else { drawn }
}

fn len(list: &Value) -> usize {
    list.as_list().map_or(0, <[Value]>::len)
}

/// A design problem's calls, each with its result.
fn calls(task: &Task, results: &[Value]) -> Vec<Line> {
    let call = |(index, result): (usize, &Value)| {
        let call = Line::plain(task.call(index).unwrap_or_default());
        match result {
            Value::Null => call,
            _ => call.and(Tone::Dim, " → ").and(Tone::Plain, result.to_string()),
        }
    };
    results.iter().enumerate().map(call).collect()
}

/// Drawings side by side, on as many shelves as they need. One-line drawings get a line each.
fn shelves(drawings: impl Iterator<Item = Vec<Line>>, canvas: Canvas) -> Vec<Line> {
    let (mut lines, mut shelf, mut used) = (Vec::new(), Vec::<Line>::new(), 0);
    for drawing in drawings {
        let width = drawing.iter().map(Line::width).max().unwrap_or(0);
        if shelf.len() == 1 || (used > 0 && used + width > canvas.width) {
            let gap = (shelf.len() > 1).then(Line::default);
            lines.extend(mem::take(&mut shelf).into_iter().chain(gap));
            used = 0;
        }
        shelf.resize(shelf.len().max(drawing.len()), Line::default());
        for (line, part) in shelf.iter_mut().zip(drawing) {
            *line = mem::take(line).padded(used).then(part);
        }
        used += width + GAP;
    }
    [lines, shelf].concat()
}

/// Breaks after commas where it can.
fn wrapped(written: &str, canvas: Canvas) -> Vec<Line> {
    let (mut lines, mut rest) = (Vec::new(), written);
    while let Some((full, _)) = rest.char_indices().nth(canvas.width.max(1)) {
        let comma = rest[..full].rfind("],").map(|at| at + 1).or_else(|| rest[..full].rfind(','));
        let (line, after) = rest.split_at(comma.map_or(full, |comma| comma + 1));
        lines.push(Line::plain(line));
        rest = after;
    }
    lines.push(Line::plain(rest));
    lines
}
