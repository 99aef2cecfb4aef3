//! The course of a check. At each step the ledger says what is to be done next: follow up a failure,
//! run more cases, confirm a stall, try the neighbours of rare inputs, or take a last look at a pass.

use std::time::Duration;

use banrye_core::Input;

use crate::clock::Deadline;
use crate::diagnose::is_only_slow;
use crate::harness::Harness;
use crate::inspect::inspect;
use crate::ledger::{Entry, Purpose};
use crate::observation::{Key, Observation};
use crate::pool::Flow;
use crate::rare::Rare;
use crate::stress::{EVIDENCE_CASES, Stress};
use crate::summary::summarise;
use crate::verdict::Symptom;
use crate::{Error, Progress, Report, Slip, Verdict, diagnose, dispute, paths, shrink};

/// A pass is run again in a fresh process only if it took less than this.
const QUICK: Duration = Duration::from_millis(200);
/// After so many random cases comes one neighbour of a rare input, and they all get this long: as a
/// rule, where one answer is rare, and after a plan that was settled.
const MUTANTS: (usize, Duration) = (6, Duration::from_millis(1500));
const LOPSIDED_MUTANTS: (usize, Duration) = (1, Duration::from_secs(4));
const SETTLED_MUTANTS: (usize, Duration) = (6, Duration::from_millis(400));
const MOST_PARTS: usize = 10;

/// One way through the plan. It is given up, and the next has the same ledger and new time, when
/// the runs so far cease to count. That happens at most three times: when a warm process is found to
/// differ from a fresh one, for the program and for the reference, and when a checked build of the
/// reference first shows a fault.
pub(crate) struct Attempt<'a, 'b> {
    harness: &'a mut Harness<'b>,
    stress: Stress<'a>,
    progress: &'a dyn Fn(Progress),
    /// Gone once it has been told.
    on_stuck: Option<&'a dyn Fn(&Input)>,
    restarts: usize,
    reaches_every_line: bool,
}

impl<'a, 'b> Attempt<'a, 'b> {
    pub(crate) fn new(
        harness: &'a mut Harness<'b>,
        stress: Stress<'a>,
        progress: &'a dyn Fn(Progress),
        on_stuck: Option<&'a dyn Fn(&Input)>,
    ) -> Self {
        let (restarts, reaches_every_line) = (harness.restarts, false);
        Self { harness, stress, progress, on_stuck, restarts, reaches_every_line }
    }

    /// The report, unless the attempt is given up.
    pub(crate) fn run(&mut self) -> Result<Option<Report>, Error> {
        let (mut inspection, mut has_shrunk_stall, mut has_explored) = (None, false, false);
        while !self.is_void() {
            self.tell_if_stuck();
            let ledger = &self.harness.ledger;
            let is_confirmed = ledger.failure().is_some_and(Entry::is_confirmed_failure);
            let done = ledger.cases().count();
            if let Some(lead) = ledger.lead() {
                self.follow_up(lead.observed.clone())?;
                break;
            }
            (self.progress)(Progress::Testing(done, done + self.stress.cases_left()));
            let is_cut_off = self.is_stuck_with_evidence() && (is_confirmed || !has_shrunk_stall);
            if !is_cut_off && self.stress.advance(self.harness)? {
                continue;
            } else if self.has_stall_to_confirm(is_confirmed, has_shrunk_stall) {
                self.confirm_a_stall(std::mem::replace(&mut has_shrunk_stall, true))?;
            } else if self.harness.ledger.failure().is_none()
                && !std::mem::replace(&mut has_explored, true)
            {
                self.explore()?;
            } else if self.harness.ledger.failure().is_none() && inspection.is_none() {
                self.repeat_some_passes()?;
                inspection = Some(inspect(self.harness)?);
            } else {
                break;
            }
        }
        self.run_tests_afresh()?;
        if self.is_void() {
            return Ok(None);
        }
        let mut report = summarise(self.harness);
        match inspection.filter(|_| report.failure.is_none()) {
            Some(inspection) => inspection.add_to(&mut report),
            None if self.is_fully_explained(&report) => {}
            None => inspect(self.harness)?.add_to(&mut report),
        }
        if report.failure.is_none() {
            report.dispute = dispute::plainest(self.harness)?;
        }
        report.reaches_every_line = self.reaches_every_line;
        report.cut_short = report.failure.is_none() && self.stress.cases_left() > 0;
        if let Some(failure) =
            report.failure.as_mut().filter(|it| it.model.is_none() && it.slip.is_none())
            && let Some(observed) =
                self.harness.ledger.failure().map(|entry| entry.observed.clone())
        {
            failure.slip = self.passes_each_part(&observed)?.then_some(Slip::CarriesOver);
            failure.shared = diagnose::tested_pattern(self.harness, &observed)?;
        }
        Ok(Some(report))
    }

    /// Whether a known mistake gives the very answer that is wrong. No sanitiser is then waited for.
    fn is_fully_explained(&self, report: &Report) -> bool {
        let failure = report.failure.as_ref().filter(|_| report.verdict == Verdict::WrongAnswer);
        let problem = self.harness.observer.problem;
        let told = failure.and_then(|it| Some(diagnose::predict(problem, &it.input, it.model?)));
        told.is_some_and(|told| !told.may_differ && told.may_crash.is_none())
    }

    /// Tries the neighbours of the inputs with a rare answer, and then with a rare path. A generator may
    /// keep rules that nothing else knows of, so its inputs are left as they are.
    fn explore(&mut self) -> Result<(), Error> {
        let random =
            self.harness.ledger.cases().filter(|case| case.purpose == Purpose::Random).count();
        if self.stress.has_generator() || random == 0 {
            return Ok(());
        }
        let mut rare = Rare::of(self.harness);
        let ((per_mutant, time), on_paths) = match rare.is_lopsided() {
            true => (LOPSIDED_MUTANTS, paths::THOROUGH),
            false if self.stress.is_settled() => (SETTLED_MUTANTS, paths::BRIEF),
            false => (MUTANTS, paths::THOROUGH),
        };
        let mut end = rare.explore(self.harness, (random / per_mutant, time), Flow::Stop)?;
        if end.is_none() {
            let explored = paths::explore(self.harness, on_paths, Flow::Stop)?;
            (end, self.reaches_every_line) = (explored.end, explored.reaches_every_line);
        }
        // As a case, a stall is followed up.
        if let Some(observed) = end.filter(Observation::stalled) {
            let warm = self.harness.pool.is_warm;
            self.harness.ledger.record(Entry { observed, purpose: Purpose::Random, warm });
        }
        Ok(())
    }

    /// Whether a failing input holds several cases, each of which passes as an input of its own.
    fn passes_each_part(&mut self, failure: &Observation) -> Result<bool, Error> {
        let parts = self.harness.observer.problem.shrinker.parts(&failure.input);
        if !failure.broke() || !(2..=MOST_PARTS).contains(&parts.len()) {
            return Ok(false);
        }
        let deadline = Deadline::after(self.harness.settings.time_limit, self.harness.clock);
        for part in parts {
            let alone = part.is_legal().then_some((0, part));
            if self.harness.first_showing(&Symptom::None, alone.into_iter(), deadline)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn tell_if_stuck(&mut self) {
        let ledger = &self.harness.ledger;
        if self.on_stuck.is_some()
            && ledger.repeated_stalls() > 0
            && let Some(stall) = ledger.open_stalls().into_iter().min_by_key(|it| it.input.bulk())
            && stall.verdict == Verdict::TimeLimit
            && stall.input.size() <= diagnose::SURELY_LARGE
            && let Some(tell) = self.on_stuck.take()
        {
            tell(&stall.input);
        }
    }

    /// Whether the program seems stuck, and has run as many cases as a wrong answer would have had.
    fn is_stuck_with_evidence(&self) -> bool {
        let Harness { ledger, settings, .. } = &*self.harness;
        settings.cases.is_none()
            && ledger.repeated_stalls() > 0
            && ledger.cases().count() >= EVIDENCE_CASES
            && !is_only_slow(self.harness)
    }

    /// One that looks endless is worth showing even where a large input has already been too slow.
    fn has_stall_to_confirm(&self, is_confirmed: bool, has_shrunk: bool) -> bool {
        !self.harness.ledger.open_stalls().is_empty()
            && (!is_confirmed || !has_shrunk && !is_only_slow(self.harness))
    }

    fn is_void(&self) -> bool {
        self.harness.restarts != self.restarts
    }

    fn confirm(&mut self, input: &Input) -> Result<Option<Verdict>, Error> {
        (self.progress)(Progress::Confirming);
        Ok(self.harness.confirm(input)?.map(|observed| observed.verdict))
    }

    /// From a wrong answer or a crash to its smallest form, confirmed.
    fn follow_up(&mut self, lead: Observation) -> Result<(), Error> {
        self.confirm(&lead.input)?;
        let Some(smallest) = self.shrink(&lead.symptom, lead.input.size())? else { return Ok(()) };
        // A program that depends on chance or on uninitialised memory may need a few tries.
        for input in [&smallest, &smallest, &smallest, &lead.input, &lead.input] {
            if self.confirm(input)? == Some(lead.verdict) || self.is_void() {
                break;
            }
        }
        Ok(())
    }

    /// Runs one stall under the full limits: a shrunk one at first, and then a larger one.
    fn confirm_a_stall(&mut self, has_shrunk: bool) -> Result<(), Error> {
        // Shrinking a program that is merely slow would end at an input that it just manages.
        if !has_shrunk && !is_only_slow(self.harness) {
            let smallest = self.shrink(&Symptom::Stall, 0)?;
            if self.is_void() || !is_only_slow(self.harness) {
                return smallest.map_or(Ok(()), |input| self.confirm(&input).map(drop));
            }
        }
        let stalls = self.harness.ledger.open_stalls();
        let inputs = stalls.iter().rev().map(|observed| &observed.input);
        // Where stalls begin at a small size, the work grows so steeply that twice that size will do.
        let onset = inputs.clone().map(|input| input.size()).min().unwrap_or(0);
        let onset = onset.max(self.harness.ledger.largest_confirmed());
        let is_enough =
            |input: &&Input| onset <= diagnose::SURELY_LARGE && input.size() >= 2 * onset;
        let enough = inputs.clone().filter(is_enough).min_by_key(|input| input.size());
        let input = enough.or(inputs.max_by_key(|input| input.size())).cloned();
        input.map_or(Ok(()), |input| self.confirm(&input).map(drop))
    }

    /// Gathers evidence, and gives the smallest input found that shows `symptom`, unless the
    /// attempt is void.
    fn shrink(&mut self, symptom: &Symptom, size: usize) -> Result<Option<Input>, Error> {
        (self.progress)(Progress::Shrinking);
        if *symptom != Symptom::Stall && !self.is_void() {
            self.stress.gather_evidence(self.harness, size)?;
        }
        if self.is_void() { Ok(None) } else { shrink::smallest(self.harness, symptom) }
    }

    /// Gives every sample and test a run as the contest would. One that has stalled would cost the
    /// whole time limit, and is spared that beside a failure that is vouched for. Beside such a wrong
    /// answer or crash, so is one that has passed.
    fn run_tests_afresh(&mut self) -> Result<(), Error> {
        let Harness { ledger, settings, .. } = &*self.harness;
        let is_decided = ledger.failure().is_some_and(|it| ledger.is_vouched(it.observed.key));
        let is_broken = is_decided && ledger.failure().is_some_and(|it| it.observed.broke());
        let is_due = |input: &Input| {
            !ledger.on(Key::of(input)).any(|entry| match entry.observed.failed() {
                _ if entry.purpose == Purpose::Confirmation => true,
                true => is_decided && entry.observed.stalled(),
                false => !entry.warm || is_broken,
            })
        };
        let due = Vec::from_iter(settings.tests.iter().filter(|test| is_due(test)).cloned());
        if due.is_empty() || self.is_void() { Ok(()) } else { self.harness.run_all_afresh(due) }
    }

    /// Warmth could also hide a failure, so the first and the largest quick pass are run afresh.
    fn repeat_some_passes(&mut self) -> Result<(), Error> {
        let cases = self.harness.ledger.cases().filter(|case| case.warm);
        let quick = cases.map(|case| &case.observed).filter(|observed| observed.run.busy < QUICK);
        let chosen = [quick.clone().next(), quick.max_by_key(|observed| observed.input.bulk())];
        let inputs = Vec::from_iter(chosen.into_iter().flatten().map(|seen| seen.input.clone()));
        (self.progress)(Progress::Confirming);
        self.harness.confirm_all(inputs)
    }
}
