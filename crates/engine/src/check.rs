//! One check: open the problem, build the file, judge it, and withhold any verdict that would not
//! be the file's own.

use std::cell::Cell;

use banrye_core::{Error, Input, Message, Result, Site, message};
use banrye_judge::{Blame, Doubt, Judge, Programs, Progress, Report, Settings, Verdict};
use banrye_runner::{FaultKind, Program, Remark, Setup};

use crate::beyond::Beyond;
use crate::learner::Learner;
use crate::side::{StopOnDrop, with_own_interrupt};
use crate::subject::{Copies, Tested};
use crate::task::Test;
use crate::{Event, Findings, Outcome, Request, Strength, Task, blame};

/// After so many cases a program will probably pass, and then its copy with probes will be needed.
const LIKELY_PASS: usize = 60;

/// Checks one program. It is built while the problem's own programs are, and its sanitised copy too.
///
/// # Errors
///
/// If anything but that program is at fault: the problem's parts or the machine.
pub fn check(
    Request { source, problem, options }: Request,
    events: &dyn Fn(Event),
) -> Result<Findings> {
    let (task, learner) = (
        Task::new(problem, Some(&source), &options.host)?,
        Learner { source: &source, options: &options },
    );
    let language = learner.language(&task.style())?;
    let (setup, settings) = learner.limits(&task, language);

    events(Event::Building(language));
    let (trial, Tried { tests, outcome, remarks, cause, sandbox }) =
        with_own_interrupt(&setup, None, |for_copies| {
            let copies = &Copies::new(learner, for_copies);
            std::thread::scope(|scope| {
                // A copy that the judge has not asked for is not waited for.
                let _stop = StopOnDrop(&for_copies.interrupt);
                let has_cores = settings.jobs > 1;
                let build = scope.spawn(|| learner.build(&setup));
                if has_cores {
                    scope.spawn(|| copies.sanitised());
                }
                let answers = learner.answers(&task)?;
                let tests = task.tests(&answers, events)?;
                let mut trial =
                    Trial { learner, task: &task, answers, settings, notes: task.notes.clone() };
                trial.prepare(&tests, events)?;
                let built = build.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                let is_due = Cell::new(has_cores);
                let events = |event| {
                    is_due.set(is_due.get() && !matches!(event, Event::SeemsStuck(_)));
                    if matches!(event, Event::Judging(Progress::Testing(LIKELY_PASS.., _)))
                        && is_due.take()
                    {
                        scope.spawn(|| copies.probes());
                    }
                    events(event);
                };
                let tried = trial.try_out(built, copies, &setup, tests, &events)?;
                Ok::<_, Error>((trial, tried))
            })
        })??;
    let Trial { answers, settings, mut notes, .. } = trial;
    let strength = match &outcome {
        Outcome::Judged(report) if report.failure.is_none() => {
            Strength::of(&task, report, &answers.gaps(), &tests, options.cases)
        }
        _ => Strength::default(),
    };
    drop(answers);
    notes.extend(
        (setup.sandbox && task.runs_unconfined_helpers()).then(|| message!("note-unconfined")),
    );
    let doubted = match &outcome {
        Outcome::Judged(report) => {
            let unvouched = report.failure.as_ref().filter(|it| !it.is_vouched).map(|it| &it.input);
            unvouched.or(report
                .dispute
                .as_ref()
                .filter(|it| it.doubt != Doubt::ManyAnswers)
                .map(|it| &it.input))
        }
        Outcome::NotBuilt(_) => None,
    };
    Ok(Findings {
        offers: doubted.map(|input| task.offers_against(input)).unwrap_or_default(),
        tests: tests.into_iter().map(|test| test.name).collect(),
        source,
        options,
        task,
        language,
        remarks,
        outcome,
        strength,
        cause,
        setup,
        settings,
        sandbox,
        notes,
    })
}

/// How a file fared, and what was noticed on the way.
struct Tried {
    tests: Vec<Test>,
    outcome: Outcome,
    remarks: Vec<Remark>,
    cause: Option<Remark>,
    sandbox: bool,
}

struct Trial<'a> {
    learner: Learner<'a>,
    task: &'a Task,
    answers: Programs<'a>,
    settings: Settings,
    notes: Vec<Message>,
}

impl Trial<'_> {
    fn judge(&self) -> Judge<'_> {
        Judge::new(&self.task.problem, &self.answers)
    }

    /// Makes the fixed cases.
    fn prepare(&mut self, tests: &[Test], events: &dyn Fn(Event)) -> Result<()> {
        self.settings.tests = tests.iter().map(|test| test.input.clone()).collect();
        if self.task.can_search() {
            self.settings.extras = self.task.extra_cases(events)?;
            self.settings.probes = self.task.large_probes();
        }
        Ok(())
    }

    fn try_out(
        &mut self,
        built: std::result::Result<Program, banrye_runner::Error>,
        copies: &Copies,
        setup: &Setup,
        tests: Vec<Test>,
        events: &dyn Fn(Event),
    ) -> Result<Tried> {
        let Self { learner, task, .. } = *self;
        let program = &match built {
            Ok(program) => program,
            Err(banrye_runner::Error::Compile { output, remarks, .. }) => {
                let (outcome, sandbox) = (Outcome::NotBuilt(output), setup.confines());
                return Ok(Tried { tests, outcome, remarks, cause: None, sandbox });
            }
            Err(error) => return Err(learner.unrunnable(error)),
        };
        let subject = Tested { program, copies };
        let report = self.run(subject, &tests, events)?;
        let settings = &self.settings;
        let report =
            Beyond { learner, task, subject, setup, settings, tests: &tests }.extend(report)?;
        self.notes.extend(learner.vouch_for_command(&report, program.is_confined())?);
        self.vouch_for(&report, program, learner.source.name())?;
        Ok(Tried {
            tests,
            cause: self.test_call_behind(&report, program, setup)?,
            outcome: Outcome::Judged(report.into()),
            remarks: program.remarks().to_vec(),
            sandbox: program.is_confined(),
        })
    }

    fn run(&mut self, subject: Tested, tests: &[Test], events: &dyn Fn(Event)) -> Result<Report> {
        let (task, generators) = (self.task, self.task.generators());
        if task.can_search() {
            let time = self.settings.time_limit;
            let mut earlier = Vec::new();
            for (index, text) in self.learner.options.earlier.iter().enumerate() {
                let retried =
                    self.learner.retry(text, task, &self.answers, subject.program, time)?;
                let Some((input, verdict)) = retried else { continue };
                events(Event::Retried(index, verdict));
                earlier.push(input);
                // Each further one could take as long.
                if verdict == Verdict::TimeLimit {
                    break;
                }
            }
            self.settings.extras.splice(..0, earlier);
            let on_stuck = |input: &Input| events(Event::SeemsStuck(input.text().to_owned()));
            let on_found = |found| events(Event::Found(found));
            let generator = generators.as_ref().map(|it| it as _);
            let judge = Judge {
                generator,
                on_stuck: Some(&on_stuck),
                on_found: Some(&on_found),
                ..self.judge()
            };
            let progress = |progress| events(Event::Judging(progress));
            return judge
                .check(&subject, &self.settings, &progress)
                .map_err(|error| task.blame(error));
        }
        let is_vouched = task.spec.programs.validator.is_some() && !tests.is_empty();
        if !is_vouched && (generators.is_some() || !tests.iter().any(|test| test.is_answered)) {
            return Err(message!("check-no-right").into());
        }
        let mut report =
            self.judge().run_tests(&subject, &self.settings).map_err(|error| task.blame(error))?;
        // Such a test has run, but nothing says that its output is right.
        for (tested, _) in report.tests.iter_mut().zip(tests).filter(|(_, test)| !test.is_answered)
        {
            tested.verdict.take_if(|verdict| *verdict == Verdict::Passed);
        }
        Ok(report)
    }

    /// Refuses a verdict that is another program's fault, and notes what limits one that stands.
    fn vouch_for(&mut self, report: &Report, program: &Program, name: &str) -> Result<()> {
        let (task, gaps) = (self.task, self.answers.gaps());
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
        let judge_lacks_it =
            program.remarks().iter().any(is_outside) && task.spec.names.site == Some(Site::Boj);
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
        let reasons = written.into_iter().flat_map(|input| input.violations().to_vec());
        let reasons = reasons.map(|reason| message!("check-generated-illegal", reason));
        Ok(Error::Plain(reasons.take(1).chain([message!("check-none-legal")]).collect()))
    }

    /// The top-level call of `solution` without which the counterexample passes.
    fn test_call_behind(
        &self,
        report: &Report,
        program: &Program,
        setup: &Setup,
    ) -> Result<Option<Remark>> {
        let kept = program.remarks().iter().find(|it| matches!(it, Remark::KeptTestCall { .. }));
        let (Some(remark), Some(failure)) = (kept, &report.failure) else { return Ok(None) };
        let (mut setup, mut settings) = (setup.clone(), self.settings.clone());
        (setup.skip_all_test_calls, settings.tests) = (true, vec![failure.input.clone()]);
        let Ok(without) = self.learner.build(&setup) else {
            return Ok(None);
        };
        let again = self.judge().run_tests(&without, &settings);
        let again = again.map_err(|error| self.task.blame(error))?;
        Ok((again.right_cases == 1).then(|| remark.clone()))
    }
}
