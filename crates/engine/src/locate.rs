//! The second half of a check: the faulty line, or the lines that no input reached. A front shows
//! the verdict first, as this takes time.

use std::time::{Duration, Instant};

use banrye_core::{Error, Result};
use banrye_judge::{Explanation, Judge};

use crate::learner::Learner;
use crate::side::with_own_interrupt;
use crate::{Conclusion, Findings};

/// How long the search gets unless the user says. Kotlin's compiler needs seconds for each build.
const USUAL_TIME: Duration = Duration::from_secs(10);
const KOTLIN_TIME: Duration = Duration::from_secs(60);

/// Looks for the faulty line and for why it fails, for at most
/// [`Options::locate_time`](crate::Options). Tests alone are too few to tell a repair from an accident,
/// so there it finds nothing.
///
/// # Errors
///
/// If it is interrupted. Any other trouble only means that less is found.
pub fn locate(findings: &Findings) -> Result<Option<Explanation>> {
    let Findings { task, source, options, settings, .. } = findings;
    let usual = if findings.language.id == "kotlin" { KOTLIN_TIME } else { USUAL_TIME };
    let (learner, time) = (Learner { source, options }, options.locate_time.unwrap_or(usual));
    // Without right answers, any edit that stops a crash would pass for a repair.
    let is_judged = task.has_answers()
        && findings
            .failure()
            .is_some_and(|it| task.spec.small.is_none() || !it.expected.is_empty());
    let is_stress = is_judged && findings.report().is_some_and(|report| report.tests.is_empty());
    let is_open = is_stress && findings.cause.is_none() && !time.is_zero();
    let Some(failure) = findings.failure().filter(|failure| is_open && failure.repeatable) else {
        return Ok(None);
    };
    let (answers, generators, end) =
        (learner.answers(task)?, task.generators(), Instant::now() + time);
    let judge = Judge {
        generator: generators.as_ref().map(|it| it as _),
        ..Judge::new(&task.problem, &answers)
    };

    let rights =
        Vec::from_iter(task.spec.programs.rights.iter().map(|right| right.text().to_string()));
    // Time runs out in the middle of a build too.
    with_own_interrupt(&findings.setup, Some(end), |setup| {
        Some(judge.explain((&learner.original(setup)?, &rights), failure, settings, time))
    })
}

/// The lines of a program that has passed, from 1, that no input reached. `None` if that cannot be
/// measured.
///
/// # Errors
///
/// If it is interrupted.
pub fn unreached(findings: &Findings) -> Result<Option<Vec<usize>>> {
    let Findings { task, source, options, setup, settings, .. } = findings;
    let is_open = findings.conclusion() == Conclusion::Passed;
    let Some(report) = findings.report().filter(|_| is_open) else { return Ok(None) };
    let Some(original) = (Learner { source, options }).original(setup) else { return Ok(None) };
    let answers = task.answers()?;
    let found = Judge::new(&task.problem, &answers).unreached(&original, report, settings);
    match found.map_err(|error| task.blame(error)) {
        Err(Error::Interrupted) => Err(Error::Interrupted),
        found => Ok(found.unwrap_or_default()),
    }
}
