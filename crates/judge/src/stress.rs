//! Works through the schedule without letting a hanging program hold everything up.
//!
//! Cases run under a short time limit, taken from the runs that finished. A case that does not make
//! it is set aside as a *stall*, and the search for a wrong answer goes on. Once a known mistake has
//! foretold the stalls, the cases on which it foretells more are set aside unrun.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use banrye_problems::{Input, Model, Problem, models};
use banrye_runner::{Error, Mode};

use crate::observation::Observation;
use crate::pool::Pool;
use crate::schedule::Schedule;
use crate::{Progress, Settings, Verdict};

const SHORTEST_LIMIT: Duration = Duration::from_millis(500);
const BATCH: usize = 128;
/// The search for a wrong answer ends after this many stalls.
const MOST_STALLS: usize = 10;
/// A stall is tried again with more time, until this many have stalled again.
const MOST_RETRIES: usize = 2;

pub(crate) struct Stress<'a> {
    pub(crate) problem: &'a dyn Problem,
    pub(crate) settings: &'a Settings,
    pub(crate) pool: Pool<'a>,
    pub(crate) schedule: Schedule<'a>,
    /// Every run that counts as evidence.
    pub(crate) seen: Vec<Observation>,
    /// The stalls among the scheduled cases, with their indices.
    pub(crate) stalls: Vec<(usize, Input)>,
    /// Whether a warm runtime has behaved unlike a fresh one.
    pub(crate) warmth_shows: bool,
    pub(crate) slowest: Duration,
    pub(crate) cases_run: usize,
    next: usize,
    /// Indices that were set aside and are to be run now.
    again: VecDeque<usize>,
    skipped: Vec<usize>,
    /// The models that foretold every stall so far.
    stallers: Vec<Model>,
    retries: usize,
    false_stalls: usize,
    is_patient: bool,
}

impl<'a> Stress<'a> {
    pub(crate) fn new(problem: &'a dyn Problem, settings: &'a Settings, pool: Pool<'a>) -> Self {
        Self {
            problem,
            settings,
            pool,
            schedule: Schedule::new(problem, settings),
            seen: Vec::new(),
            stalls: Vec::new(),
            warmth_shows: false,
            slowest: Duration::ZERO,
            cases_run: 0,
            next: 0,
            again: VecDeque::new(),
            skipped: Vec::new(),
            stallers: models(problem),
            retries: 0,
            false_stalls: 0,
            is_patient: false,
        }
    }

    pub(crate) fn short_limit(&self) -> Duration {
        let short =
            (self.slowest * 5).min(SHORTEST_LIMIT * 4).max(self.slowest * 2).max(SHORTEST_LIMIT);
        if self.is_patient { self.settings.time_limit } else { short.min(self.settings.time_limit) }
    }

    pub(crate) fn is_foretold_to_stall(&self, input: &Input) -> bool {
        self.stalls.len() >= 2 && self.stallers.iter().any(|&model| input.predict(model).may_stall)
    }

    pub(crate) fn has_reached(&self, end: usize) -> bool {
        self.next >= end && self.again.is_empty()
    }

    /// The stalls were only slow: from now on every case gets the full limit, those set aside too.
    pub(crate) fn become_patient(&mut self) {
        self.is_patient = true;
        self.seen.retain(|observed| !observed.stalled());
        self.stalls.clear();
        self.again.extend(self.skipped.drain(..));
    }

    pub(crate) fn record(&mut self, observed: Observation) {
        if !observed.stalled() {
            self.slowest = self.slowest.max(observed.run.elapsed);
        }
        self.seen.push(observed);
    }

    /// Runs the schedule up to index `end`, or until a case `stops` it, and gives that case with
    /// its index. Stalls never stop it before there are too many. The fixed cases run even past
    /// the deadline.
    pub(crate) fn advance(
        &mut self,
        end: usize,
        deadline: Option<Instant>,
        stops: fn(&Observation) -> bool,
        progress: &dyn Fn(Progress),
    ) -> Result<Option<(usize, Observation)>, Error> {
        let most_stalls = if self.is_patient { 1 } else { MOST_STALLS };
        while self.stalls.len() < most_stalls && !self.warmth_shows {
            progress(Progress::Testing(self.cases_run, end));
            let fixed = self.schedule.fixed.len();
            let (last, deadline) = if self.next < fixed { (fixed, None) } else { (end, deadline) };
            let indices: Vec<usize> =
                self.again.iter().copied().chain(self.next..last).take(BATCH).collect();
            if indices.is_empty() || deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
            let planned = indices.iter().map(|&index| (index, self.schedule.input(index)));
            let (kept, inputs): (Vec<_>, Vec<_>) =
                planned.filter(|(_, input)| !self.is_foretold_to_stall(input)).unzip();
            let observations =
                self.pool.run(&inputs, self.short_limit(), deadline, |observed| {
                    observed.stalled() || stops(observed)
                })?;

            let first_left = kept.get(observations.len());
            for index in indices.iter().take_while(|&index| Some(index) != first_left) {
                self.next += usize::from(self.again.pop_front().is_none());
                self.skipped.extend((!kept.contains(index)).then_some(index));
            }
            for (&index, observed) in kept.iter().zip(observations) {
                self.cases_run += 1;
                let observed =
                    if observed.stalled() { self.weigh_stall(index, observed)? } else { observed };
                self.record(observed.clone());
                if !observed.stalled() && stops(&observed) {
                    return Ok(Some((index, observed)));
                }
            }
        }
        Ok(None)
    }

    /// A busy machine or a slow program also misses the short limit, so a stall that no mistake
    /// foretells gets a second run, alone and longer.
    fn weigh_stall(&mut self, index: usize, stalled: Observation) -> Result<Observation, Error> {
        let foretelling =
            self.stallers.iter().copied().filter(|&model| stalled.input.predict(model).may_stall);
        let foretelling: Vec<Model> = foretelling.collect();
        let short = self.short_limit();
        if self.retries == 0 || foretelling.is_empty() && self.retries < MOST_RETRIES {
            let again =
                self.pool.run_fresh(&stalled.input, (short * 4).min(self.settings.time_limit))?;
            if !again.stalled() {
                self.false_stalls += usize::from(
                    stalled.verdict != Verdict::TimeLimit || again.run.elapsed < short / 2,
                );
                self.warmth_shows |= self.pool.mode == Mode::Warm && self.false_stalls > 2;
                return Ok(again);
            }
            self.retries += 1;
        }
        self.stallers = foretelling;
        self.stalls.push((index, stalled.input.clone()));
        Ok(stalled)
    }
}
