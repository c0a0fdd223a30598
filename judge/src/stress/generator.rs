//! Where random inputs come from: the signature, or the problem's generator file.

use std::path::{Path, PathBuf};

use super::bounds::Bounds;
use super::values;
use crate::build::BuildContext;
use crate::error::{Error, Result};
use crate::judging::{HELPER_LIMITS, Interface, describe_ending};
use crate::language::helpers;
use crate::model::random::Random;
use crate::model::{Shape, Type, Value, names, wire};
use crate::problem::{Constraints, Input, Problem};
use crate::run::{Ending, Runner};

const MAX_SIZE: u64 = 64;

/// How to make one input.
pub enum Draw {
    Fresh { seed: u64, size: u64 },
    Replay(Vec<u64>),
}

/// An input, and the choices that make it.
#[derive(Clone)]
pub struct Sample {
    pub input: Input,
    pub choices: Vec<u64>,
}

pub enum Generator {
    Signature(Vec<(Type, Bounds)>),
    File { path: PathBuf, runner: Box<Runner> },
}

impl Sample {
    /// The number of values in the input, at every depth.
    pub fn size(&self) -> usize {
        fn size(values: &[Value]) -> usize {
            values.iter().map(|value| 1 + value.as_list().map_or(0, size)).sum()
        }
        if let Input::Ordered(arguments) = &self.input { size(arguments) } else { self.input.len() }
    }
}

impl Draw {
    /// The draw for a run's position. Sizes grow slowly, and small ones keep coming.
    pub fn nth(seed: u64, run: u64) -> Self {
        let largest = (1 + run.isqrt() / 3).min(MAX_SIZE);
        let size = if run.is_multiple_of(2) { largest } else { 1 + run / 2 % largest.min(8) };
        // An odd factor spreads neighbouring seeds far apart, so that their runs do not overlap.
        Self::Fresh { seed: seed.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(run), size }
    }

    fn random(&self) -> Random {
        match self {
            Self::Fresh { seed, size } => Random::fresh(*seed, *size),
            Self::Replay(choices) => Random::replay(choices.clone()),
        }
    }

    fn request(&self) -> Vec<u8> {
        let number = |number: &u64| Value::Int((*number).into());
        let values = match self {
            Self::Fresh { seed, size } => [number(seed), number(size)],
            Self::Replay(choices) => {
                [Value::Null, Value::List(choices.iter().map(number).collect())]
            }
        };
        let mut request = Vec::new();
        values.iter().for_each(|value| wire::write_value(&mut request, value));
        request
    }
}

impl Generator {
    pub fn from_file(context: &BuildContext, path: &Path) -> Result<Self> {
        let runner = Runner::new(context, helpers::build_generator(context, path)?, HELPER_LIMITS);
        Ok(Self::File { path: path.to_owned(), runner: Box::new(runner) })
    }

    pub fn from_signature(
        interface: &Interface,
        constraints: &[Constraints],
        problem: &Problem,
    ) -> Result<Self> {
        let Shape::Function(function) = &interface.shape else {
            return Err(Error::input("a design problem's calls need a generator; write one, and add \"generate\": \"generator.rs\"").in_file(&problem.file()));
        };
        let refuse = |constraints: &Constraints, message: String| Error {
            place: constraints.place.clone(),
            ..Error::input(message)
        };
        if let Some(stray) = constraints.iter().find(|constraints| {
            !interface.names.iter().any(|name| names::same(name, &constraints.param))
        }) {
            return Err(refuse(
                stray,
                format!(
                    "`generate` names `{}`, which is no parameter; {}",
                    stray.param,
                    names::suggest(&stray.param, interface.names.iter().map(String::as_str))
                ),
            ));
        }
        let unconstrained = Constraints::default();
        let plan = |(name, param): (&String, &crate::model::Param)| {
            let own = constraints
                .iter()
                .find(|constraints| names::same(name, &constraints.param))
                .unwrap_or(&unconstrained);
            let bounds = Bounds::new(own, &param.kind)
                .map_err(|why| refuse(own, format!("no `{name}` can be generated: {why}")))?;
            Ok((param.kind.clone(), bounds))
        };
        interface
            .names
            .iter()
            .zip(&function.params)
            .map(plan)
            .collect::<Result<_>>()
            .map(Self::Signature)
    }

    /// A sample for each draw, or `None` where its choices lead outside the constraints.
    pub fn draw(&mut self, draws: &[Draw]) -> Result<Vec<Option<Sample>>> {
        match self {
            Self::Signature(params) => {
                let sample = |draw: &Draw| {
                    let mut random = draw.random();
                    let arguments = params
                        .iter()
                        .map(|(kind, bounds)| values::make(&mut random, kind, bounds))
                        .collect::<Option<_>>()?;
                    Some(Sample {
                        input: Input::Ordered(arguments),
                        choices: random.into_choices(),
                    })
                };
                Ok(draws.iter().map(sample).collect())
            }
            Self::File { path, runner } => {
                let requests: Vec<Vec<u8>> = draws.iter().map(Draw::request).collect();
                let mut samples = Vec::with_capacity(draws.len());
                while samples.len() < draws.len() {
                    for outcome in runner.run_some(&requests[samples.len()..])? {
                        samples.push(match (read_sample(outcome.ending), &draws[samples.len()]) {
                            (Err(why), Draw::Fresh { .. }) => {
                                return Err(Error::judge(format!("the generator failed: {why}"))
                                    .in_file(path));
                            }
                            // Shrinking tries choices that chance never would, and a generator need not survive them.
                            (sample, _) => sample.ok(),
                        });
                    }
                }
                Ok(samples)
            }
        }
    }
}

fn read_sample(ending: Ending) -> Result<Sample, String> {
    let Ending::Answered(values) = ending else {
        return Err(describe_ending(&ending, HELPER_LIMITS, None).1);
    };
    let Ok([Value::List(arguments), Value::List(choices)]) = <[Value; 2]>::try_from(values) else {
        return Err("its reply was damaged".into());
    };
    let choices = choices
        .iter()
        .map(|choice| if let Value::Int(choice) = choice { *choice as u64 } else { 0 })
        .collect();
    Ok(Sample { input: Input::Ordered(arguments), choices })
}
