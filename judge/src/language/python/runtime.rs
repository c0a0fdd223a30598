//! The files of `runtime/python`, compiled once for each interpreter.

use std::path::{Path, PathBuf};

use super::interpreter::Interpreter;
use crate::build::{BuildContext, Built, Key};

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../runtime/python/", $name)))),*]
    };
}

const FILES: [(&str, &str); 15] = files![
    "crash.py",
    "entry.py",
    "hints.py",
    "implicit.py",
    "kinds.py",
    "outline.py",
    "prepare.py",
    "reader.py",
    "recursion.py",
    "replay.py",
    "structures.py",
    "syntax.py",
    "system.py",
    "versions.py",
    "worker.py"
];

#[derive(Clone)]
pub struct Runtime {
    pub interpreter: Interpreter,
    pub folder: PathBuf,
    /// Changes when the interpreter or the runtime does.
    pub key: Key,
}

impl Runtime {
    pub fn of(context: &BuildContext, interpreter: Interpreter) -> Built<Self> {
        let key = interpreter.key().with_all(FILES.map(|(_, text)| text));
        let folder = context.cache.entry(&key, |folder| {
            for (name, text) in FILES {
                context.cache.write(&folder.join(name), text)?;
            }
            interpreter.run(context, &[Path::new("prepare.py")], folder)
        })?;
        Ok(Self { interpreter, folder, key })
    }

    pub fn reader(&self) -> PathBuf {
        self.folder.join("reader.pyc")
    }

    pub fn worker(&self) -> PathBuf {
        self.folder.join("worker.pyc")
    }
}
