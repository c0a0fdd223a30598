//! A problem's families of generated cases, asked for inputs of other sizes than their own.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::build::BuildContext;
use crate::error::{Blame, Result};
use crate::judging::{Drawn, HELPER_LIMITS, Source, generated};
use crate::language::helpers;
use crate::problem::Problem;
use crate::run::Runner;

const MAX_FAMILIES: usize = 3;
/// A family that counts to less than this numbers its variants, and not its sizes.
const MIN_NUMBER: usize = 8;

pub struct Families {
    path: PathBuf,
    runner: Runner,
    growing: Vec<Family>,
}

/// A family whose size is a power of its number, as a grid's is of its side.
struct Family {
    name: String,
    /// Its greatest number, and the size at that.
    number: usize,
    size: usize,
    power: f64,
}

impl Families {
    /// `None` for a problem that has no generated cases.
    pub fn of(
        context: &BuildContext,
        problem: &Problem,
        source: &mut Source,
    ) -> Result<Option<Self>> {
        let Some(path) = problem.settings.generated.clone() else { return Ok(None) };
        let mut runner = Runner::new(context, helpers::build_cases(context, &path)?, HELPER_LIMITS);
        let mut greatest = BTreeMap::<String, usize>::new();
        for name in generated::names(&mut runner, &path)? {
            if let Some((family, Ok(number))) =
                name.split_once(':').map(|(family, it)| (family, it.parse::<usize>()))
            {
                let known = greatest.entry(family.to_owned()).or_default();
                *known = number.max(*known);
            }
        }
        let mut families = Self { path, runner, growing: Vec::new() };
        for (name, number) in greatest.into_iter().filter(|(_, number)| *number >= MIN_NUMBER) {
            let Some(low) = families.member(&name, number / 4, source)? else { continue };
            let Some(high) = families.member(&name, number, source)? else { continue };
            let power = (high.size as f64 / low.size.max(1) as f64)
                .log(number as f64 / (number / 4) as f64);
            if power > 0.5 {
                families.growing.push(Family { name, number, size: high.size, power });
            }
        }
        families.growing.sort_by_key(|family| std::cmp::Reverse(family.size));
        // One that ends far below the others would leave a step in the curve.
        let largest = families.largest();
        families.growing.retain(|family| family.size >= largest / 4);
        families.growing.truncate(MAX_FAMILIES);
        Ok(Some(families))
    }

    pub fn largest(&self) -> usize {
        self.growing.first().map_or(0, |family| family.size)
    }

    /// A legal input of about this size from each family that has one, with the family's name.
    pub fn sized(&mut self, size: usize, source: &mut Source) -> Result<Vec<(String, Drawn)>> {
        let number = |family: &Family| {
            let share = (size as f64 / family.size as f64).min(1.0).powf(family.power.recip());
            (family.name.clone(), (family.number as f64 * share).round() as usize)
        };
        let mut inputs = Vec::new();
        for (name, number) in self.growing.iter().map(number).collect::<Vec<_>>() {
            inputs.extend(
                self.member(&name, number, source)?.map(|it| (format!("generated/{name}"), it)),
            );
        }
        Ok(inputs)
    }

    /// `None` for a number that the family was not written for.
    fn member(&mut self, name: &str, number: usize, source: &mut Source) -> Result<Option<Drawn>> {
        match generated::ask(&mut self.runner, &self.path, Some(&format!("{name}={number}"))) {
            Ok(values) if !values.is_empty() => source.admit(values),
            Err(error) if error.blame != Blame::Input => Err(error),
            _ => Ok(None),
        }
    }
}
