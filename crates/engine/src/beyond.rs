//! What is tried after a search has found nothing: inputs that are less surely legal, inputs that are
//! too large for the right program, and a build that stops at an overflow.

use banrye_core::{Problem, Result};
use banrye_judge::{Dispute, Doubt, Judge, Programs, Report, Settings, Subject, Verdict};
use banrye_repair::Exact;
use banrye_runner::{FaultKind, Setup};

use crate::Task;
use crate::learner::Learner;
use crate::subject::Tested;
use crate::task::Test;

/// A second search gets one case for so many of the first, within these numbers.
const SHARE: usize = 6;
const CASES: (usize, usize) = (12, 300);
/// A checked build is about so much slower.
const SLOWDOWN: u32 = 5;

pub(crate) struct Beyond<'a> {
    pub(crate) learner: Learner<'a>,
    pub(crate) task: &'a Task,
    pub(crate) subject: Tested<'a>,
    pub(crate) setup: &'a Setup,
    pub(crate) settings: &'a Settings,
    pub(crate) tests: &'a [Test],
}

impl Beyond<'_> {
    /// The report of a search, with whatever is found beyond it.
    pub(crate) fn extend(&self, report: Report) -> Result<Report> {
        let task = self.task;
        if report.failure.is_some() || report.dispute.is_some() || report.random_cases == 0 {
            return Ok(report);
        }
        let cases = Some((report.random_cases / SHARE).clamp(CASES.0, CASES.1));
        let mut settings = self.settings.clone();
        settings.cases = cases;
        (settings.tests, settings.extras, settings.probes) = Default::default();
        let blind = || {
            let mut answers = Programs::new(&task.problem, Vec::new());
            answers.is_blind = true;
            self.tests.iter().for_each(|test| answers.learn(&test.input, None));
            answers
        };
        let found = match &task.wider {
            _ if !task.has_answers() => self.checked(&blind(), settings)?,
            Some(full) if task.spec.small.is_some() => {
                Some(self.search(full, &blind(), &self.subject, &settings)?)
            }
            Some(wider) => {
                let found =
                    self.search(wider, &self.learner.answers(task)?, &self.subject, &settings)?;
                let dispute = found.failure.map(|it| Dispute {
                    input: it.input,
                    expected: it.expected,
                    run: it.run,
                    doubt: Doubt::Unlike,
                });
                return Ok(Report { dispute, ..report });
            }
            None => None,
        };
        Ok(found.filter(|it| it.failure.is_some()).unwrap_or(report))
    }

    fn search(
        &self,
        problem: &Problem,
        answers: &Programs,
        subject: &dyn Subject,
        settings: &Settings,
    ) -> Result<Report> {
        Judge::new(problem, answers)
            .check(subject, settings, &|_| {})
            .map_err(|error| self.task.blame(error))
    }

    /// Where no answer can be called wrong, an overflow or undefined behaviour is all that shows one.
    fn checked(&self, answers: &Programs, mut settings: Settings) -> Result<Option<Report>> {
        let source = self.learner.source;
        let exact = Exact::of(source.name(), &source.bytes, self.setup);
        let exact = exact.as_ref().and_then(Exact::program);
        let Some(subject) = exact.or_else(|| self.subject.copies.sanitised()) else {
            return Ok(None);
        };
        settings.time_limit *= SLOWDOWN;
        let report = self.search(&self.task.problem, answers, subject, &settings)?;
        let fault = report.failure.as_ref().and_then(|it| it.fault.as_ref());
        // A checked frame is larger, so a stack that runs out says nothing of the plain build.
        let is_real = fault.is_some_and(|it| {
            it.kind != FaultKind::Recursion && (it.sanitiser || it.kind == FaultKind::Overflow)
        });
        Ok((is_real && report.verdict == Verdict::RuntimeError).then_some(report))
    }
}
