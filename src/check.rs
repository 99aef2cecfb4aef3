//! One check: open the problem, build the file, judge it, and withhold any verdict that would not
//! be the file's own.

use std::time::Duration;

use banrye_core::text::decode_leniently;
use banrye_core::{Input, message};
use banrye_judge::{Blame, Judge, Programs, Report, Settings, Verdict};
use banrye_runner::{FaultKind, Language, Program, Remark, Setup};

use crate::file::File;
use crate::task::{LONGEST_OUTPUT, Test};
use crate::{Error, Event, Findings, Legality, Outcome, Request, Result, Strength, Task, blame};

/// Each job may hold a JVM, so more than this costs memory for little gain.
const MOST_DEFAULT_JOBS: usize = 8;
/// Programmers states no limit, and stops every language at about this.
const FUNCTION_TIME: Duration = Duration::from_secs(10);
/// Unless the user sets a limit, a program may take this many times as long as the right one.
const LEEWAY: u32 = 3;

/// Checks one file.
///
/// # Errors
///
/// If anything but that file is at fault: the problem's files, its programs or the machine.
pub fn check(request: &Request, events: &dyn Fn(Event)) -> Result<Findings> {
    let source = File::read(&request.source)?;
    let task = Task::open_for(Some(&source), &request.origin, &request.host, events)?;
    let (name, language) = (source.name(), request.language(&source, &task.style())?);
    let (setup, settings) = limits(request, &task, language);

    let reference = reference(request, &task)?;
    let tests = task.tests(&reference, events)?;
    let mut trial = Trial { request, task: &task, reference, settings, notes: Vec::new() };
    events(Event::Building(language));
    let (outcome, remarks, cause, sandbox) = match Program::build(&name, &source.bytes, &setup) {
        Err(banrye_runner::Error::Compile { output, remarks, .. }) => {
            (Outcome::NotBuilt(output), remarks, None, setup.confines())
        }
        Err(error) => return Err(request.unrunnable(error)),
        Ok(program) => {
            let mut report = std::thread::scope(|scope| {
                // The judge will ask for this build last, and meets any error of it then.
                scope.spawn(|| program.sanitised_worker().is_ok());
                trial.run(&program, &tests, events)
            })?;
            // It has run, but nothing says that its output is right.
            let unanswered = report.tests.iter_mut().zip(&tests).filter(|it| !it.1.is_answered);
            unanswered.for_each(|(tested, _)| {
                tested.verdict = tested.verdict.filter(|&it| it != Verdict::Passed)
            });
            trial.notes.extend(request.vouch_for_command(&report, program.is_confined())?);
            trial.vouch_for(&report, &program, &name)?;
            let cause = trial.test_call_behind(&report, &program, &source, &setup)?;
            (
                Outcome::Judged(report.into()),
                program.remarks().to_vec(),
                cause,
                program.is_confined(),
            )
        }
    };
    let (mut notes, time_limit) = (trial.notes, trial.settings.time_limit);
    let strength = match &outcome {
        Outcome::Judged(report) if report.failure.is_none() => {
            Strength::of(&task, report, &trial.reference.gaps(), &tests, request.cases)
        }
        _ => Strength::default(),
    };
    drop(trial.reference);
    notes.extend(
        (setup.sandbox && task.runs_unconfined_helpers()).then(|| message!("note-unconfined")),
    );
    Ok(Findings {
        text: decode_leniently(&source.bytes),
        seed: request.seed,
        memory_limit_mb: setup.memory_mb,
        task,
        name,
        language,
        remarks,
        outcome,
        cause,
        strength,
        tests: tests.into_iter().map(|test| test.name).collect(),
        time_limit,
        sandbox,
        notes,
    })
}

pub(crate) fn reference<'a>(request: &Request, task: &'a Task) -> Result<Programs<'a>> {
    let mut reference = task.reference()?;
    reference.leeway = if request.time_limit.is_none() { LEEWAY } else { 0 };
    Ok(reference)
}

pub(crate) fn limits(request: &Request, task: &Task, language: &Language) -> (Setup, Settings) {
    let (info, materials) = (task.problem().info(), &task.materials);
    let mut setup = request.setup(task.style());
    let memory = materials.memory_limit_mb.unwrap_or(info.memory_limit_mb);
    setup.memory_mb = request.memory_limit_mb.unwrap_or(language.memory_limit(memory));
    setup.output_bytes = if task.is_built_in() { setup.output_bytes * 8 } else { LONGEST_OUTPUT };
    setup.newest_standard = materials.newest_standard;

    // sheep keeps its documented limit, which grows with the language's allowance.
    let is_unstated_function = task.problem().signature().is_some() && info.id != "sheep";
    let time = match materials.time_limit {
        None if is_unstated_function => FUNCTION_TIME,
        stated => language.time_limit(stated.unwrap_or(info.time_limit)),
    };
    let mut settings = Settings::new(request.time_limit.unwrap_or(time));
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    settings.jobs = request.jobs.unwrap_or(cores.min(MOST_DEFAULT_JOBS));
    (settings.cases, settings.seed) = (request.cases, request.seed);
    settings.is_inferred = task.legality() == Legality::Inferred;
    (setup, settings)
}

struct Trial<'a> {
    request: &'a Request,
    task: &'a Task,
    reference: Programs<'a>,
    settings: Settings,
    notes: Vec<banrye_core::Message>,
}

impl Trial<'_> {
    fn judge(&self) -> Judge<'_> {
        self.task.judge(&self.reference, None)
    }

    fn run(&mut self, program: &Program, tests: &[Test], events: &dyn Fn(Event)) -> Result<Report> {
        let (task, generators) = (self.task, self.task.generators());
        let failed = |error| blame::judge(error, &task.host);
        let has_inputs = (task.unfit.is_none() || generators.is_some()) && !task.takes_no_input();
        self.settings.tests = tests.iter().map(|test| test.input.clone()).collect();
        if task.has_answers() && has_inputs {
            self.settings.extras = task.extra_cases()?;
            let time = self.settings.time_limit;
            if let Some((input, verdict)) =
                self.request.retry(task, &self.reference, program, time)?
            {
                events(Event::Retried(verdict));
                self.settings.extras.insert(0, input);
            }
            let on_stuck = |input: &Input| events(Event::SeemsStuck(input.text()));
            let mut judge = task.judge(&self.reference, generators.as_ref());
            judge.on_stuck = Some(&on_stuck);
            let progress = |progress| events(Event::Judging(progress));
            return judge.check(program, &self.settings, &progress).map_err(failed);
        } else if !tests.iter().any(|test| test.is_answered) || generators.is_some() {
            return Err(message!("check-no-right").into());
        }
        self.judge().run_tests(program, &self.settings).map_err(failed)
    }

    /// Refuses a verdict that is another program's fault, and notes what limits one that stands.
    fn vouch_for(&mut self, report: &Report, program: &Program, name: &str) -> Result<()> {
        let (task, gaps) = (self.task, self.reference.gaps());
        let outvoted = gaps.outvoted.into_iter();
        self.notes.extend(outvoted.map(|(name, count)| message!("note-outvoted", name, count)));
        let Some(failure) = &report.failure else {
            let has_searched = report.tests.is_empty() && self.settings.cases != Some(0);
            let has_inputs = report.random_cases + gaps.unanswered > 0 || report.dispute.is_some();
            if has_searched && !has_inputs {
                let count = report.cases_run;
                let error = self.none_legal(gaps.first_refusal)?;
                return Err(error.advise(message!("check-only-samples", name, count)));
            }
            // A validator is there to refuse inputs, but a right program that does leaves gaps.
            let failure = gaps.first_failure.filter(|_| gaps.unanswered <= report.passes.len());
            self.notes.extend(failure.map(|blame| {
                message!("note-dropped", count = gaps.unanswered, reason = blame::deed(&blame))
            }));
            return Ok(());
        };
        self.notes.extend(task.unfit.iter().filter(|_| task.has_answers()).cloned());
        // Baekjoon has only the standard library, so only there is a missing module the file's fault.
        let is_outside = |remark: &Remark| matches!(remark, Remark::OutsideModule(..));
        let judge_lacks_it = program.remarks().iter().any(is_outside) && task.is_baekjoon();
        match &failure.fault {
            Some(fault) if fault.kind == FaultKind::MissingModule && !judge_lacks_it => {
                Err(message!("check-missing-module", name, reason = fault.message.as_str()).into())
            }
            _ => Ok(()),
        }
    }

    /// Why not one generated input was legal.
    fn none_legal(&self, refusal: Option<Box<Blame>>) -> Result<Error> {
        if let Some(blame) = refusal {
            return Ok(blame::helper(*blame).advise(message!("check-none-legal")));
        }
        let written = self.task.generators().map(|it| it.input(1)).transpose()?;
        let reasons = written.into_iter().flat_map(|input| input.violations());
        let reasons = reasons.map(|reason| message!("check-generated-illegal", reason));
        Ok(Error::Plain(reasons.take(1).chain([message!("check-none-legal")]).collect()))
    }

    /// The top-level call of `solution` without which the counterexample passes.
    fn test_call_behind(
        &self,
        report: &Report,
        program: &Program,
        source: &File,
        setup: &Setup,
    ) -> Result<Option<Remark>> {
        let kept = program.remarks().iter().find(|it| matches!(it, Remark::KeptTestCall { .. }));
        let (Some(remark), Some(failure)) = (kept, &report.failure) else { return Ok(None) };
        let (mut setup, mut settings) = (setup.clone(), self.settings.clone());
        (setup.skip_all_test_calls, settings.tests) = (true, vec![failure.input.clone()]);
        let Ok(without) = Program::build(&source.name(), &source.bytes, &setup) else {
            return Ok(None);
        };
        let again = self.judge().run_tests(&without, &settings);
        let again = again.map_err(|error| blame::judge(error, &self.task.host))?;
        Ok((again.right_cases == 1).then(|| remark.clone()))
    }
}
