//! Works through the plan without letting a hanging program hold everything up.
//!
//! Cases run under a short time limit. One that does not make it is set aside as a *stall*, and the
//! search for a wrong answer goes on. Once a known mistake has foretold the stalls, the cases on
//! which it foretells more are set aside unrun. A program that looks merely slow would stall at each
//! larger size in turn, so it *leaps*: a much larger input of the same family is confirmed at once.

mod plan;
mod variety;

use std::time::Duration;

use banrye_core::{Input, Problem, Rng};
use parking_lot::Mutex;

use crate::clock::Deadline;
use crate::diagnose::{Forecast, SURELY_LARGE, is_only_slow};
use crate::harness::{Harness, short_limit};
use crate::ledger::{Entry, Ledger, Purpose};
use crate::observation::{Key, Observation, Unjudged};
use crate::pool::Flow;
use crate::{Error, Generator, Progress, Settings};
use plan::{Draw, Plan, Slot};

const DEFAULT_CASES: usize = 2000;
/// The time for the random cases. Only a slow program or a large input meets it.
const DEFAULT_TIME: Duration = Duration::from_secs(8);
/// A built-in problem's families and fixed cases aim at its faults, and nearly all show in the first few
/// hundred cases. Once those were varied, the cases get this long in all.
const SETTLED_TIME: Duration = Duration::from_millis(500);
const EVIDENCE_TIME: Duration = Duration::from_secs(5);
/// Random cases that a failing program is run on, as evidence for the diagnosis.
pub(crate) const EVIDENCE_CASES: usize = 500;
/// Evidence is gathered up to this size, or that of the failure.
const EVIDENCE_SIZE: usize = 64;
/// How often progress is told.
const BATCH_TIME: Duration = Duration::from_millis(100);
/// A case is drawn again if it is illegal, up to this many times in all, and for this long.
const MOST_DRAWS: usize = 8;
const DRAW_TIME: Duration = Duration::from_secs(1);
/// With this many stalls, the search ends unless most cases do finish.
const MOST_STALLS: usize = 10;
/// Once stalls have taken this long, no more are invited until one has been confirmed.
const STALL_TIME: Duration = Duration::from_secs(2);
/// An input that took this long to pass is run only once.
const COSTLY: Duration = Duration::from_millis(5);
/// A stall is tried again with more time, until this many have stalled again.
const MOST_RETRIES: usize = 2;
const MOST_LEAPS: usize = 2;
/// Once a leap has failed, the smaller cases get this long to show a wrong answer.
const TIME_AFTER_LEAP: Duration = Duration::from_secs(1);

pub(crate) struct Stress<'a> {
    source: Source<'a>,
    plan: Plan,
    /// How many more times it may leap.
    leaps: usize,
    progress: &'a dyn Fn(Progress),
}

/// What became of a case.
enum Fate {
    Run(Box<Observation>),
    Foretold,
    Dropped(Unjudged),
}

impl<'a> Stress<'a> {
    pub(crate) fn new(
        problem: &'a Problem,
        generator: Option<&'a dyn Generator>,
        settings: &Settings,
        progress: &'a dyn Fn(Progress),
    ) -> Self {
        // A generator chooses its own sizes.
        let ladder =
            if generator.is_some() { &[(0, 1)] } else { &problem.space.sizes().ladder[..] };
        let plan = Plan::new(
            ([&settings.tests[..], &settings.extras].concat(), &settings.probes),
            ladder.iter().copied(),
            (settings.cases.unwrap_or(DEFAULT_CASES), problem.space.families().len()),
            settings.cases.is_none().then(|| for_all_jobs(DEFAULT_TIME, settings)),
        );
        let leaps = if generator.is_some() { 0 } else { MOST_LEAPS };
        Self { source: Source { problem, generator, seed: settings.seed }, plan, leaps, progress }
    }

    pub(crate) fn has_generator(&self) -> bool {
        self.source.generator.is_some()
    }

    /// Whether it has seen enough to spend little more time.
    pub(crate) fn is_settled(&self) -> bool {
        self.plan.is_settled()
    }

    pub(crate) fn cases_left(&self) -> usize {
        self.plan.left()
    }

    /// Runs some cases, up to the first wrong answer or crash. Says whether there were any to run.
    pub(crate) fn advance(&mut self, harness: &mut Harness) -> Result<bool, Error> {
        self.run_batch(harness, Flow::Stop)
    }

    /// From now on it runs only the first random `cases` up to a size, for about `time`.
    pub(crate) fn narrow(
        &mut self,
        settings: &Settings,
        cases: usize,
        largest: usize,
        time: Duration,
    ) {
        self.plan.narrow(cases, largest, for_all_jobs(time, settings));
        self.leaps = 0;
    }

    /// Runs more cases on a program that has failed on an input of this size.
    pub(crate) fn gather_evidence(
        &mut self,
        harness: &mut Harness,
        size: usize,
    ) -> Result<(), Error> {
        self.narrow(harness.settings, EVIDENCE_CASES, size.max(EVIDENCE_SIZE), EVIDENCE_TIME);
        while self.run_batch(harness, Flow::Continue)? {}
        Ok(())
    }

    fn run_batch(&mut self, harness: &mut Harness, on_failure: Flow) -> Result<bool, Error> {
        let Harness { observer, settings, clock, ref ledger, .. } = *harness;
        let stalls = ledger.open_stalls();
        if stalls.len() >= MOST_STALLS && stalls.len() * 4 > ledger.cases().count() {
            return Ok(false);
        }
        let cost: Duration = stalls.iter().map(|observed| observed.run.busy).sum();
        let are_costly = cost >= for_all_jobs(STALL_TIME.min(settings.time_limit), settings);
        self.plan.set_stalls(stalls.iter().map(|observed| observed.input.size()), are_costly);
        let is_built_in = self.source.problem.reference.is_some() && !self.has_generator();
        if is_built_in && self.plan.may_settle() && stalls.is_empty() && variety::is_enough(ledger)
        {
            self.plan.settle(for_all_jobs(SETTLED_TIME, settings));
        }
        let forecast = Forecast::new(harness);

        let (source, deadline) = (self.source, Deadline::after(BATCH_TIME, clock));
        let plan = Mutex::new(&mut self.plan);
        let plan = || plan.lock();
        let mut is_first = true;
        let slots = std::iter::from_fn(|| {
            (std::mem::take(&mut is_first) || !deadline.has_passed()).then(|| plan().next())?
        });
        let (fates, ahead) = harness.pool.run(
            slots,
            |executor, slot| {
                let mut run = |input: &Input| {
                    if let Some(earlier) = costly_pass(ledger, input) {
                        return Ok(Fate::Run(earlier.clone().into()));
                    }
                    let time = short_limit(ledger, settings, input);
                    let observed = observer.observe(executor, input, time)?;
                    Ok(observed.map_or_else(Fate::Dropped, |observed| Fate::Run(observed.into())))
                };
                let start = clock.now();
                let charged = |fate| {
                    plan().charge_heavy(clock.now() - start);
                    fate
                };
                let &draw = match slot {
                    Slot::Fixed(input) => return run(input),
                    Slot::Heavy(input) => return charged(run(input)),
                    Slot::Probe(probe) => return charged(run(&probe.draw(source.problem))),
                    Slot::Random(draw) => draw,
                };
                let fate =
                    source.first_legal(draw, Deadline::after(DRAW_TIME, clock), |input| {
                        if forecast.foretells_stall(input) {
                            Ok(Fate::Foretold)
                        } else {
                            run(input)
                        }
                    })?;
                plan().charge(draw, clock.now() - start, fate.was_answered());
                Ok(fate)
            },
            |fate| match fate {
                Fate::Run(observed) if observed.stalled() => Flow::Pause,
                Fate::Run(observed) if observed.failed() => on_failure,
                _ => Flow::Continue,
            },
        )?;
        self.plan.put_back(ahead);

        let (has_run, mut stalled) = (!fates.is_empty(), Vec::new());
        for (slot, fate) in fates {
            match (fate, slot) {
                (Fate::Run(observed), slot) => {
                    let draw = if let Slot::Random(draw) = slot { Some(draw) } else { None };
                    stalled.extend(observed.stalled().then(|| (observed.input.clone(), draw)));
                    let purpose = if draw.is_none() { Purpose::Fixed } else { Purpose::Random };
                    let warm = harness.pool.is_warm;
                    harness.ledger.record(Entry { observed: *observed, purpose, warm });
                }
                (Fate::Dropped(Unjudged::Disputed(it)), _) => harness.ledger.dispute(&it.input),
                (Fate::Foretold, Slot::Random(draw)) => self.plan.put_off(draw),
                _ => {}
            }
        }
        if let Some((input, Some(draw))) = stalled.first()
            && self.leap(harness, input, *draw)?
        {
            return Ok(true);
        }
        stalled.iter().try_for_each(|(input, _)| weigh_stall(harness, input))?;
        Ok(has_run)
    }

    /// Leaps from a stall, if that is due, and says whether the program failed there.
    fn leap(&mut self, harness: &mut Harness, stall: &Input, draw: Draw) -> Result<bool, Error> {
        let (stalls, space) = (harness.ledger.open_stalls(), &self.source.problem.space);
        if self.leaps == 0 || harness.ledger.lead().is_some() || !is_only_slow(harness) {
            return Ok(false);
        }
        let onset = stalls.iter().map(|it| it.input.size()).min().unwrap_or(0);
        // Where stalls begin at a small size, the work grows so steeply that twice that size will do.
        let largest = *space.sizes().legal.end();
        let size = if draw.size <= SURELY_LARGE { largest.min(2 * draw.size) } else { largest };
        let (family, mut rng) =
            (draw.turn % space.families().len(), Rng::new(self.source.seed, draw.number as u64));
        let larger = (size != draw.size).then(|| space.generate(family, size, &mut rng));
        // A larger draw may be an easy one. Then a long second run of the stall may as well be its last.
        let is_long = harness.retry_limit(stall) * 3 > harness.settings.time_limit;
        let itself = (larger.is_none() || is_long).then(|| stall.clone());
        self.leaps -= 1;
        (self.progress)(Progress::Confirming);
        let mut has_failed = false;
        for input in larger.iter().chain(&itself) {
            has_failed = has_failed || harness.confirm(input)?.is_some_and(|it| it.failed());
        }
        if has_failed {
            let cases = harness.settings.cases.unwrap_or(DEFAULT_CASES);
            // The sizes just below the first stall are nearly as slow.
            self.narrow(harness.settings, cases, onset / 3 * 2, TIME_AFTER_LEAP);
        }
        Ok(has_failed)
    }
}

/// A program that is only slow also misses the short limit, so the first stalls get a second run.
/// One is enough if a known mistake foretells them, or if the short limit has grown long.
fn weigh_stall(harness: &mut Harness, input: &Input) -> Result<(), Error> {
    let ledger = &harness.ledger;
    let is_decided = ledger.failure().is_some() && is_only_slow(harness);
    if is_decided || ledger.has_finished(Key::of(input)) {
        return Ok(());
    }
    let is_foretold = Forecast::new(harness).holds();
    let is_long = short_limit(&harness.ledger, harness.settings, input) >= STALL_TIME;
    if harness.ledger.repeated_stalls() < if is_foretold || is_long { 1 } else { MOST_RETRIES } {
        harness.retry(input)?;
    }
    Ok(())
}

/// A problem with few inputs draws each many times, and a slow one is not worth running again.
fn costly_pass<'a>(ledger: &'a Ledger, input: &Input) -> Option<&'a Observation> {
    let last = &ledger.on(Key::of(input)).last()?.observed;
    (!last.failed() && last.run.busy > COSTLY).then_some(last)
}

fn for_all_jobs(time: Duration, settings: &Settings) -> Duration {
    time.mul_f64(settings.jobs.max(1) as f64)
}

impl Fate {
    fn was_answered(&self) -> Option<bool> {
        match self {
            Self::Run(_) | Self::Dropped(Unjudged::Disputed(_)) => Some(true),
            Self::Dropped(Unjudged::Unanswered) => Some(false),
            _ => None,
        }
    }
}

/// Where random inputs come from.
#[derive(Clone, Copy)]
struct Source<'a> {
    problem: &'a Problem,
    generator: Option<&'a dyn Generator>,
    seed: u64,
}

impl Source<'_> {
    /// Draws inputs until one is not illegal.
    fn first_legal(
        self,
        draw: Draw,
        deadline: Deadline,
        mut run: impl FnMut(&Input) -> Result<Fate, Error>,
    ) -> Result<Fate, Error> {
        let mut rng = Rng::new(self.seed, draw.number as u64);
        for attempt in (0..MOST_DRAWS).take_while(|&it| it == 0 || !deadline.has_passed()) {
            let input = match self.generator {
                Some(generator) => generator.generate(rng.below(1 << 31) as u64)?,
                None => {
                    let family = (draw.turn + attempt) % self.problem.space.families().len();
                    self.problem.space.generate(family, draw.size, &mut rng)
                }
            };
            match run(&input)? {
                Fate::Dropped(Unjudged::Illegal) => {}
                fate => return Ok(fate),
            }
        }
        Ok(Fate::Dropped(Unjudged::Illegal))
    }
}
