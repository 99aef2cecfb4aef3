//! The ways in: a stress test, or just the user's tests.

use std::time::Duration;

use banrye_core::{Input, Problem};
use banrye_runner::{End, Run};

use crate::attempt::Attempt;
use crate::clock::SystemClock;
use crate::harness::Harness;
use crate::inspect::inspect;
use crate::observation::{Observation, Observer, Unjudged};
use crate::stress::Stress;
use crate::summary::summarise;
use crate::{
    Answers, Clock, Error, Found, Generator, Progress, Report, Settings, Subject, Tested, Verdict,
};

/// A problem, and where its answers, its random inputs and the time come from.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    /// What inputs look like, and how they shrink.
    pub problem: &'a Problem,
    /// Where right answers come from.
    pub answers: &'a dyn Answers,
    /// Where random inputs come from, if not from the problem's families.
    pub generator: Option<&'a dyn Generator>,
    /// What its time budgets are measured by.
    pub clock: &'a dyn Clock,
    /// Hears of the first small input on which the program seems stuck, long before that is confirmed.
    pub on_stuck: Option<&'a dyn Fn(&Input)>,
    /// Hears of a wrong answer or a crash as soon as a fresh process repeats it, and then of each smaller
    /// input that fails.
    pub on_found: Option<&'a dyn Fn(Found)>,
}

impl<'a> Judge<'a> {
    /// A judge with the problem's own families and the system's clock.
    pub fn new(problem: &'a Problem, answers: &'a dyn Answers) -> Self {
        Self {
            problem,
            answers,
            generator: None,
            clock: &SystemClock,
            on_stuck: None,
            on_found: None,
        }
    }

    /// Tests `subject`.
    ///
    /// # Errors
    ///
    /// If a program cannot be run, a helping program is at fault, or the check is interrupted.
    pub fn check(
        self,
        subject: &dyn Subject,
        settings: &Settings,
        progress: &dyn Fn(Progress),
    ) -> Result<Report, Error> {
        let mut harness = self.harness(subject, settings)?;
        loop {
            let stress = Stress::new(self.problem, self.generator, settings, progress);
            if let Some(report) =
                Attempt::new(&mut harness, stress, progress, self.on_stuck).run()?
            {
                return Ok(report);
            }
        }
    }

    /// Runs just the settings' tests, each in a fresh process, and shrinks nothing.
    ///
    /// # Errors
    ///
    /// As for [`Judge::check`].
    pub fn run_tests(self, subject: &dyn Subject, settings: &Settings) -> Result<Report, Error> {
        let (mut harness, mut tests) = (self.harness(subject, settings)?, Vec::new());
        let mut dispute = None;
        for input in &settings.tests {
            let observed = loop {
                let restarts = harness.restarts;
                let observed = harness.confirm(input)?;
                if harness.restarts == restarts {
                    break observed;
                }
            };
            let outcome = match observed {
                Some(observed) => Ok(observed),
                None => harness.observe_afresh(input)?,
            };
            tests.push(match outcome {
                Ok(Observation { verdict, expected, run, .. }) => {
                    Tested { verdict: Some(verdict), expected: expected.to_string(), run }
                }
                Err(Unjudged::Disputed(open)) => {
                    let (expected, run) = (open.expected.clone(), open.run.clone());
                    dispute.get_or_insert(*open);
                    Tested { verdict: None, expected, run }
                }
                Err(_) => {
                    let run = Run::new(End::Finished, String::new(), Duration::ZERO);
                    Tested { verdict: None, expected: String::new(), run }
                }
            });
        }
        let inspection = inspect(&mut harness)?;
        let right_cases = tests.iter().filter(|it| it.verdict == Some(Verdict::Passed)).count();
        let mut report = summarise(&harness);
        inspection.add_to(&mut report);
        let dispute = dispute.filter(|_| report.failure.is_none());
        let inputs = settings.tests.iter().zip(&tests).filter(|_| report.failure.is_none());
        let passes =
            inputs.map(|(input, it)| (input.clone(), it.expected.as_str().into())).collect();
        Ok(Report { cases_run: tests.len(), right_cases, tests, dispute, passes, ..report })
    }

    pub(crate) fn harness<'b>(
        self,
        subject: &'b dyn Subject,
        settings: &'b Settings,
    ) -> Result<Harness<'b>, Error>
    where
        'a: 'b,
    {
        let observer = Observer { problem: self.problem, answers: self.answers };
        Harness::new(observer, subject, settings, self.clock, self.on_found)
    }
}
