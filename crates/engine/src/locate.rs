//! The second half of a check: the faulty line, or the lines that no input reached. A front shows
//! the verdict first, as this takes time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use banrye_core::{Error, Result};
use banrye_judge::{Judge, Repair};

use crate::learner::Learner;
use crate::{Conclusion, Findings};

const WATCH_PERIOD: Duration = Duration::from_millis(20);

/// Looks for one small edit with which the program passes, for at most
/// [`Options::locate_time`](crate::Options). Tests alone are too few to tell a repair from an accident,
/// so there it finds nothing.
///
/// # Errors
///
/// If it is interrupted. Any other trouble only means that no line is found.
pub fn locate(findings: &Findings) -> Result<Option<Repair>> {
    let Findings { task, source, options, settings, .. } = findings;
    let (learner, time) = (Learner { source, options }, options.locate_time);
    // Without right answers, any edit that stops a crash would pass for a repair.
    let is_judged = task.has_answers()
        && findings
            .failure()
            .is_some_and(|it| task.spec.small.is_none() || !it.expected.is_empty());
    let is_stress = is_judged && findings.report().is_some_and(|report| report.tests.is_empty());
    // A command would run the file itself, and not an edited copy.
    let is_open =
        is_stress && findings.cause.is_none() && !time.is_zero() && !learner.has_command();
    let Some(failure) = findings.failure().filter(|failure| is_open && failure.repeatable) else {
        return Ok(None);
    };
    let (answers, generators, end) =
        (learner.answers(task)?, task.generators(), Instant::now() + time);
    let judge = Judge {
        generator: generators.as_ref().map(|it| it as _),
        ..Judge::new(&task.problem, &answers)
    };

    // Time runs out in the middle of a build too, so the edited programs get a flag of their own.
    let (is_over, interrupt) = (Arc::new(AtomicBool::new(false)), &options.host.interrupt);
    let mut setup = findings.setup.clone();
    setup.interrupt = is_over.clone();
    let found = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Relaxed) && !interrupt.load(Relaxed) && Instant::now() < end {
                std::thread::sleep(WATCH_PERIOD);
            }
            is_over.store(true, Relaxed);
        });
        let found = judge.locate((source.name(), &source.bytes), &setup, failure, settings, time);
        is_over.store(true, Relaxed);
        found
    });
    unless_interrupted(found.map_err(|error| task.blame(error)))
}

/// The lines of a program that has passed, from 1, that no input reached. `None` if that cannot be
/// measured.
///
/// # Errors
///
/// If it is interrupted.
pub fn unreached(findings: &Findings) -> Result<Option<Vec<usize>>> {
    let Findings { task, source, options, setup, settings, .. } = findings;
    let is_open =
        findings.conclusion() == Conclusion::Passed && !Learner { source, options }.has_command();
    let Some(report) = findings.report().filter(|_| is_open) else { return Ok(None) };
    let answers = task.answers()?;
    let found = Judge::new(&task.problem, &answers).unreached(
        (source.name(), &source.bytes),
        setup,
        report,
        settings,
    );
    unless_interrupted(found.map_err(|error| task.blame(error)))
}

fn unless_interrupted<T>(found: Result<Option<T>>) -> Result<Option<T>> {
    match found {
        Err(Error::Interrupted) => Err(Error::Interrupted),
        found => Ok(found.unwrap_or_default()),
    }
}
