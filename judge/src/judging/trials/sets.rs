//! Makes the sets of trial inputs, with the reference's answers, and keeps them in the cache.
//!
//! Seeds are fixed and bounds are counts, so every machine tries the same inputs.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;
use std::{env, slice};

use crate::build::{BuildContext, Key};
use crate::error::{Result, While};
use crate::judging::prepared::PreparedJob;
use crate::judging::source::{STORED_BYTES, Variation};
use crate::judging::{
    Harness, Interface, Job, LegalInput, Oracle, Reference, Source, Tally, case_cache,
};
use crate::model::packed::Packed;
use crate::problem::Case;
use crate::random_inputs::{Literals, Pattern, Recipe};

const SEED: u64 = 1;
/// Each pattern is tried at these sizes, or at the least that is legal.
const PATTERN_SIZES: [usize; 5] = [0, 1, 2, 3, 8];
/// Random inputs take these sizes in turn. An acceptable solution may be exponential in them.
const RANDOM_SIZES: [u64; 8] = [2, 3, 4, 5, 6, 7, 8, 10];
/// How many small inputs are wanted with answers to compare, and how many without.
const COMPARED: usize = 3000;
const UNCOMPARED: usize = 200;
const PER_LITERAL: usize = 120;
const MAX_WITH_LITERALS: usize = 1000;
/// Many recipes make an input that an earlier one has made.
const RECIPES_PER_INPUT: usize = 2;
/// A set of small inputs also ends once their weights add up to this much for each one wanted.
const MEAN_WEIGHT: usize = 80;
/// A small input that would weigh more than this is left out.
const MAX_WEIGHT: usize = 10_000;
/// Inputs are made this many at a time. A round with no new one ends the set.
const ROUND: usize = 100;
/// A reference that needs longer is taken to be a brute force, and is asked nothing as large again.
const ANSWER_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub enum Set<'a> {
    Small,
    /// Small inputs that hold the submission's literals.
    Literals(&'a Literals),
    Large,
}

impl<'a> Set<'a> {
    fn variation(self) -> Variation<'a> {
        if let Self::Literals(literals) = self {
            Variation::Literals(literals)
        } else {
            Variation::Mixed
        }
    }
}

pub struct Sets<'a> {
    context: &'a BuildContext,
    job: &'a Job,
    /// The cases that are small enough to be made again by chance.
    small_cases: Vec<Case>,
    /// The cases that the reference is built for.
    cases: Vec<Case>,
    interface: Interface,
    compares: bool,
    key: Key,
}

impl<'a> Sets<'a> {
    pub fn new(prepared: &PreparedJob<'a>, compares: bool) -> Result<Self> {
        let &PreparedJob { context, job, .. } = prepared;
        let (settings, interface) = (&job.problem.settings, prepared.harness.interface.clone());
        let cases = prepared.cases.clone();
        let small_cases: Vec<Case> =
            cases.iter().filter(|it| it.size() <= STORED_BYTES).cloned().collect();

        let judge = env::current_exe().while_trying("find the judge's own file")?;
        let narrowed = settings.narrowing.apply(&interface.constraints).ok();
        let rules = (&interface, narrowed, compares, settings.limits.memory_mb);
        let files = settings.validator.iter().chain(&settings.generator).chain(&settings.adapters);
        let files = files.map(|path| &**path).chain(settings.reference());
        let key = Key::new("trial inputs")
            .with_stamp(&judge)
            .with(format!("{rules:?}"))
            // A crate has no one file. Its cached answers only pick suspects, for which it is asked again.
            .with_all(files.map(|path| Key::of_contents(path).unwrap_or_default()))
            .with_all(small_cases.iter().flat_map(Case::arguments).map(Packed::bytes));
        Ok(Self { context, job, small_cases, cases, interface, compares, key })
    }

    /// The set's inputs, the lightest first. Each one's id is the position of its recipe.
    pub fn cases(&self, set: Set) -> Result<Vec<Case>> {
        let key = self.key.clone().with(format!("{set:?}"));
        case_cache::cached(self.context, &key, &self.job.problem.folder, || self.make(set))
    }

    /// The input of a cached case, with the choices by which it can be shrunk.
    pub fn remake(
        &self,
        set: Set,
        case: &Case,
        source: &mut Source,
    ) -> Result<Option<(Recipe, LegalInput)>> {
        let recipes = self.recipes(set, source);
        let Some(recipe) = case.id.parse().ok().and_then(|at: usize| recipes.get(at)) else {
            return Ok(None);
        };
        let input = match source.make(slice::from_ref(recipe), set.variation())?.remove(0) {
            Some(again) if *again.packed() == *case.arguments() => Some(again),
            // A generator file may have a source of chance of its own, such as a hash set's order.
            _ => source.admit(case.arguments().iter().map(Packed::value).collect())?,
        };
        Ok(input.map(|input| (recipe.clone(), input)))
    }

    pub fn source(&self, set: Set) -> Result<Source> {
        let (context, problem) = (self.context, &self.job.problem);
        // A submission's own types may be left open, as in Python.
        let oracle =
            if problem.settings.states_types() { Oracle::Nothing } else { self.reference()? };
        let interface =
            if let Oracle::Reference(it) = &oracle { it.interface() } else { &self.interface };
        // The problem narrows its random inputs to those that the reference can answer.
        let source = match set {
            Set::Small | Set::Literals(_) if self.compares => {
                Source::new(context, problem, interface)?
            }
            _ => Source::at_limits(context, problem, interface)?,
        };
        Ok(source.with_stored(&self.job.cases.stored))
    }

    pub fn reference(&self) -> Result<Oracle> {
        let (context, problem) = (self.context, &self.job.problem);
        let prepare =
            |it: &_, limits| Harness::for_cases(context, it, problem, limits, &self.cases);
        let reference =
            if self.compares { Reference::of(context, problem, prepare)? } else { None };
        Ok(reference.map_or(Oracle::Nothing, Oracle::from))
    }

    /// How many inputs the set should have.
    fn wanted(&self, set: Set) -> usize {
        match set {
            Set::Literals(literals) => (PER_LITERAL * literals.len()).min(MAX_WITH_LITERALS),
            _ if self.compares => COMPARED,
            _ => UNCOMPARED,
        }
    }

    fn recipes(&self, set: Set, source: &Source) -> Vec<Recipe> {
        let sized = |size| move |pattern| Recipe::Sized { seed: SEED, size, pattern };
        let random = (0..).zip(RANDOM_SIZES.into_iter().cycle());
        let random = random.map(|(position, size)| Recipe::small(SEED, position, size));
        let random = random.take(RECIPES_PER_INPUT * self.wanted(set));
        match set {
            Set::Small => (PATTERN_SIZES.into_iter())
                .flat_map(|size| Pattern::all().map(sized(size)))
                .chain(random)
                .collect(),
            Set::Literals(_) => random.collect(),
            Set::Large => (Pattern::WORST_CASES.into_iter())
                .chain([Pattern::Least, Pattern::Greatest])
                .map(sized(source.largest()))
                .collect(),
        }
    }

    fn make(&self, set: Set) -> Result<Vec<Case>> {
        let mut source = self.source(set)?;
        let (recipes, wanted) = (self.recipes(set, &source), self.wanted(set));
        let is_large = matches!(set, Set::Large);
        // Such a set has only light inputs that the reference answers, and only so many.
        let is_weighed = self.compares && !is_large;
        let names = Some(&self.interface.names[..]);
        let packed = |case: &Case| case.arguments_for(names).into_iter().cloned().collect();
        let mut seen: HashSet<Arc<[Packed]>> = self.small_cases.iter().map(packed).collect();
        let origin = self.job.problem.folder.as_path().into();
        let is_beyond = is_large && !self.job.problem.settings.narrowing.is_empty();
        let mut answers =
            Answers { oracle: is_beyond.then_some(Oracle::Nothing), ..Answers::default() };
        let (mut made, mut total, mut asked) = (Vec::new(), 0, 0);
        'rounds: for (first, recipes) in (0..).step_by(ROUND).zip(recipes.chunks(ROUND)) {
            let inputs = (first..).zip(source.make(recipes, set.variation())?);
            let new = inputs.filter_map(|(position, input): (usize, _)| {
                let (input, id) = (input?, position.to_string());
                let case = Case::generated(id, input.packed(), None, &origin);
                let is_light = !is_weighed || weight(&case, &input) <= MAX_WEIGHT;
                (is_light && seen.insert(case.arguments().into())).then_some((case, input))
            });
            let (cases, inputs): (Vec<_>, Vec<_>) = new.unzip();
            for (mut case, input) in cases.into_iter().zip(&inputs) {
                answers.to(self, input)?.into_iter().for_each(|answer| case.set_expected(answer));
                let weight = weight(&case, input);
                let is_usable = case.packed_expected().is_some() && weight <= MAX_WEIGHT;
                if is_usable || !is_weighed {
                    total += weight;
                    made.push((if is_large { 0 } else { weight }, case));
                }
                if made.len() == wanted || (is_weighed && total > MEAN_WEIGHT * wanted) {
                    break 'rounds;
                }
            }
            asked += inputs.len();
            // A reference that is still a starter would crash on each of thousands of inputs.
            let is_unanswered = made.is_empty() && asked >= ROUND;
            if inputs.is_empty() || is_unanswered {
                break;
            }
        }
        made.sort_by_key(|(weight, _)| *weight);
        Ok(made.into_iter().map(|(_, case)| case).collect())
    }
}

/// Asks the reference. It is built at the first question, since the cases of a problem with few
/// legal inputs may leave none.
#[derive(Default)]
struct Answers {
    oracle: Option<Oracle>,
    tally: Tally,
}

impl Answers {
    fn to(&mut self, sets: &Sets, input: &LegalInput) -> Result<Option<Packed>> {
        if self.tally.size_limit.is_some_and(|limit| input.size > limit) {
            return Ok(None);
        }
        let oracle = match &mut self.oracle {
            Some(oracle) => oracle,
            none => {
                let oracle = none.insert(sets.reference()?);
                if let Oracle::Reference(reference) = oracle {
                    reference.harness = reference.harness.with_time_limit(ANSWER_TIME);
                }
                oracle
            }
        };
        let answer = oracle.expect_all(slice::from_ref(input), &mut self.tally)?.pop();
        Ok(answer.and_then(Result::ok).flatten().map(|answer| Packed::of(&answer)))
    }
}

/// About what a case costs a slow solution: its bytes, and more than that where it is much work.
fn weight(case: &Case, input: &LegalInput) -> usize {
    let bytes = case.size() + case.packed_expected().map_or(0, |answer| answer.bytes().len());
    bytes.saturating_mul(input.work.max(16)) / 16
}
