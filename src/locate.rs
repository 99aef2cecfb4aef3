//! The second half of a check: the faulty line, or the lines that no input reached. A front shows
//! the verdict first, as this takes time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use banrye_judge::{Judge, Repair};

use crate::check::{limits, reference};
use crate::{Conclusion, Error, Findings, Request, Result, blame};

const WATCH_PERIOD: Duration = Duration::from_millis(20);

/// Looks for one small edit with which the file passes, for at most [`Request::locate_time`]. The
/// file itself is never changed. Tests alone are too few to tell a repair from an accident, so there
/// it finds nothing.
///
/// # Errors
///
/// If it is interrupted. Any other trouble only means that no line is found.
pub fn locate(request: &Request, findings: &Findings) -> Result<Option<Repair>> {
    let is_stress = findings.report().is_some_and(|report| report.tests.is_empty());
    let is_open = is_stress && findings.cause.is_none() && !request.locate_time.is_zero();
    // A command would run the file itself, and not an edited copy.
    let is_open = is_open && !request.has_command();
    let Some(failure) = findings.failure().filter(|failure| is_open && failure.repeatable) else {
        return Ok(None);
    };
    let (task, end) = (&findings.task, Instant::now() + request.locate_time);
    let (mut setup, settings) = limits(request, task, findings.language);
    let (reference, generators) = (reference(request, task)?, task.generators());
    let judge = task.judge(&reference, generators.as_ref());

    // Time runs out in the middle of a build too, so the edited programs get a flag of their own.
    let (is_over, interrupt) = (Arc::new(AtomicBool::new(false)), &request.host.interrupt);
    setup.interrupt = is_over.clone();
    let found = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Relaxed) && !interrupt.load(Relaxed) && Instant::now() < end {
                std::thread::sleep(WATCH_PERIOD);
            }
            is_over.store(true, Relaxed);
        });
        let source = (findings.name.as_str(), findings.text.as_bytes());
        let found = judge.locate(source, &setup, failure, &settings, request.locate_time);
        is_over.store(true, Relaxed);
        found
    });
    match found.map_err(|error| blame::judge(error, &request.host)) {
        Err(Error::Interrupted) => Err(Error::Interrupted),
        found => Ok(found.unwrap_or_default()),
    }
}

/// The lines of a file that has passed, from 1, that no input reached. `None` if that cannot be measured.
///
/// # Errors
///
/// If it is interrupted.
pub fn unreached(request: &Request, findings: &Findings) -> Result<Option<Vec<usize>>> {
    let is_open = findings.conclusion() == Conclusion::Passed && !request.has_command();
    let Some(report) = findings.report().filter(|_| is_open) else { return Ok(None) };
    let (setup, settings) = limits(request, &findings.task, findings.language);
    let source = (findings.name.as_str(), findings.text.as_bytes());
    let found = Judge::new(findings.task.problem()).unreached(source, &setup, report, &settings);
    match found.map_err(|error| blame::judge(error, &request.host)) {
        Err(Error::Interrupted) => Err(Error::Interrupted),
        found => Ok(found.unwrap_or_default()),
    }
}
