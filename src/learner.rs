//! How the learner's own file is built and run, whether for a check or once.

use std::time::Duration;

use banrye_core::{Input, Message, message};
use banrye_judge::{Answer, Doubt, Programs, Reference, Report, Verdict};
use banrye_runner::{Crash, End, Language, Mode, Program, Run, Runtime, Setup, Style};

use crate::file::File;
use crate::task::{self, Task};
use crate::{Error, Request, Result, blame};

/// What a command says when the sandbox stops it, in lower case.
const REFUSALS: [&str; 3] = ["permission denied", "eacces", "network is down"];

impl Request {
    pub(crate) fn has_command(&self) -> bool {
        matches!(self.runtime, Runtime::Command(_))
    }

    pub(crate) fn language(&self, source: &File, style: &Style) -> Result<&'static Language> {
        if self.has_command() && *style != Style::Program {
            return Err(message!("command-needs-program").into());
        }
        Language::detect_for(&source.name(), &source.bytes, &self.runtime).ok_or_else(|| {
            self.unrunnable(banrye_runner::Error::UnknownLanguage)
                .advise(message!("command-advice"))
        })
    }

    pub(crate) fn setup(&self, style: Style) -> Setup {
        let mut setup = task::setup(style, &self.host);
        setup.runtime = self.runtime.clone();
        setup.folder = self.source.parent().map(|folder| folder.join("."));
        (setup.cache, setup.is_edited) = (task::cache(), true);
        setup
    }

    pub(crate) fn unrunnable(&self, error: banrye_runner::Error) -> Error {
        let name = self.source.file_name().unwrap_or_default().to_string_lossy();
        blame::runner(error, &name, &self.host)
    }

    /// Runs the program on one text in a fresh process.
    pub(crate) fn run_once(
        &self,
        program: &Program,
        (text, expected): (&str, Option<&str>),
        time: Duration,
    ) -> Result<Run> {
        let run = program.worker(Mode::Fresh).and_then(|mut worker| {
            expected.into_iter().for_each(|expected| worker.expect(expected));
            worker.run(text, time)
        });
        run.map_err(|error| self.unrunnable(error))
    }

    /// The verdict on a run given the right answer, or why that answer settles nothing.
    pub(crate) fn verdict(
        &self,
        (task, reference): (&Task, &Programs),
        (input, expected): (&Input, &str),
        run: &Run,
    ) -> Result<std::result::Result<Verdict, Doubt>> {
        let failed = |error| blame::judge(error, &self.host);
        let is_right = match run.end {
            End::Finished if task.is_built_in() => {
                input.accepts(expected, &run.answer, task.problem().comparison())
            }
            End::Finished => reference.accepts(input, expected, &run.answer).map_err(failed)?,
            _ => false,
        };
        let verdict = Verdict::of(run.end, is_right);
        if !is_right {
            reference.stands_by(input).map_err(failed)?;
        }
        Ok(reference.doubt(input, run, verdict).map_err(failed)?.map_or(Ok(verdict), Err))
    }

    /// Runs [`Request::earlier`], unless the problem has changed so that it is no longer legal.
    pub(crate) fn retry(
        &self,
        task: &Task,
        reference: &Programs,
        program: &Program,
        time: Duration,
    ) -> Result<Option<(Input, Verdict)>> {
        let parsed = self.earlier.as_ref().and_then(|text| task.problem().parse(text).ok());
        let Some(input) = parsed.map(|it| it.case).filter(|it| it.violations().is_empty()) else {
            return Ok(None);
        };
        let answer = match task.is_built_in() {
            true => Answer::right(input.answer()),
            false => reference.answer(&input).map_err(|error| blame::judge(error, &self.host))?,
        };
        let Answer::Right { text: expected, least_time } = answer else { return Ok(None) };
        let run =
            self.run_once(program, (&fed(task, &input), Some(&expected)), time.max(least_time))?;
        let verdict = self.verdict((task, reference), (&input, &expected), &run)?;
        Ok(verdict.ok().map(|verdict| (input, verdict)))
    }

    /// A command that the sandbox stops, or that cannot start what it names, is no faulty program.
    /// One that always crashes may not be either, and gets a note.
    pub(crate) fn vouch_for_command(
        &self,
        report: &Report,
        is_confined: bool,
    ) -> Result<Option<Message>> {
        let has_crashed = self.has_command() && report.verdict == Verdict::RuntimeError;
        let Some(failure) = report.failure.as_ref().filter(|_| has_crashed) else {
            return Ok(None);
        };
        let Run { end, errors, .. } = &failure.run;
        let is_refused =
            is_confined && REFUSALS.iter().any(|sign| errors.to_lowercase().contains(sign));
        if !is_refused && !matches!(end, End::Crashed(Crash::ExitCode(126 | 127))) {
            let always = failure.ignores_input && report.right_cases == 0;
            return Ok(always.then(|| message!("note-command")));
        }
        let sandbox = is_refused.then(|| message!("blame-try-no-sandbox"));
        let lines = [message!("command-fails")].into_iter().chain(sandbox).collect();
        Err(Error::Quoting(lines, vec![(message!("blame-says"), errors.clone())]))
    }
}

/// What a solution of the task is given to read.
pub(crate) fn fed(task: &Task, input: &Input) -> String {
    if task.problem().signature().is_some() { input.arguments() } else { input.text() }
}
