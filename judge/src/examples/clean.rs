//! Removes what a web page leaves in copied text. Every line stays where it was.

/// The tags that statements are marked up with. Any other `<` is text.
const TAGS: [&str; 13] =
    ["b", "br", "code", "div", "em", "font", "i", "li", "p", "pre", "span", "strong", "u"];
const MAX_TAG_BYTES: usize = 200;

/// `&amp;` is last, so that nothing is decoded twice.
const ENTITIES: [(&str, &str); 8] = [
    ("&quot;", "\""),
    ("&#34;", "\""),
    ("&#39;", "'"),
    ("&apos;", "'"),
    ("&nbsp;", " "),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&amp;", "&"),
];

/// The button that is copied along with LeetCode's report of a failed run.
const BUTTONS: [&str; 2] = ["Use Testcase", "添加到测试用例"];

pub fn plain(text: &str) -> String {
    let visible = |character| match character {
        '\u{a0}' | '\u{2007}' | '\u{202f}' => Some(' '),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        _ => Some(character),
    };
    let text: String = text.chars().filter_map(visible).collect();
    let lines = text.split('\n').map(|line| if BUTTONS.contains(&line.trim()) { "" } else { line });
    let text = lines.collect::<Vec<_>>().join("\n");
    if is_html(&text) { without_html(&text) } else { text }
}

pub fn without_html(text: &str) -> String {
    ENTITIES.iter().fold(without_tags(text), |text, (entity, plain)| text.replace(entity, plain))
}

/// Only a tag that starts a line and a label counts: an example's string may hold tags too.
fn is_html(text: &str) -> bool {
    text.lines()
        .map(str::trim_start)
        .any(|line| tag_len(line).is_some() && super::labels::starts_example(&without_tags(line)))
}

fn without_tags(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while let Some(start) = text.find('<') {
        let len = tag_len(&text[start..]);
        plain += &text[..start + usize::from(len.is_none())];
        text = &text[start + len.unwrap_or(1)..];
    }
    plain + text
}

fn tag_len(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('<')?;
    let end = inside.bytes().take(MAX_TAG_BYTES).position(|byte| b"<>\n".contains(&byte))?;
    let name = inside[..end].trim_start_matches('/').split([' ', '/']).next()?;
    (inside[end..].starts_with('>') && TAGS.contains(&name)).then_some(end + "<>".len())
}
