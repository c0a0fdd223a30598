//! Signs in a statement that more than one answer is right.

use super::clean;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OrderHint {
    AnyOrder,
    AnyAnswer,
}

const ANY_ORDER: [&str; 10] = [
    "any order",
    "order does not matter",
    "order doesn't matter",
    "order of the output does not matter",
    "任意顺序",
    "任何顺序",
    "任意的顺序",
    "顺序不限",
    "顺序不重要",
    "不考虑输出结果的顺序",
];
const ANY_ANSWER: [&str; 14] = [
    "return any",
    "any of them",
    "any one of them",
    "any valid",
    "multiple answers",
    "multiple valid",
    "multiple solutions",
    "also accepted",
    "also be accepted",
    "返回任意",
    "返回任何",
    "返回任一",
    "其中任意",
    "多个答案",
];

/// What the text leaves free, and the words that say so. Silence proves nothing.
pub fn order_hint(text: &str) -> Option<(OrderHint, &'static str)> {
    // Emphasis and line breaks fall anywhere, and Chinese puts spaces around emphasis.
    let squeezed = |text: &str| -> String {
        text.to_lowercase().chars().filter(|c| !c.is_whitespace() && !"*_`".contains(*c)).collect()
    };
    let text = squeezed(&clean::plain(text));
    [(OrderHint::AnyOrder, &ANY_ORDER[..]), (OrderHint::AnyAnswer, &ANY_ANSWER[..])]
        .into_iter()
        .flat_map(|(order_hint, phrases)| phrases.iter().map(move |phrase| (order_hint, *phrase)))
        .find(|(_, phrase)| text.contains(&squeezed(phrase)))
}
