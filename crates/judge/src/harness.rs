//! Every way of running the program under test, and the ledger that each run goes into.

use std::collections::HashMap;
use std::time::Duration;

use banrye_core::{Input, Model};
use banrye_runner::{End, Mode, Run};
use parking_lot::Mutex;

use crate::clock::Deadline;
use crate::diagnose::SURELY_LARGE;
use crate::ledger::{Entry, Ledger, Purpose};
use crate::observation::{Key, Observation, Observer, Outcome, Unjudged};
use crate::pool::{Flow, Pool};
use crate::verdict::Symptom;
use crate::{Clock, Error, Executor, Found, Settings, Subject};

const SHORTEST_LIMIT: Duration = Duration::from_millis(500);
/// A small input gets this share of the time limit instead, within these bounds.
const SMALL_SHARE: u32 = 64;
const SMALL_LIMITS: [Duration; 2] = [Duration::from_millis(30), Duration::from_millis(250)];
/// What a runtime may need in order to start afresh.
const START_UP: Duration = Duration::from_millis(400);
/// What a sound program in a slow language may need for each byte of a long input.
const TIME_PER_BYTE: Duration = Duration::from_micros(4);

pub(crate) struct Harness<'a> {
    pub(crate) observer: Observer<'a>,
    pub(crate) settings: &'a Settings,
    pub(crate) clock: &'a dyn Clock,
    pub(crate) subject: &'a dyn Subject,
    pub(crate) pool: Pool<'a>,
    pub(crate) ledger: Ledger,
    /// How often the cases run so far have ceased to count, and must be run again.
    pub(crate) restarts: usize,
    /// Whether a model foretells the stall on an input. Such inputs are large, and are asked about often.
    pub(crate) foretold: Mutex<HashMap<(Key, Model), bool>>,
    fresh: Box<dyn Executor + 'a>,
    on_found: Option<&'a dyn Fn(Found)>,
    /// The last input that it was told of.
    told: Option<Input>,
}

/// The time that a case gets at first, so that a hanging program does not hold everything up. It
/// comes from the runs that finished.
pub(crate) fn short_limit(ledger: &Ledger, settings: &Settings, input: &Input) -> Duration {
    let slowest = ledger.slowest(input.size());
    let (least, bytes) = match settings.is_patient || input.size() > SURELY_LARGE {
        true => (SHORTEST_LIMIT, input.text().len() as u32),
        false => ((settings.time_limit / SMALL_SHARE).clamp(SMALL_LIMITS[0], SMALL_LIMITS[1]), 0),
    };
    let ample = (slowest * 5).clamp(least, SHORTEST_LIMIT * 4).max(slowest * 2);
    ample.max(TIME_PER_BYTE * bytes).min(settings.time_limit)
}

impl<'a> Harness<'a> {
    pub(crate) fn new(
        observer: Observer<'a>,
        subject: &'a dyn Subject,
        settings: &'a Settings,
        clock: &'a dyn Clock,
        on_found: Option<&'a dyn Fn(Found)>,
    ) -> Result<Self, Error> {
        let (pool, fresh) =
            (Pool::new(subject, Mode::Warm, settings.jobs)?, subject.open(Mode::Fresh)?);
        let ledger = Ledger::new(settings);
        Ok(Self {
            observer,
            settings,
            clock,
            subject,
            pool,
            ledger,
            restarts: 0,
            foretold: Mutex::default(),
            fresh,
            on_found,
            told: None,
        })
    }

    /// What a run needs of it, and threads can share.
    pub(crate) fn parts(&self) -> (Observer<'a>, &Ledger, &'a Settings) {
        (self.observer, &self.ledger, self.settings)
    }

    /// The time for a stall's second run: little for the first, so that it can be shown soon.
    pub(crate) fn retry_limit(&self, input: &Input) -> Duration {
        let factor = if self.ledger.repeated_stalls() == 0 { 2 } else { 6 };
        let time = (short_limit(&self.ledger, self.settings, input) * factor).max(START_UP);
        time.min(self.settings.time_limit)
    }

    /// Runs a stall again, alone and with more time.
    pub(crate) fn retry(&mut self, input: &Input) -> Result<(), Error> {
        self.run_fresh(input, self.retry_limit(input), Purpose::Retry).map(drop)
    }

    /// Runs an input as the contest would. Gives `None` if the reference takes its answer back, or
    /// is in doubt.
    pub(crate) fn confirm(&mut self, input: &Input) -> Result<Option<Observation>, Error> {
        if self.observer.answers.confirm(input)? {
            return self.run_fresh(input, self.settings.time_limit, Purpose::Confirmation);
        }
        self.start_over();
        Ok(None)
    }

    /// [Confirms](Self::confirm) inputs side by side.
    pub(crate) fn confirm_all(&mut self, inputs: Vec<Input>) -> Result<(), Error> {
        for input in &inputs {
            if !self.observer.answers.confirm(input)? {
                self.start_over();
                return Ok(());
            }
        }
        self.run_all_afresh(inputs)
    }

    /// Runs inputs side by side as the contest would, until one meets a limit.
    pub(crate) fn run_all_afresh(&mut self, inputs: Vec<Input>) -> Result<(), Error> {
        let (observer, time, restarts) = (self.observer, self.settings.time_limit, self.restarts);
        let (outcomes, _) = Pool::new(self.subject, Mode::Fresh, self.settings.jobs)?.run(
            inputs.into_iter(),
            |executor, input| observer.observe(executor, input, time),
            |outcome| match outcome {
                Ok(observed) if observed.stalled() => Flow::Stop,
                _ => Flow::Continue,
            },
        )?;
        for (_, outcome) in outcomes {
            if self.restarts == restarts {
                self.record_fresh(outcome, time, Purpose::Confirmation)?;
            }
        }
        Ok(())
    }

    /// What a fresh process makes of an input under the full limits. It goes into no ledger.
    pub(crate) fn observe_afresh(&mut self, input: &Input) -> Result<Outcome, Error> {
        self.observer.observe(self.fresh.as_mut(), input, self.settings.time_limit)
    }

    /// Tells of the first failure that is confirmed, and from then on of any that is smaller.
    fn tell(&mut self, observed: &Observation, purpose: Purpose) {
        let Observation { input, expected, run, .. } = observed;
        if let Some(on_found) = self.on_found.filter(|_| observed.broke())
            && self
                .told
                .as_ref()
                .map_or(purpose == Purpose::Confirmation, |told| input.bulk() < told.bulk())
        {
            let answer = (run.end == End::Finished).then(|| run.answer.clone());
            on_found(Found { input: input.clone(), expected: expected.clone(), answer });
            self.told = Some(input.clone());
        }
    }

    fn start_over(&mut self) {
        self.ledger.doubt_the_answers();
        self.restarts += 1;
    }

    fn run_fresh(
        &mut self,
        input: &Input,
        time: Duration,
        purpose: Purpose,
    ) -> Result<Option<Observation>, Error> {
        let outcome = self.observer.observe(self.fresh.as_mut(), input, time)?;
        self.record_fresh(outcome, time, purpose)
    }

    fn record_fresh(
        &mut self,
        outcome: Outcome,
        time: Duration,
        purpose: Purpose,
    ) -> Result<Option<Observation>, Error> {
        let observed = match outcome {
            Ok(observed) => observed,
            Err(Unjudged::Disputed(dispute)) => {
                self.ledger.dispute(&dispute.input);
                return Ok(None);
            }
            Err(_) => return Ok(None),
        };
        let Run { end, busy, elapsed, .. } = observed.run;
        if purpose == Purpose::Confirmation && end == End::TimeLimit && busy < time.min(elapsed / 2)
        {
            return Err(Error::TooBusy);
        }
        let accuses = observed.broke() || observed.failed() && purpose == Purpose::Confirmation;
        if accuses && !self.observer.answers.stands_by(&observed.input)? {
            self.start_over();
            return Ok(None);
        }
        self.tell(&observed, purpose);
        self.ledger.record(Entry { observed: observed.clone(), purpose, warm: false });
        if self.pool.is_warm && self.ledger.warmth_shows() {
            self.pool = Pool::new(self.subject, Mode::Fresh, self.settings.jobs)?;
            self.restarts += 1;
        }
        Ok(Some(observed))
    }

    /// Runs changed inputs until one stalls, or fails and `on_failure` says to stop. Gives the runs that
    /// finished, which go into the ledger, and the one that stopped it.
    pub(crate) fn run_mutants(
        &mut self,
        inputs: impl Iterator<Item = Input> + Send,
        on_failure: Flow,
    ) -> Result<(Vec<Observation>, Option<Observation>), Error> {
        let Self { ledger, settings, pool, observer, .. } = self;
        let flow = |observed: &Option<Observation>| match observed {
            Some(observed) if observed.stalled() => Flow::Stop,
            Some(observed) if observed.failed() => on_failure,
            _ => Flow::Continue,
        };
        let (runs, _) = pool.run(
            inputs,
            |executor, input| {
                Ok(observer.observe(executor, input, short_limit(ledger, settings, input))?.ok())
            },
            flow,
        )?;
        let end =
            runs.last().filter(|run| flow(&run.1) == Flow::Stop).and_then(|run| run.1.clone());
        let finished =
            Vec::from_iter(runs.into_iter().filter_map(|run| run.1).filter(|it| !it.stalled()));
        for observed in finished.iter().cloned() {
            ledger.record(Entry { observed, purpose: Purpose::Mutant, warm: pool.is_warm });
        }
        Ok((finished, end))
    }

    /// The position of the first input that shows `symptom`. One that was run before is not run again.
    pub(crate) fn first_showing(
        &mut self,
        symptom: &Symptom,
        inputs: impl Iterator<Item = (usize, Input)> + Send,
        deadline: Deadline,
    ) -> Result<Option<usize>, Error> {
        let (ledger, settings, observer) = (&self.ledger, self.settings, self.observer);
        let mut known = None;
        let unknown =
            inputs.take_while(|_| !deadline.has_passed()).map_while(|(place, input)| match ledger
                .on(Key::of(&input))
                .last()
            {
                Some(entry) if entry.observed.symptom == *symptom => {
                    known = Some(place);
                    None
                }
                Some(_) => Some(None),
                None => Some(Some((place, input))),
            });
        let (trials, _) = self.pool.run(
            unknown.fuse().flatten(),
            |executor, (_, input)| {
                Ok(observer.observe(executor, input, short_limit(ledger, settings, input))?.ok())
            },
            |observed| match observed {
                Some(observed) if observed.symptom == *symptom => Flow::Stop,
                _ => Flow::Continue,
            },
        )?;
        let mut found = known;
        for ((place, _), observed) in trials {
            let Some(observed) = observed else { continue };
            if observed.symptom == *symptom {
                found = Some(place);
                self.tell(&observed, Purpose::Trial);
            }
            self.ledger.record(Entry {
                observed,
                purpose: Purpose::Trial,
                warm: self.pool.is_warm,
            });
        }
        Ok(found)
    }
}
