//! Chooses the input that a debugger is opened on, and sets it up to be replayed.

use std::path::Path;

use super::job::Aftermath;
use super::{CaseResult, Event, Harness, Job, Judgement, Single, Task, bind_all, trials};
use crate::build::{BuildContext, NotBuilt, Profile};
use crate::error::{Error, Errors, Result};
use crate::language::{Launch, Session};

/// A submission, and the one input that it is to be debugged on.
pub struct Subject {
    harness: Harness,
    pub task: Task,
    /// The id of the case, unless the input is the user's own.
    pub case: Option<String>,
    /// How it failed, where it was chosen for that.
    pub failed: Option<CaseResult>,
}

impl Subject {
    /// Each of these gives `None` after a compile error.
    pub fn of_input(single: &Single, emit: &mut dyn FnMut(Event)) -> Result<Option<Self>> {
        let prepared = single.prepare(emit)?;
        Ok(prepared.map(|(harness, task)| Self { harness, task, case: None, failed: None }))
    }

    /// The job's first case, which is not run beforehand.
    pub fn of_case(
        context: &BuildContext,
        job: &Job,
        emit: &mut dyn FnMut(Event),
    ) -> Result<Option<Self>, Errors> {
        let (problem, cases) = (&job.problem, job.cases.load(context, &job.problem)?);
        let harness =
            match Harness::for_cases(context, &job.submission, problem, job.limits, &cases) {
                Ok(harness) => harness,
                Err(NotBuilt::Error(error)) => return Err(error.into()),
                Err(NotBuilt::CompileError(diagnostics)) => {
                    let (name, path) = (Some(problem.name.as_str()), job.submission.path());
                    emit(Event::Judged(Judgement::compile_error(name, path, diagnostics)));
                    return Ok(None);
                }
            };
        let first = bind_all(&harness.interface, problem, &cases)?.into_iter().zip(cases).next();
        Ok(first.map(|(task, case)| Self { harness, task, case: Some(case.id), failed: None }))
    }

    /// The job's first failing case, else a trial input that fails.
    pub fn of_failure(
        context: &BuildContext,
        job: &Job,
        emit: &mut dyn FnMut(Event),
    ) -> Result<Option<Self>, Errors> {
        let (judgement, aftermath) = job.judge(context, emit)?;
        let Some(Aftermath { mut harness, mut tried, .. }) = aftermath else {
            emit(Event::Judged(judgement));
            return Ok(None);
        };
        let mut failed = judgement.failures().next().map(|(case, _)| case.clone());
        if failed.is_none() && job.trials != trials::Trials::Off && trials::suit(&job.problem) {
            failed = trials::run(context, &job.problem, &mut harness, &mut tried)?.0;
        }
        let Some(task) = failed.as_ref().and_then(|it| Some(it.failure.as_ref()?.task.clone()))
        else {
            let message = "no case fails, so there is none to debug; name one case with --case ID, or give an input after the submission";
            return Err(Error::input(message).in_file(job.submission.path()).into());
        };
        Ok(Some(Self { harness, task, case: failed.as_ref().map(|it| it.id.clone()), failed }))
    }

    pub fn submission(&self) -> &Path {
        self.harness.submission().path()
    }

    /// Builds for a debugger, and fills `folder` with what that needs.
    pub fn set_up(&self, context: &BuildContext, folder: &Path) -> Result<Launch> {
        let runner = self.harness.rebuilt(Profile::Debug).map_err(|failure| {
            failure.into_error(|diagnostics| {
                Error::input(format!("this does not compile for a debugger:\n{diagnostics}"))
                    .in_file(self.submission())
            })
        })?;
        runner.write_replay(&self.task.request, folder)?;
        let (program, stack_bytes) = (runner.program(), runner.stack_bytes());
        let session = Session { program, entry: self.harness.entry(), folder, stack_bytes };
        self.harness.submission().debug(context, session)
    }
}
