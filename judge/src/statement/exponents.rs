//! Restores the exponents that a browser flattens when text is copied: 10^5 arrives as `105`.

use regex_lite::Captures;

use crate::constraints::Inputs;

/// The line with its exponents. Where a number such as 250 may or may not be a power, `is_second_guess`
/// chooses the less likely of the two.
pub fn restored(line: &str, inputs: &Inputs, is_second_guess: bool) -> String {
    let pieces = regex!(
        r#"'(?:\\.|[^'])*'|"[^"]*"|(?<square>\b[a-z]2\b)|[A-Za-z_]\w*|\d*\.\d+|"#,
        r"\b10-(?<negative>\d\b)|(?<number>\d+)"
    );
    let restore = |found: &Captures| {
        let whole = found.get(0).expect("a match has a whole");
        let (before, after) = (line[..whole.start()].trim_end(), line[whole.end()..].trim_start());
        let written = whole.as_str();
        if let Some(exponent) = found.name("negative") {
            return format!("10^-{}", exponent.as_str());
        }
        if found.name("square").is_some()
            && inputs.kind_of(written).is_none()
            && before.ends_with(['=', '<'])
        {
            return format!("{}^2", &written[..1]);
        }
        let has_form = after.starts_with("- 1") || after.starts_with("-1") || before.ends_with('<');
        match found.name("number").and_then(|_| written.parse::<u32>().ok()) {
            Some(103..=109 | 1010..=1018) => format!("10^{}", &written[2..]),
            Some(number @ 210..=264) => {
                let is_likely = match number {
                    231 | 232 | 253 | 263 | 264 => true,
                    215 | 216 | 224 | 228..=230 => has_form || !line.contains(".length"),
                    _ => has_form,
                };
                if is_likely == is_second_guess {
                    written.to_owned()
                } else {
                    format!("2^{}", &written[1..])
                }
            }
            _ => written.to_owned(),
        }
    };
    pieces.replace_all(line, restore).into_owned()
}

/// A bound such as `2n - 1` was 2^n - 1, 2^(n - 1) or 2 * n - 1, and examples seldom tell which.
pub fn is_ambiguous(line: &str) -> bool {
    regex!(r"<=? ?\(?2[a-z]\b").is_match(line)
}
