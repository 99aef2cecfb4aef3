//! A check from start to report: stress, gather evidence, shrink, confirm, name.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use banrye_problems::{Input, Problem};
use banrye_runner::{Error, Mode};

use crate::observation::{Observation, bulk};
use crate::pool::Pool;
use crate::stress::Stress;
use crate::{Failure, Progress, Report, Settings, Subject, Verdict, diagnose, pattern, smallest};

const DEFAULT_CASES: usize = 2000;
/// Random cases that a failing program is run on, as evidence for the diagnosis.
const EVIDENCE_CASES: usize = 500;
/// Only a slow program meets these; for any other, the counts alone decide, and so the seed.
const DEFAULT_TIME: Duration = Duration::from_secs(8);
const EVIDENCE_TIME: Duration = Duration::from_secs(5);

/// Tests `subject` on `problem`.
///
/// # Errors
///
/// If the subject cannot be run, or is interrupted.
pub fn check(
    problem: &dyn Problem,
    subject: &dyn Subject,
    settings: &Settings,
    progress: &dyn Fn(Progress),
) -> Result<Report, Error> {
    let deadline = settings.cases.is_none().then(|| Instant::now() + DEFAULT_TIME);
    let mut mode = Mode::Warm;
    loop {
        let pool = Pool::new(subject, problem.info().submission, mode, settings.jobs)?;
        let mut check = Check { stress: Stress::new(problem, settings, pool), progress };
        match check.run(deadline)? {
            Some(report) if !check.stress.warmth_shows => return Ok(report),
            _ => mode = Mode::Fresh,
        }
    }
}

/// One attempt. Its methods give `None` when a warm run is found to differ from a fresh one; the
/// check then starts over with fresh processes, where that cannot happen.
struct Check<'a> {
    stress: Stress<'a>,
    progress: &'a dyn Fn(Progress),
}

impl Check<'_> {
    fn run(&mut self, deadline: Option<Instant>) -> Result<Option<Report>, Error> {
        let fixed = self.stress.schedule.fixed.len();
        let end = fixed.saturating_add(self.stress.settings.cases.unwrap_or(DEFAULT_CASES));
        loop {
            if let Some((index, failed)) =
                self.stress.advance(end, deadline, Observation::failed, self.progress)?
            {
                return self.explain_failure(index, failed);
            } else if self.stress.warmth_shows {
                return Ok(None);
            } else if self.stress.stalls.is_empty() {
                return self.pass(!self.stress.has_reached(end));
            }
            match self.confirm_a_stall()? {
                Some((index, confirmed)) => return Ok(Some(self.report(index, confirmed, true))),
                None => self.stress.become_patient(),
            }
        }
    }

    fn is_warm(&self) -> bool {
        self.stress.pool.mode == Mode::Warm
    }

    fn confirm(&mut self, input: &Input) -> Result<Observation, Error> {
        (self.progress)(Progress::Confirming);
        self.stress.pool.run_fresh(input, self.stress.settings.time_limit)
    }

    /// Warmth could also hide a failure, so a few of the passed cases are run afresh.
    fn pass(&mut self, cut_short: bool) -> Result<Option<Report>, Error> {
        let quick = self
            .stress
            .seen
            .iter()
            .filter(|observed| observed.run.elapsed < Duration::from_millis(200));
        let samples = [quick.clone().next(), quick.max_by_key(|observed| bulk(&observed.input))];
        for input in
            Vec::from_iter(samples.into_iter().flatten().map(|observed| observed.input.clone()))
        {
            if self.is_warm() && self.confirm(&input)?.failed() {
                return Ok(None);
            }
        }
        Ok(Some(Report {
            verdict: Verdict::Passed,
            cases_run: self.stress.cases_run,
            cut_short,
            failure: None,
        }))
    }

    /// From a wrong answer or a crash to its report.
    fn explain_failure(
        &mut self,
        index: usize,
        failed: Observation,
    ) -> Result<Option<Report>, Error> {
        if self.is_warm() && self.confirm(&failed.input)?.verdict != failed.verdict {
            return Ok(None);
        }
        let smallest = self.shrink(failed.verdict)?;
        // A program that depends on chance or on uninitialised memory may need a few tries.
        for input in [&smallest, &smallest, &smallest, &failed.input, &failed.input] {
            let confirmed = self.confirm(input)?;
            if confirmed.verdict == failed.verdict {
                return Ok(Some(self.report(index, confirmed, true)));
            } else if self.is_warm() {
                return Ok(None);
            }
        }
        Ok(Some(self.report(index, failed, false)))
    }

    /// The first stall that holds under the full limits, shrunk if that can be done.
    fn confirm_a_stall(&mut self) -> Result<Option<(usize, Observation)>, Error> {
        let stress = &self.stress;
        let first = stress.stalls[0].0;
        // Shrinking a program that is merely slow would end at an input that it just manages.
        let is_only_slow = stress.slowest * 5 > stress.short_limit()
            && stress.stalls.iter().all(|(_, input)| diagnose::is_large(stress.problem, input));
        let mut inputs: Vec<Input> = stress.stalls.iter().map(|(_, input)| input.clone()).collect();
        inputs.sort_by_key(|input| std::cmp::Reverse(input.size()));
        if !is_only_slow {
            inputs.insert(0, self.shrink(Verdict::TimeLimit)?);
        }
        let mut tried = HashSet::new();
        for input in inputs.into_iter().filter(|input| tried.insert(input.text())) {
            let confirmed = self.confirm(&input)?;
            if confirmed.failed() {
                return Ok(Some((first, confirmed)));
            }
        }
        Ok(None)
    }

    /// Gathers evidence, and gives the smallest input found that fails like `verdict`.
    fn shrink(&mut self, verdict: Verdict) -> Result<Input, Error> {
        (self.progress)(Progress::Shrinking);
        let end = self.stress.schedule.fixed.len() + EVIDENCE_CASES;
        self.stress.advance(end, Some(Instant::now() + EVIDENCE_TIME), |_| false, &|_| {})?;

        smallest::find(&mut self.stress, verdict)
    }

    fn report(&mut self, index: usize, last: Observation, repeatable: bool) -> Report {
        self.stress.record(last.clone());
        let (problem, seen) = (self.stress.problem, &self.stress.seen);
        let model = diagnose::name(problem, seen, last.verdict).filter(|_| repeatable);
        let shared = if model.is_none() { pattern::shared(seen, last.verdict) } else { Vec::new() };
        let passed: HashSet<_> = seen
            .iter()
            .filter(|observed| !observed.failed())
            .map(|observed| &observed.expected)
            .collect();
        let Observation { input, expected, run, verdict } = last;
        let failure = Failure {
            input,
            expected,
            run,
            repeatable,
            model,
            shared,
            ignores_input: passed.len() <= 1,
        };
        Report { verdict, cases_run: index + 1, cut_short: false, failure: Some(failure) }
    }
}
