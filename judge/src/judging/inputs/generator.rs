//! Runs a problem's generator file.

use std::path::{Path, PathBuf};

use crate::build::BuildContext;
use crate::error::{Error, Result};
use crate::generation::{Draw, Sample};
use crate::judging::checker::HELPER_LIMITS;
use crate::judging::reasons;
use crate::language::helpers;
use crate::model::{Shape, Type, Value, nodes, wire};
use crate::run::{Ending, Runner};

pub struct Generator {
    path: PathBuf,
    runner: Runner,
}

impl Generator {
    pub fn build(context: &BuildContext, path: &Path) -> Result<Self> {
        let runner = Runner::new(context, helpers::build_generator(context, path)?, HELPER_LIMITS);
        Ok(Self { path: path.to_owned(), runner })
    }

    /// A sample for each draw, or `None` for a replay that the generator does not survive.
    pub fn draw(&mut self, draws: &[Draw]) -> Result<Vec<Option<Sample>>> {
        let requests: Vec<Vec<u8>> = draws.iter().map(request).collect();
        let mut samples = Vec::with_capacity(draws.len());
        while samples.len() < draws.len() {
            for outcome in self.runner.run_some(&requests[samples.len()..])? {
                samples.push(
                    match (
                        read_sample(outcome.ending, &self.runner.program().shape),
                        &draws[samples.len()],
                    ) {
                        (Err(why), Draw::Small { .. }) => {
                            return Err(Error::judge(format!("the generator failed: {why}"))
                                .in_file(&self.path));
                        }
                        // Shrinking tries choices that chance never would, and few generators expect great sizes.
                        (sample, _) => sample.ok(),
                    },
                );
            }
        }
        Ok(samples)
    }
}

/// A generator knows no patterns.
fn request(draw: &Draw) -> Vec<u8> {
    let number = |number: u64| Value::Int(number.into());
    let values = match *draw {
        Draw::Small { seed, size } => [number(seed), number(size)],
        Draw::Sized { seed, size, .. } => [number(seed), number(size as u64)],
        Draw::Replay(ref choices) => {
            [Value::Null, Value::List(choices.iter().copied().map(number).collect())]
        }
    };
    let mut request = Vec::new();
    values.iter().for_each(|value| wire::write_value(&mut request, value));
    request
}

fn read_sample(ending: Ending, generator: &Shape) -> Result<Sample, String> {
    let Ending::Answered(values) = ending else {
        return Err(reasons::ending(&ending, HELPER_LIMITS, None).1);
    };
    let Ok([arguments, Value::List(choices)]) = <[Value; 2]>::try_from(values) else {
        return Err(nodes::DAMAGED.into());
    };
    let kind = generator.function().map_or(&Type::Any, |generate| &generate.returns);
    let Value::List(values) = nodes::to_notation(arguments, kind)? else {
        return Err(nodes::DAMAGED.into());
    };
    let number = |choice: &Value| if let Value::Int(choice) = choice { *choice as u64 } else { 0 };
    Ok(Sample { values, choices: choices.iter().map(number).collect::<Vec<u64>>().into() })
}
