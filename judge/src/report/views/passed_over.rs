//! What a run over plain folders did not judge.

use serde_json::json;

use super::View;
use crate::language::{self, PassedOver};
use crate::report::{Line, Page, Tone};

const MAX_SHOWN: usize = 20;

impl View for Vec<PassedOver> {
    fn lines(&self, page: Page) -> Vec<Line> {
        // Source files come first, since one of those may have been meant to be judged.
        let mut all: Vec<&PassedOver> = self.iter().collect();
        all.sort_by_key(|passed| language::of_path(&passed.path).is_none());
        let line = |passed: &&PassedOver| {
            Line::new(Tone::Notice, "Passed over")
                .and(Tone::Plain, format!("  {}  ", passed.path.display()))
                .and(Tone::Dim, &passed.reason)
        };
        let mut lines: Vec<Line> = all.iter().take(page.most(MAX_SHOWN)).map(line).collect();
        if let more @ 1.. = all.len() - lines.len() {
            lines.push(Line::new(Tone::Dim, format!("and {more} more; --full shows them")));
        }
        lines.extend((!lines.is_empty()).then(Line::default));
        lines
    }

    fn json(&self) -> Vec<(&'static str, serde_json::Value)> {
        let entry = |passed: &PassedOver| json!({ "path": passed.path.to_string_lossy(), "reason": passed.reason });
        vec![("passed_over", self.iter().map(entry).collect())]
    }
}
