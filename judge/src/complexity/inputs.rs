//! Inputs of a given size, in every pattern that the problem has.

use super::families::Families;
use crate::build::BuildContext;
use crate::error::{Error, Result};
use crate::generation::{Draw, Pattern};
use crate::judging::{Drawn, Interface, Source};
use crate::problem::{Generate, Input, Problem};

const SEED: u64 = 1;
/// Fewer sizes than this make no curve.
const MIN_SIZES: usize = 4;

pub struct SizedInputs {
    source: Source,
    families: Option<Families>,
    /// What the size counts, as of the latest input.
    pub size_name: String,
}

impl SizedInputs {
    pub fn new(context: &BuildContext, problem: &Problem, interface: &Interface) -> Result<Self> {
        let mut source = Source::at_limits(context, problem, interface)?;
        let families = Families::of(context, problem, &mut source)?;
        let inputs = Self { source, families, size_name: String::new() };
        let settings = &problem.settings;
        let has_bounds = !settings.constraints.lines.is_empty()
            || settings.generated.is_some()
            || !matches!(&settings.generate, Generate::Params(bounds) if bounds.is_empty());
        let message = match (has_bounds, inputs.largest()) {
            (false, _) => {
                "nothing says how large an input may be; add `constraints`, such as \"1 <= nums.length <= 10^5\""
            }
            (_, ..MIN_SIZES) => "the problem's inputs do not grow, so there is no curve to measure",
            _ => return Ok(inputs),
        };
        Err(Error::input(message).in_file(&problem.file()))
    }

    pub fn largest(&self) -> usize {
        self.source.largest().max(self.families.as_ref().map_or(0, Families::largest))
    }

    /// A generator does not tell how large its inputs may be.
    pub fn knows_largest(&self, problem: &Problem) -> bool {
        !problem.settings.constraints.lines.is_empty()
            && self.source.largest() == self.source.drawer.largest()
    }

    pub fn cap_note(&self) -> Option<String> {
        self.source.drawer.cap_note()
    }

    /// Each input comes with the name of its pattern. Only those that are `wanted` are made.
    pub fn at(
        &mut self,
        size: usize,
        wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Vec<(String, Drawn)>> {
        let mut inputs = match &mut self.families {
            Some(families) => families.sized(size, &mut self.source)?,
            None => Vec::new(),
        };
        for (seed, pattern) in (SEED..).zip(Pattern::TELLING).filter(|(_, it)| wanted(it.name())) {
            let drawn = self.source.sized(&Draw::Sized { seed, size, pattern })?;
            let is_new = |drawn: &Drawn| inputs.iter().all(|(_, known)| known.input != drawn.input);
            inputs.extend(drawn.filter(is_new).map(|drawn| (pattern.name().to_owned(), drawn)));
        }
        inputs.retain(|(name, drawn)| {
            wanted(name) && (size / 2..=size.saturating_mul(2)).contains(&drawn.size)
        });
        if let Some(Input::Ordered(values)) = inputs.first().map(|(_, drawn)| &*drawn.input) {
            self.size_name = self.source.drawer.size_name(values);
        }
        Ok(inputs)
    }
}
