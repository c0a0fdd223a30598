//! Says why text is not JSON, in terms of what its author did.

use crate::text;

pub const MAX_DEPTH: usize = 64;

/// The offset of the first bracket that nests deeper than the limit.
pub fn too_deep(json: &str) -> Option<usize> {
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    json.bytes().position(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_DEPTH
    })
}

/// The offset in `json` at which `error` arose, and a message for it.
pub fn explain(json: &str, error: &serde_json::Error) -> (usize, String) {
    let line_start: usize =
        json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let offset = json.floor_char_boundary(line_start + error.column().saturating_sub(1));
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
    if error.is_data() {
        return (offset, message.to_owned());
    }
    if error.is_eof() {
        return (
            offset,
            "the JSON ends too early; close every string, [ and { that it opens".into(),
        );
    }
    let (before, rest) = json.split_at(offset);
    let before = before.trim_end();
    if before.ends_with(',') && rest.starts_with([']', '}']) {
        return (before.len() - 1, "JSON does not allow a trailing comma; remove it".into());
    }
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| rest.starts_with(prefix));
    let cause = match message {
        _ if starts(&["//", "/*", "#"]) => {
            "JSON does not allow a comment; remove it (a case can have a \"note\")"
        }
        _ if starts(&["'"]) => "JSON does not allow single quotes; use double quotes",
        _ if starts(&["“", "”", "‘", "’"]) => {
            "JSON does not allow curly quotes; use straight double quotes"
        }
        _ if starts(&["，", "："]) => {
            "JSON does not allow a full-width comma or colon; use , and :"
        }
        _ if starts(&["```", "~~~"]) => {
            "this is a Markdown fence; remove it, and keep only the JSON inside"
        }
        _ if starts(&["True", "False", "None", "TRUE", "FALSE", "NULL"]) => {
            "JSON spells these true, false and null, in lower case"
        }
        _ if starts(&["NaN", "Infinity"]) => "JSON has no NaN or Infinity; use a finite number",
        _ if before.is_empty() && text::Syntax::C_LIKE.fence_line(json).is_some() => {
            "there is text and a Markdown fence around the JSON; keep only what is inside the fence"
        }
        "key must be a string" => "a key needs double quotes around it",
        "trailing characters" if starts(&[","]) => {
            "JSON does not allow a trailing comma; remove it, or put [ and ] around several cases"
        }
        "trailing characters" => {
            "there is more text after the JSON ends; remove it, or put several cases in one array"
        }
        _ => return (offset, format!("this is not valid JSON: {message}")),
    };
    (offset, cause.into())
}
