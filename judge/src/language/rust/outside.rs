//! The crates that LeetCode offers. Each is fetched and built when a file first uses it.

use std::fs;
use std::path::PathBuf;

use super::cargo::{self, Project};
use super::rustc::{Library, joined};
use super::toolchain::Toolchain;
use crate::build::{BuildContext, BuildRecipe, Profile};
use crate::error::{Error, Result, While};
use crate::language::source::Source;

pub struct Outside {
    name: &'static str,
    /// Its line of `[dependencies]`.
    requirement: &'static str,
}

const OFFERED: [Outside; 3] = [
    Outside { name: "itertools", requirement: r#"itertools = "0.14""# },
    Outside { name: "rand", requirement: r#"rand = "0.8""# },
    Outside { name: "regex", requirement: r#"regex = "1""# },
];

pub fn used_by(source: &Source) -> Vec<&'static Outside> {
    let words: Vec<(&str, &str)> = source.words().collect();
    let follows = |keywords: &[&str], name: &str| {
        words.windows(2).any(|pair| keywords.contains(&pair[0].0) && pair[1].0 == name)
    };
    let starts_path = |name: &str| {
        words.iter().any(|(word, after)| {
            *word == name && after.starts_with("::") && !after.starts_with("::<")
        })
    };
    OFFERED
        .iter()
        .filter(|outside| {
            (starts_path(outside.name) || follows(&["use", "crate"], outside.name))
                && !follows(&["mod"], outside.name)
        })
        .collect()
}

impl Outside {
    /// Where it is once it has been built.
    pub fn library(&'static self, context: &BuildContext, toolchain: &Toolchain) -> Library {
        let entry = self.recipe(context, toolchain).place(context);
        let (rlib, search) = (entry.join(self.rlib()), vec![joined("dependency=", &entry)]);
        Library { name: self.name, rlib, search, offered: Some(self) }
    }

    pub fn build(&self, context: &BuildContext, toolchain: &Toolchain) -> Result<()> {
        let built = self.recipe(context, toolchain).build_with(context, |entry| {
            let scratch = context.cache.scratch()?;
            let folder = scratch.path();
            let project = Project { context, toolchain, folder, configured_by: folder };
            for artifact in project.build(self.requirement, Profile::Standard)?.artifacts {
                let is_linked = |file: &&PathBuf| file.extension().is_some_and(|it| it != "rmeta");
                for file in artifact.filenames.iter().filter(is_linked) {
                    let copy = match artifact.target.name == self.name {
                        true => entry.join(self.rlib()),
                        false => entry.join(file.file_name().unwrap_or_default()),
                    };
                    fs::copy(file, copy).while_trying("write to the cache")?;
                }
            }
            Ok(())
        });
        let refuse = |why| Error::judge(format!("could not build `{}`:\n{why}", self.name));
        built.map(drop).map_err(|failure| failure.into_error(refuse))
    }

    fn recipe(&self, context: &BuildContext, toolchain: &Toolchain) -> BuildRecipe {
        let manifest = cargo::manifest(self.requirement, Profile::Standard);
        BuildRecipe::new(&toolchain.key)
            .file("Cargo.toml", manifest)
            .step(cargo::invocation(toolchain, context.cache.folder()))
    }

    fn rlib(&self) -> String {
        format!("lib{}.rlib", self.name)
    }
}
