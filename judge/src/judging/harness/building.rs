//! Finds a submission's entry for a problem and builds it, or says why that cannot be done.

use std::path::PathBuf;
use std::sync::Arc;

use super::Harness;
use crate::build::{BuildContext, Built, NotBuilt, Profile};
use crate::error::{Error, Result};
use crate::judging::reruns::SharedHistory;
use crate::judging::{Interface, Reference, hints, loaded_entry};
use crate::language::{self, Order, Submission};
use crate::model::Limits;
use crate::model::fit::Misfit;
use crate::problem::{Case, EntryName, Helper, Input, Part, Problem};
use crate::run::Runner;
use crate::submission::{self, NoEntry};
use crate::{os, timing};

impl Harness {
    /// `inputs` are those that it will be given, or a sample of them. `locate` makes an error of a
    /// fault in the input at an index.
    pub fn prepare(
        context: &BuildContext,
        submission: &Arc<dyn Submission>,
        problem: &Problem,
        limits: Limits,
        inputs: &[&Input],
        locate: &dyn Fn(usize, Misfit) -> Error,
    ) -> Built<Self> {
        Self::build(context, submission, problem, limits, inputs, locate)
            .map_err(|failure| hints::added_to(failure, submission.as_ref()))
    }

    fn build(
        context: &BuildContext,
        submission: &Arc<dyn Submission>,
        problem: &Problem,
        limits: Limits,
        inputs: &[&Input],
        locate: &dyn Fn(usize, Misfit) -> Error,
    ) -> Built<Self> {
        let mut limits = timing::limits(context, submission.language(), problem, limits)?;
        let outline = submission.outline();
        // Without its adapter, no entry can fit, and that is not the submission's fault.
        let adapter = adapter_for(submission.as_ref(), problem)?;
        let in_its_form = submission::in_its_form(problem, outline, submission.path());
        let settings = &in_its_form.settings;
        let refuse = |no_entry| match no_entry {
            NoEntry::MissingMethod { input, call, message }
                if reference_lacks_method(context, problem, inputs[input]) =>
            {
                locate(input, Misfit { path: vec![0, call], reason: message }).into()
            }
            other => refusal(context, submission.as_ref(), problem, other),
        };
        let loaded = || loaded_entry::find(context, submission.as_ref(), settings, limits);
        let entry = submission::entry(outline, &in_its_form, inputs)
            .or_else(|no_entry| loaded().ok_or_else(|| refuse(no_entry)))?;
        submission::check_types(&entry, outline, settings).map_err(refuse)?;
        let profile = if limits.sanitize { Profile::Standard } else { Profile::Plain };
        let program = submission.build(
            context,
            Order { entry: &entry, adapter: adapter.as_deref(), profile, limits },
        )?;
        if program.is_sanitized {
            limits = timing::under_sanitizer(limits);
        }
        if adapter.is_none() {
            // Some languages leave types to the compiler, so only now are they all known.
            submission::check_types(&program.shape, outline, settings).map_err(refuse)?;
        }
        let interface = Interface::for_input(
            program.shape.clone(),
            entry.usage(),
            problem,
            inputs.first().copied(),
            outline.naming.function,
        )?;
        let mut warnings = submission::misspellings(&entry, outline, settings);
        warnings.extend(program.warnings.clone());
        let mut runner = Runner::new(context, program, limits);
        if runner.program().is_unchecked && !runner.can_load()? {
            submission.check(context)?;
        }
        Ok(Self {
            interface,
            limits,
            context: context.clone(),
            submission: Arc::clone(submission),
            entry,
            adapter,
            warnings,
            runner,
            plain: None,
            history: SharedHistory::default(),
            was_slow_when_sanitized: false,
        })
    }

    /// As [`Harness::prepare`], for these cases.
    pub fn for_cases(
        context: &BuildContext,
        submission: &Arc<dyn Submission>,
        problem: &Problem,
        limits: Limits,
        cases: &[Case],
    ) -> Built<Self> {
        // Beyond the first input, only the methods that are called make a difference, and the
        // values where nothing else gives the types.
        let is_function = matches!(problem.settings.entry, Some(EntryName::Function(_)));
        let needed = if is_function && problem.settings.states_types() { 1 } else { cases.len() };
        let samples: Vec<Input> = cases.iter().take(needed).map(Case::sample).collect();
        let locate = |index: usize, misfit: Misfit| {
            cases[index].error(Part::Input(&misfit.path), misfit.reason)
        };
        Self::prepare(context, submission, problem, limits, &Vec::from_iter(&samples), &locate)
    }

    /// As [`Harness::prepare`], for inputs that are made at random.
    pub fn for_inputs(
        context: &BuildContext,
        submission: &Arc<dyn Submission>,
        problem: &Problem,
        limits: Limits,
        inputs: &[Input],
    ) -> Built<Self> {
        let locate = |_, misfit: Misfit| Error::input(misfit.reason).in_file(&problem.folder);
        Self::prepare(context, submission, problem, limits, &Vec::from_iter(inputs), &locate)
    }
}

/// Why a submission with no fitting entry is not built.
fn refusal(
    context: &BuildContext,
    submission: &dyn Submission,
    problem: &Problem,
    no_entry: NoEntry,
) -> NotBuilt {
    let (settings, outline, path) = (&problem.settings, submission.outline(), submission.path());
    // A typing error can hide an entry or look like an unknown type, and the compiler explains it best.
    let is_unreadable = outline.is_empty() || !outline.words.is_empty();
    let has_unknown_type = matches!(no_entry, NoEntry::Refused(_)) && settings.adapters.is_empty();
    let by_compiler =
        if is_unreadable || has_unknown_type { submission.check(context).err() } else { None };
    // A compiler may refuse a function outside a class, and not say where it belongs.
    let is_misplaced = outline.lacks_home() && submission::misplaced(outline, settings).is_some();
    match (by_compiler, no_entry) {
        (Some(NotBuilt::CompileError(diagnostics)), NoEntry::Missing(message)) if is_misplaced => {
            NotBuilt::CompileError(format!("{}: {message}\n{diagnostics}", path.display()))
        }
        (Some(failure), _) => failure,
        (None, NoEntry::Refused(message) | NoEntry::Unsupported(message)) => {
            Error::input(message).in_file(path).into()
        }
        (None, NoEntry::Missing(message) | NoEntry::MissingMethod { message, .. }) => {
            NotBuilt::CompileError(format!("{}: {message}", path.display()))
        }
    }
}

/// If the reference has no such method either, the slip is in the input.
fn reference_lacks_method(context: &BuildContext, problem: &Problem, input: &Input) -> bool {
    let reference = Reference::open(context, problem).ok().flatten();
    reference.is_some_and(|reference| {
        matches!(
            submission::entry(reference.outline(), problem, &[input]),
            Err(NoEntry::MissingMethod { .. })
        )
    })
}

fn adapter_for(submission: &dyn Submission, problem: &Problem) -> Result<Option<PathBuf>> {
    let (language, settings) = (submission.language(), &problem.settings);
    match language::adapter(language, problem) {
        None if settings.has_hidden_api || !settings.adapters.is_empty() => {
            let arguments = Helper::Adapter.arguments(problem, language.extensions()[0]);
            Err(Error::input(format!(
                "the problem has a hidden API, and no adapter in the language of {} provides it; \
                 start one with `judge {}`",
                submission.path().display(),
                arguments.map(|argument| os::quoted(&argument)).join(" ")
            )))
        }
        adapter => Ok(adapter.map(Into::into)),
    }
}
