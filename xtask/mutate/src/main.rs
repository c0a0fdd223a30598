//! Measures the strength of the shipped cases: mutates each reference, and judges the mutants.
//!
//! `cargo xtask mutate` starts this at the top of the checkout, as `mutate JUDGE FOLDER [PROBLEM]...`.
//! The mutants, and what is known of them, are kept in FOLDER.

mod equivalent;
mod judge;
mod kills;
mod mutants;
mod problem;
mod score;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use crate::equivalent::Equivalents;
use crate::judge::{Fate, Judge};
use crate::kills::Kills;
use crate::mutants::Mutant;
use crate::problem::Problem;
use crate::score::Score;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let done = match &arguments[..] {
        [judge, folder, names @ ..] => run(Path::new(judge), Path::new(folder), names),
        _ => Err("start this with `cargo xtask mutate [PROBLEM]...`".into()),
    };
    done.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(judge: &Path, folder: &Path, names: &[String]) -> Result {
    mutants::check_tool()?;
    let names = if names.is_empty() { problem::all_names()? } else { names.to_vec() };
    let (mut total, mut unmeasured) = (Score::default(), Vec::new());
    for name in &names {
        match measure(judge, &folder.join(name), name) {
            Ok(score) => total.add(&score),
            Err(error) => {
                eprintln!("{name}: {error}");
                unmeasured.push(name.as_str());
            }
        }
    }
    println!("\nin all: {total}");
    if !unmeasured.is_empty() {
        return Err(format!("not measured: {}", unmeasured.join(", ")).into());
    }
    total.check()
}

fn measure(judge: &Path, folder: &Path, name: &str) -> Result<Score> {
    let problem = Problem::read(name)?;
    let mut equivalents = Equivalents::read(&problem.folder)?;
    fs::create_dir_all(folder)?;
    let judge = Judge { program: judge, problem: name, folder };
    let mutants = mutants::of(&problem.reference, folder)?;
    let fates = fates(&judge, &problem, &mutants, folder)?;

    let (mut score, mut notes) = (Score::default(), String::new());
    for (mutant, fate) in mutants.iter().zip(fates) {
        match fate {
            Fate::Unbuilt => score.unbuilt += 1,
            Fate::Killed { by_time_out, .. } => {
                score.killed += 1;
                score.timed_out += usize::from(by_time_out);
            }
            Fate::Survived => {
                let killer = judge.killing_input(&mutant.file)?;
                if killer.is_none() && equivalents.take(&mutant.name) {
                    score.equivalent += 1;
                    continue;
                }
                score.survived += 1;
                notes += &format!("  {}\n    {}\n", mutant.name, mutant.whereabouts);
                notes.extend(killer.map(|input| format!("    fails on {input}\n")));
            }
        }
    }
    for stale in equivalents.rest() {
        score.stale += 1;
        notes += &format!("  {stale}\n");
    }
    print!("{name}: {score}\n{notes}");
    Ok(score)
}

/// Judges the mutants that no case of today's is known to kill.
fn fates(judge: &Judge, problem: &Problem, mutants: &[Mutant], folder: &Path) -> Result<Vec<Fate>> {
    let mut kills = Kills::read(folder, problem);
    let known: Vec<Option<Fate>> = mutants.iter().map(|mutant| kills.get(mutant)).collect();
    let unknown = mutants.iter().zip(&known).filter(|(_, fate)| fate.is_none());
    let files: Vec<&Path> = unknown.map(|(mutant, _)| mutant.file.as_path()).collect();
    // A kill means nothing where the reference fails too.
    if let [Fate::Unbuilt | Fate::Killed { .. }] = judge.fates(&[&problem.reference])?[..] {
        return Err("the reference is not accepted; `judge verify` says why".into());
    }
    let mut judged = judge.fates(&files)?.into_iter();
    let fates: Vec<Fate> =
        known.into_iter().filter_map(|fate| fate.or_else(|| judged.next())).collect();
    kills.replace(mutants.iter().zip(&fates))?;
    Ok(fates)
}
