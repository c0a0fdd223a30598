//! Remembers which case killed each mutant. The kill holds for as long as that case is unchanged.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::judge::Fate;
use crate::mutants::Mutant;
use crate::problem::{Problem, fingerprint};

pub struct Kills<'a> {
    file: PathBuf,
    problem: &'a Problem,
    /// By the fingerprint of the mutant's source.
    known: HashMap<String, Kill>,
}

#[derive(Serialize, Deserialize)]
struct Kill {
    /// A case's fingerprint, or for a mutant that does not compile, that of the rules.
    by: String,
    by_time_out: bool,
}

impl<'a> Kills<'a> {
    /// A file that cannot be read only costs time.
    pub fn read(folder: &Path, problem: &'a Problem) -> Self {
        let file = folder.join("kills.json");
        let known = fs::read(&file).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        Self { file, problem, known: known.unwrap_or_default() }
    }

    pub fn get(&self, mutant: &Mutant) -> Option<Fate> {
        let kill = self.known.get(&fingerprint(&mutant.source))?;
        if kill.by == self.problem.rules {
            return Some(Fate::Unbuilt);
        }
        let (id, _) = self.problem.cases.iter().find(|(_, case)| **case == kill.by)?;
        Some(Fate::Killed { case: id.clone(), by_time_out: kill.by_time_out })
    }

    pub fn replace<'m>(&mut self, fates: impl Iterator<Item = (&'m Mutant, &'m Fate)>) -> Result {
        let kill = |(mutant, fate): (&Mutant, &Fate)| {
            let (by, by_time_out) = match fate {
                Fate::Unbuilt => (&self.problem.rules, false),
                Fate::Killed { case, by_time_out } => (self.problem.cases.get(case)?, *by_time_out),
                Fate::Survived => return None,
            };
            Some((fingerprint(&mutant.source), Kill { by: by.clone(), by_time_out }))
        };
        self.known = fates.filter_map(kill).collect();
        Ok(fs::write(&self.file, serde_json::to_vec(&self.known)?)?)
    }
}
