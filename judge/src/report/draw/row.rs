//! Arrays, linked lists and strings on one line, cut to the part around a marked place.

use super::window;
use crate::model::Value;
use crate::report::{Line, Tone};

/// The position to mark, which may be just past the end.
type Focus = Option<(usize, Tone)>;

/// Room for the brackets, the two `…` and the count.
const FRAME_WIDTH: usize = 24;

pub fn array(items: &[Value], focus: Focus, width: usize) -> Vec<Line> {
    row(items, ["[", ",", "]"], focus, width)
}

pub fn chain(items: &[Value], between: &str, focus: Focus, width: usize) -> Vec<Line> {
    row(items, ["", between, ""], focus, width)
}

fn row(
    items: &[Value],
    [open, between, close]: [&str; 3],
    focus: Focus,
    width: usize,
) -> Vec<Line> {
    let (at, tone) = focus.unwrap_or((0, Tone::Plain));
    let item_room = (width / 2).max(8);
    let cell = |index: usize| items[index].abridged(item_room);
    let needs = |len: usize| {
        window(items.len(), at, len)
            .map(|index| Line::plain(cell(index) + between).width())
            .sum::<usize>()
    };
    let fits_whole = items.len() <= width && needs(items.len()) < width;
    let room = if fits_whole {
        items.len()
    } else {
        (2..=width)
            .take_while(|&len| needs(len) + FRAME_WIDTH <= width && len < items.len())
            .last()
            .unwrap_or(1)
    };
    let shown = window(items.len(), at, room);

    let mut line = Line::plain(open);
    if shown.start > 0 {
        line = line.and(Tone::Dim, "…").and(Tone::Plain, between);
    }
    let mut mark = None;
    for index in shown.clone() {
        let before = line.and(Tone::Plain, if index == shown.start { "" } else { between });
        let start = before.width();
        line = before.and(if index == at { tone } else { Tone::Plain }, cell(index));
        mark = mark.or((index == at).then(|| start..line.width()));
    }
    let mark = mark.unwrap_or(line.width()..line.width() + 1);
    if shown.end < items.len() {
        line = line.and(Tone::Plain, between).and(Tone::Dim, "…");
    }
    line = line.and(Tone::Plain, close);
    if shown.len() < items.len() {
        line = line.and(Tone::Dim, format!("  {} items", items.len()));
    }
    [line]
        .into_iter()
        .chain(focus.map(|_| Line::new(tone, "^".repeat(mark.len())).indented(mark.start)))
        .collect()
}

/// `text` around the first character in which it differs from `other`.
pub fn text(text: &str, other: &str, tone: Tone, width: usize) -> Vec<Line> {
    let (at, len) = (
        text.chars().zip(other.chars()).take_while(|(one, other)| one == other).count(),
        text.chars().count(),
    );
    let shown = window(len, at, (width / 2).max(8));
    let piece = |range: std::ops::Range<usize>| {
        let quoted =
            Value::Str(text.chars().skip(range.start).take(range.len()).collect()).to_string();
        quoted[1..quoted.len() - 1].to_owned()
    };
    let cut = |is_cut: bool| if is_cut { "…" } else { "" };
    let before = Line::plain("\"")
        .and(Tone::Dim, cut(shown.start > 0))
        .and(Tone::Plain, piece(shown.start..at));
    let mark = Line::new(tone, "^").and(Tone::Dim, format!(" index {at}")).indented(before.width());
    let line = before
        .and(tone, piece(at..at + 1))
        .and(Tone::Plain, piece(at + 1..shown.end))
        .and(Tone::Dim, cut(shown.end < len))
        .and(Tone::Plain, "\"");
    vec![line, mark]
}
