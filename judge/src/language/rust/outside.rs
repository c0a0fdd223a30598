//! The crates that LeetCode offers. Each is fetched and built when a file first uses it.

use std::fs;

use super::cargo::Project;
use super::flags::joined;
use super::rustc::Library;
use super::toolchain::Toolchain;
use crate::build::{BuildContext, Built, Profile};
use crate::error::{Error, While};
use crate::language::source::Source;

pub struct Outside {
    name: &'static str,
    /// Its line of `[dependencies]`.
    pub requirement: &'static str,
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

pub fn libraries(
    context: &BuildContext,
    toolchain: &Toolchain,
    source: &Source,
) -> Built<Vec<Library>> {
    used_by(source).into_iter().map(|outside| library(context, toolchain, outside)).collect()
}

fn library(context: &BuildContext, toolchain: &Toolchain, outside: &Outside) -> Built<Library> {
    let own_rlib = format!("lib{}.rlib", outside.name);
    let entry = context.cache.entry(&toolchain.key.clone().with(outside.requirement), |entry| {
        let scratch = context.cache.scratch()?;
        let project =
            Project { context, toolchain, folder: scratch.path(), configured_by: scratch.path() };
        for artifact in project.build(outside.requirement, Profile::Standard)?.artifacts {
            for file in artifact
                .filenames
                .iter()
                .filter(|file| file.extension().is_some_and(|extension| extension != "rmeta"))
            {
                let name = if artifact.target.name == outside.name {
                    own_rlib.as_ref()
                } else {
                    file.file_name().unwrap_or_default()
                };
                fs::copy(file, entry.join(name)).while_trying("write to the cache")?;
            }
        }
        Ok(())
    });
    let entry = entry.map_err(|failure| {
        failure.into_error(|diagnostics| {
            Error::judge(format!("could not build `{}`:\n{diagnostics}", outside.name))
        })
    })?;
    Ok(Library {
        name: outside.name.into(),
        rlib: entry.join(own_rlib),
        search: vec![joined("dependency=", &entry)],
    })
}
