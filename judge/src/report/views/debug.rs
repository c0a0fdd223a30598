//! What `debug` says before it opens a debugger, or in place of that.

use std::path::Path;

use serde_json::{Value, json};

use super::View;
use crate::judging::Subject;
use crate::language::{Debugger, Launch};
use crate::report::draw::{Canvas, labelled};
use crate::report::line::inert;
use crate::report::{Line, Page, Tone, explain};

const INDENT: usize = 2;

pub struct Debugging<'a> {
    pub subject: &'a Subject,
    pub debugger: &'a Debugger,
}

impl View for Debugging<'_> {
    fn lines(&self, page: Page) -> Vec<Line> {
        let (subject, page) = (self.subject, page.indented(INDENT));
        let mut headline = Line::new(Tone::Notice, "Debugging")
            .and(Tone::Plain, format!("  {}", subject.submission().display()));
        let failed = subject.failed.as_ref().and_then(|case| Some((case, case.failure.as_ref()?)));
        let details = if let Some((case, failure)) = failed {
            headline = headline.and(Tone::Bad, format!("  {}", case.verdict.title()));
            explain::failure(case, failure, page)
        } else {
            let title = subject.case.iter().map(|id| Line::new(Tone::Strong, format!("case {id}")));
            let input = explain::input(&subject.task, Canvas::beside_label(page.width));
            title.chain(labelled("input", input)).collect()
        };
        let Debugger { name, commands, .. } = self.debugger;
        let help = Line::new(Tone::Dim, format!("{name} commands: {commands}"));
        [headline, Line::default()]
            .into_iter()
            .chain(details.into_iter().map(|line| line.indented(INDENT)))
            .chain([Line::default(), help, Line::default()])
            .collect()
    }
}

/// A session that an editor is to start.
pub struct Launchable {
    entry: Value,
    /// The configuration for VS Code, as text.
    text: String,
}

impl Launchable {
    pub fn new(subject: &Subject, launch: &Launch, folder: &Path) -> Self {
        let folder = folder.to_string_lossy();
        let mut editor = json!({
            "name": format!("judge: {}", subject.submission().display()),
            "request": "launch",
            "args": launch.arguments,
            "cwd": folder,
        });
        for (key, value) in launch.editor.as_object().into_iter().flatten() {
            editor[key] = value.clone();
        }
        let debugger = launch.debugger.as_ref().ok().map(|debugger| {
            let arguments = debugger.arguments.iter().map(|argument| argument.to_string_lossy());
            json!({
                "name": debugger.name,
                "program": debugger.path.to_string_lossy(),
                "args": Value::from_iter(arguments),
                "env": Value::from_iter(debugger.env.iter().cloned()),
            })
        });
        let text = format!("{editor:#}").lines().map(|line| inert(line) + "\n").collect();
        let entry = json!({
            "case": subject.case,
            "program": launch.program.to_string_lossy(),
            "args": launch.arguments,
            "env": Value::from_iter(launch.env.iter().cloned()),
            "cwd": folder,
            "debugger": debugger,
            "vscode": editor,
        });
        Self { entry, text }
    }
}

impl View for Launchable {
    fn lines(&self, _: Page) -> Vec<Line> {
        Vec::new()
    }

    fn verbatim(&self) -> Option<&str> {
        Some(&self.text)
    }

    fn json(&self) -> Vec<(&'static str, Value)> {
        vec![("debug", self.entry.clone())]
    }
}
