//! Says where a program fails and why, after the verdict.
//!
//! The best evidence for a line is a repair of it, which `search` looks for and `proof` tests. The
//! edits that come nearest give a `suspicion` instead. Edited copies also show a number that is lost
//! (`loss`), how the time grows and where it goes (`pace`), and what the variables held.

mod hints;
mod loss;
mod pace;
mod proof;
mod race;
mod search;
mod suspicion;

use std::time::Duration;

use banrye_core::Input;
use banrye_repair::{Held, Loss, Original, Patch, Watched};
use banrye_runner::{End, FaultKind, Mode, Program, Run};

use crate::clock::Deadline;
use crate::diagnose::SURELY_LARGE;
use crate::observation::{Key, Observer};
use crate::{Answer, Answers, Error, Failure, Judge, Settings, Slip};
pub use pace::{Growth, Pace};
use search::Search;
pub use suspicion::Ground;

/// The share of the time after which no more edits are tried, so that some is left for the variables.
const FOR_SEARCH: f64 = 0.85;
/// A copy with probes runs on the counterexample for this long.
const PROBED_RUN: Duration = Duration::from_secs(1);

/// What more there is to say of a failure.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// The line to look at, unless an error names it or nothing points at one.
    pub suspect: Option<Suspect>,
    /// A number that is lost on the counterexample, and seldom where the answer is right.
    pub loss: Option<Loss>,
    /// Whether a program that was stopped is slow or endless.
    pub pace: Option<Pace>,
    /// What the variables held on the counterexample as that line, or the error's, was about to run.
    pub held: Option<Held>,
}

/// A line, from 1, and the evidence against it.
#[derive(Clone, Debug)]
pub enum Suspect {
    /// With this patch, the program passes.
    Repair(Patch),
    /// [`Explanation::loss`] happens there.
    Loss(usize),
    /// It takes this share of the time, in percent.
    Time(usize, u64),
    /// The time goes in the loop that starts there.
    Loop(usize),
    /// Nothing is proved.
    Suspicion(usize, Ground),
}

impl Explanation {
    /// The patch with which the program passes, if one was found.
    pub fn repair(&self) -> Option<&Patch> {
        if let Some(Suspect::Repair(patch)) = &self.suspect { Some(patch) } else { None }
    }
}

impl Suspect {
    /// Its lines, of which there is at least one.
    pub fn lines(&self) -> &[usize] {
        match self {
            Self::Repair(patch) => &patch.lines,
            Self::Loss(line)
            | Self::Time(line, _)
            | Self::Loop(line)
            | Self::Suspicion(line, _) => std::slice::from_ref(line),
        }
    }
}

impl Judge<'_> {
    /// Looks into the failure of a program for about `time`. A build or a run that has begun ends only
    /// with the interrupt of the program's setup, and what was found by then is still given. `rights` are
    /// the texts of the right programs, whose large numbers are the problem's constants.
    pub fn explain(
        self,
        (original, rights): (&Original, &[String]),
        failure: &Failure,
        settings: &Settings,
        time: Duration,
    ) -> Explanation {
        let answers = Remembering(self.answers, failure);
        let deadline = Deadline::after(time.mul_f64(FOR_SEARCH), self.clock);
        let inquiry = Inquiry {
            judge: Judge { answers: &answers, ..self },
            original,
            failure,
            settings,
            deadline,
        };
        let mut explanation = Explanation::default();
        // Any trouble only means that there is no more to say.
        let _ = inquiry.fill(&mut explanation, rights);
        explanation
    }
}

/// What each part of an explanation works from.
#[derive(Clone, Copy)]
struct Inquiry<'a> {
    judge: Judge<'a>,
    original: &'a Original,
    failure: &'a Failure,
    settings: &'a Settings,
    deadline: Deadline<'a>,
}

impl<'a> Inquiry<'a> {
    fn fill(self, found: &mut Explanation, rights: &[String]) -> Result<(), Error> {
        let failure = self.failure;
        let fault = failure.fault.as_ref();
        let has_ended = matches!(failure.run.end, End::Finished | End::Crashed(_));
        if has_ended {
            found.loss = self.loss()?;
            found.suspect = found.loss.as_ref().map(|loss| Suspect::Loss(loss.line));
        } else if failure.run.end == End::TimeLimit {
            found.pace = self.pace()?;
            found.suspect = self.hot_line(found.pace)?;
        }
        // No small edit makes a slow method fast.
        if has_ended
            || failure.input.size() <= SURELY_LARGE && !matches!(found.pace, Some(Pace::Slow(_)))
        {
            let overflow = fault.filter(|it| it.kind == FaultKind::Overflow).map(|it| it.line);
            let overflow = overflow.or(found.loss.as_ref().map(|it| Some(it.line)));
            let overflow = overflow.or((failure.slip == Some(Slip::Overflow)).then_some(None));
            let mut search = Search::new(self, hints::of(failure, rights));
            let repair = search.run(overflow);
            let is_named = fault.is_some_and(|it| it.line.is_some());
            let suspicion = search.suspicion().filter(|_| !is_named);
            found.suspect =
                found.suspect.take().or(suspicion.map(|(line, why)| Suspect::Suspicion(line, why)));
            found.suspect = repair?.map(Suspect::Repair).or(found.suspect.take());
        }
        let line = found.suspect.as_ref().map(|it| it.lines()[0]).or(fault.and_then(|it| it.line));
        if let Some(line) = line.filter(|_| !matches!(found.suspect, Some(Suspect::Time(..)))) {
            found.held = self.held(line)?;
        }
        Ok(())
    }

    fn observer(self) -> Observer<'a> {
        Observer { problem: self.judge.problem, answers: self.judge.answers }
    }

    /// Runs a copy of the program on the counterexample, in a fresh process.
    fn rerun(self, copy: &Program) -> Result<Run, Error> {
        let mut worker = copy.worker(Mode::Fresh)?;
        worker.expect(&self.failure.expected);
        Ok(worker.run(self.failure.input.fed(), PROBED_RUN)?)
    }

    fn held(self, line: usize) -> Result<Option<Held>, Error> {
        let Some(watched) = Watched::build(self.original, line)? else { return Ok(None) };
        let (run, plain) = (self.rerun(&watched.program)?, &self.failure.run);
        let held = Watched::held(&run);
        // The values count only if the copy did just as the program does.
        Ok(match (plain.end, run.end) {
            (End::Finished, End::Finished) => {
                held.filter(|_| run.answer.trim_ascii_end() == plain.answer)
            }
            (End::Crashed(_), End::Crashed(_)) => held,
            (End::Finished | End::Crashed(_), _) => None,
            _ => held.map(|held| Held { last: None, ..held }),
        })
    }
}

/// The reference, with the answers that it gave during the check at hand.
struct Remembering<'a>(&'a dyn Answers, &'a Failure);

impl Answers for Remembering<'_> {
    fn answer(&self, input: &Input) -> Result<Answer, Error> {
        let known = self.1.others.answers.get(&Key::of(input)).cloned();
        known.map_or_else(|| self.0.answer(input), |answer| Ok(Answer::right(answer)))
    }

    fn accepts(&self, input: &Input, expected: &str, output: &str) -> Result<bool, Error> {
        self.0.accepts(input, expected, output)
    }
}
