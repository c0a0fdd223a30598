//! The words that divide a statement, in English and Chinese.

use super::{Cursor, arguments};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    /// `Example 2:`, or without a number `Example:`.
    Heading {
        is_numbered: bool,
    },
    Input,
    Output,
    /// In LeetCode's report of a failed run, where `Output` is the wrong answer.
    Expected,
    /// In the same report, what the submission printed.
    Printed,
    /// `Explanation:` and the like.
    Prose,
}

/// Of two words that start alike, the longer is first.
const WORDS: [(Label, &[&str]); 6] = [
    (Label::Input, &["input", "sample input", "example input", "last executed input"]),
    (Label::Input, &["输入", "輸入", "最后执行的输入"]),
    (Label::Output, &["output", "sample output", "example output", "输出", "輸出"]),
    (Label::Expected, &EXPECTED),
    (Label::Printed, &["stdout", "标准输出"]),
    (Label::Prose, &PROSE),
];
const EXPECTED: [&str; 13] = [
    "expected output",
    "expected answer",
    "expected result",
    "expected value",
    "expected",
    "correct output",
    "correct answer",
    "预期结果",
    "预期输出",
    "预期",
    "期望结果",
    "期望输出",
    "正确答案",
];
const PROSE: [&str; 15] = [
    "explanation",
    "constraints",
    "follow up",
    "follow-up",
    "notes",
    "note",
    "hint",
    "解释",
    "解釋",
    "说明",
    "提示",
    "注意",
    "进阶",
    "限制",
    "约束",
];
const HEADINGS: [&str; 5] = ["example", "示例", "样例", "範例", "例"];

/// Steps over the label that is next on this line, if one is.
pub fn read(cursor: &mut Cursor) -> Option<Label> {
    let mut start = *cursor;
    start.take_while(|c| c != '\n' && (c.is_whitespace() || "*_`#/>-+•【".contains(c)));
    let ordinary = WORDS.iter().find_map(|&(label, words)| {
        let mut after = start;
        if !after.eat_word(words) {
            return None;
        }
        if matches!(label, Label::Input | Label::Output) && is_followed_by_data(after) {
            return Some((label, after));
        }
        number(&mut after);
        end(&mut after).then_some((label, after))
    });
    let (label, after) = ordinary.or_else(|| heading(start))?;
    *cursor = after;
    Some(label)
}

pub fn peek(mut cursor: Cursor) -> Option<Label> {
    read(&mut cursor)
}

pub fn starts_example(line: &str) -> bool {
    matches!(peek(Cursor::new(line)), Some(Label::Input | Label::Heading { .. }))
}

/// Moves to where a label could be: the next line, or an example that starts within this one.
pub fn seek(cursor: &mut Cursor) {
    while let Some(character) = cursor.peek() {
        cursor.take(character.len_utf8());
        let is_example = || {
            heading(*cursor).is_some_and(|(label, after)| {
                label == Label::Heading { is_numbered: true } && peek(after) == Some(Label::Input)
            })
        };
        if character == '\n' || is_example() || is_whole_example(*cursor) {
            return;
        }
    }
}

/// Whether `Input:`, arguments and `Output:` are next, which no sentence runs to.
fn is_whole_example(mut cursor: Cursor) -> bool {
    if !(cursor.eat_word(&["input", "输入"]) && end(&mut cursor)) {
        return false;
    }
    cursor.skip();
    while arguments::read(&mut cursor).is_ok() {
        cursor.skip();
        if peek(cursor) == Some(Label::Output) {
            return true;
        }
    }
    false
}

fn heading(mut cursor: Cursor) -> Option<(Label, Cursor)> {
    if !cursor.eat_word(&HEADINGS) {
        return None;
    }
    let is_numbered = number(&mut cursor);
    end(&mut cursor).then_some((Label::Heading { is_numbered }, cursor))
}

/// Steps over the 2 of `Example 2:`.
fn number(cursor: &mut Cursor) -> bool {
    let mut after = *cursor;
    after.take_while(|c| matches!(c, ' ' | '#'));
    let digits = after.take_while(|c| c.is_ascii_digit() || "一二三四五六七八九".contains(c));
    if !digits.is_empty() {
        *cursor = after;
    }
    !digits.is_empty()
}

/// Steps over a label's colon. At the end of a line it needs none.
fn end(cursor: &mut Cursor) -> bool {
    let skip_marks = |cursor: &mut Cursor| {
        cursor.take_while(|c| c != '\n' && (c.is_whitespace() || "*_】".contains(c)));
    };
    skip_marks(cursor);
    let has_colon = cursor.eat(":：");
    skip_marks(cursor);
    has_colon || cursor.is_at_line_end()
}

/// Whether a label has only lost its colon. `Output 2` over a value is a numbered label instead.
fn is_followed_by_data(mut cursor: Cursor) -> bool {
    let mut below = cursor;
    let is_numbered = number(&mut below) && {
        below.skip();
        arguments::start(below)
    };
    cursor.eat(" ") && !is_numbered && arguments::fill_line(cursor)
}
