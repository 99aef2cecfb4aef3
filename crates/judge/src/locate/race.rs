//! Runs thousands of edits, all in one build, along a course of small inputs. An edit stops once it
//! has failed too many of them, so those that mend the most get the furthest, and take most of the time.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use banrye_core::Input;
use banrye_repair::{Choice, Trace, Variant, Variants};
use banrye_runner::{End, Mode, Program, Run, Worker};
use parking_lot::Mutex;

use super::Inquiry;
use crate::observation::Observation;
use crate::pool::in_parallel;
use crate::{Error, Executor, Verdict};

/// An edited program may take this many times the steps of the original, and always this many.
const MORE_STEPS: u64 = 16;
const LEAST_STEPS: u64 = 5_000;
/// The original is given up on after this many steps, or this long.
const MOST_STEPS: u64 = 3_000_000;
const LONGEST_RUN: Duration = Duration::from_millis(1500);
/// No run gets less than this, nor less than the first one took, in which a runtime loads its library.
const SHORTEST_RUN: Duration = Duration::from_millis(40);
/// An input with more steps than this is left off the course if this many with fewer are on it.
const COSTLY_STEPS: u64 = 20_000;
const ENOUGH_CHEAP: usize = 6;

/// The switched program, and the inputs that it tries edits on.
pub(super) struct Race<'a> {
    inquiry: Inquiry<'a>,
    variants: &'a Variants<'a>,
    workers: Vec<Worker<'a>>,
    pub(super) course: Vec<Hurdle>,
    least_time: Option<Duration>,
}

/// An input, and what the unedited program does on it.
pub(super) struct Hurdle {
    pub(super) observed: Observation,
    trace: Trace,
}

/// How far one variant has come.
#[derive(Clone, Copy, Default)]
pub(super) struct Entrant {
    pub(super) number: usize,
    /// How many inputs it has met.
    pub(super) place: usize,
    /// Of those that the unedited program fails, how many it has passed, and how many not.
    pub(super) mended: usize,
    pub(super) unmended: usize,
    /// How many of the others it has failed.
    pub(super) broken: usize,
}

impl Entrant {
    pub(super) fn new(number: usize) -> Self {
        Self { number, ..Self::default() }
    }

    pub(super) fn misses(self) -> usize {
        self.unmended + self.broken
    }
}

impl Hurdle {
    /// What runs that take the same branches have in common.
    pub(super) fn path(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self.trace.path())
    }

    fn has_ended(&self) -> bool {
        self.trace.steps * 2 < MOST_STEPS
            && matches!(self.observed.run.end, End::Finished | End::Crashed(_))
    }
}

struct Chosen<'a, 'b>(&'a mut Worker<'b>, Choice);

impl Executor for Chosen<'_, '_> {
    fn run(&mut self, input: &str, time: Duration) -> Result<Run, banrye_runner::Error> {
        self.1.run(self.0, input, time)
    }

    fn expect(&mut self, answer: &str) {
        self.0.expect(answer);
    }
}

impl<'a> Race<'a> {
    pub(super) fn new(
        inquiry: Inquiry<'a>,
        switched: &'a Program,
        variants: &'a Variants,
    ) -> Result<Self, Error> {
        let workers = (0..inquiry.settings.jobs.max(1)).map(|_| switched.worker(Mode::Warm));
        let workers = workers.collect::<Result<_, _>>()?;
        Ok(Self { inquiry, variants, workers, course: Vec::new(), least_time: None })
    }

    /// Runs the unedited program on an input.
    pub(super) fn trace(&mut self, input: &Input) -> Result<Option<Hurdle>, Error> {
        // Once there is enough to go by, a costly input is not run to its end.
        let steps = if self.course.len() < ENOUGH_CHEAP {
            MOST_STEPS
        } else {
            self.most_steps().max(COSTLY_STEPS) * 4
        };
        let mut original = Chosen(&mut self.workers[0], Choice::original(steps));
        let observed = self.inquiry.observer().observe(&mut original, input, LONGEST_RUN)?.ok();
        let hurdle = observed.map(|observed| Hurdle { trace: Trace::of(&observed.run), observed });
        let busy = hurdle.as_ref().filter(|it| it.has_ended()).map(|it| it.observed.run.busy);
        self.least_time =
            self.least_time.or(busy.map(|busy| busy.clamp(SHORTEST_RUN, LONGEST_RUN / 4)));
        Ok(hurdle
            .filter(|it| self.course.is_empty() || it.has_ended() && it.trace.steps * 2 < steps))
    }

    /// Puts an input at the end of the course, and says whether it could. The first is taken regardless,
    /// as it may be one that never ends.
    pub(super) fn add(&mut self, input: &Input) -> Result<bool, Error> {
        let (hurdle, length) = (self.trace(input)?, self.course.len());
        self.course.extend(hurdle);
        Ok(self.course.len() > length)
    }

    fn most_steps(&self) -> u64 {
        self.course.iter().filter(|it| it.has_ended()).map(|it| it.trace.steps).max().unwrap_or(0)
    }

    /// How many runs of the unedited program come to a variant's edit: of those that fail, and of
    /// those that pass.
    pub(super) fn reaching(&self, variant: &Variant) -> [usize; 2] {
        let reaching = || self.course.iter().filter(|it| it.trace.reaches(variant));
        [true, false].map(|fails| reaching().filter(|it| it.observed.failed() == fails).count())
    }

    /// How many of its inputs the unedited program fails, and how many it passes.
    pub(super) fn totals(&self) -> [usize; 2] {
        [true, false]
            .map(|fails| self.course.iter().filter(|it| it.observed.failed() == fails).count())
    }

    /// Takes each entrant on until it has missed more than `most_misses`, or has finished.
    pub(super) fn advance(
        &mut self,
        entrants: &mut [Entrant],
        most_misses: usize,
    ) -> Result<(), Error> {
        // The mended program may need as many steps on one input as the original does on another.
        let least_steps = (self.most_steps() * 2).max(LEAST_STEPS);
        let least_time = self.least_time.unwrap_or(LONGEST_RUN / 4);
        let Self { inquiry, variants, ref course, .. } = *self;
        let (observer, deadline) = (inquiry.observer(), inquiry.deadline);
        let waiting = Mutex::new(entrants.iter_mut());
        let next = || waiting.lock().next();
        let work = |worker: &mut Worker| -> Result<(), Error> {
            while let Some(entrant) = next() {
                while entrant.misses() <= most_misses
                    && !deadline.has_passed()
                    && let Some(hurdle @ Hurdle { observed, trace }) = course.get(entrant.place)
                {
                    let mut fails = observed.failed();
                    if trace.reaches(&variants.all()[entrant.number]) {
                        let (steps, time) = match hurdle.has_ended() {
                            true => (trace.steps * 2 * MORE_STEPS, observed.run.busy * 8),
                            false => Default::default(),
                        };
                        // An edit may have cost the worker its warm process.
                        let least_time =
                            if worker.is_warm() { least_time } else { LONGEST_RUN / 2 };
                        let mut verdict = |steps, time| {
                            let choice = Choice::variant(variants, entrant.number, steps);
                            let run = observer.observe(
                                &mut Chosen(worker, choice),
                                &observed.input,
                                time,
                            )?;
                            Ok::<_, Error>(run.map_or(Verdict::Passed, |it| it.verdict))
                        };
                        let mut found =
                            verdict(steps.max(least_steps), time.clamp(least_time, LONGEST_RUN))?;
                        // An original that gives up at once says nothing of the steps that an input needs.
                        let is_promising = fails && entrant.mended > 1 && entrant.misses() == 0;
                        if is_promising && !matches!(found, Verdict::Passed | Verdict::WrongAnswer)
                        {
                            found = verdict(MOST_STEPS * MORE_STEPS, LONGEST_RUN / 2)?;
                        }
                        fails = found != Verdict::Passed;
                    }
                    entrant.place += 1;
                    entrant.mended += usize::from(observed.failed() && !fails);
                    entrant.unmended += usize::from(observed.failed() && fails);
                    entrant.broken += usize::from(!observed.failed() && fails);
                }
            }
            Ok(())
        };
        in_parallel(self.workers.iter_mut(), work).into_iter().collect()
    }

    /// Whether an entrant passes the whole course, which may have grown since it last ran.
    pub(super) fn finishes(&mut self, entrant: &mut Entrant) -> Result<bool, Error> {
        if entrant.misses() == 0 && entrant.place < self.course.len() {
            self.advance(std::slice::from_mut(entrant), 0)?;
        }
        Ok(entrant.misses() == 0 && entrant.place == self.course.len())
    }

    /// Whether a variant never comes to some code that had a part in the unedited program's right
    /// answers, on the course or on some more inputs. Then that code is needless, or else no input has yet
    /// needed it, and nothing tells which.
    pub(super) fn silences(&mut self, number: usize, more: &[Input]) -> Result<bool, Error> {
        let passes = self.course.iter().filter(|it| !it.observed.failed()).map(|it| &it.trace);
        let mut unreached = Trace::outside(self.variants, number, passes);
        let steps = (self.most_steps() * MORE_STEPS).max(COSTLY_STEPS);
        let choice = Choice::traced(self.variants, number, steps);
        let (mut chosen, observer) =
            (Chosen(&mut self.workers[0], choice), self.inquiry.observer());
        for input in self.course.iter().map(|it| &it.observed.input).chain(more) {
            if unreached.is_empty() || self.inquiry.deadline.has_passed() {
                break;
            } else if let Ok(observed) = observer.observe(&mut chosen, input, LONGEST_RUN)? {
                unreached.remove(&Trace::of(&observed.run));
            }
        }
        Ok(!unreached.is_empty())
    }

    /// The first of some more inputs to which a variant gives a wrong answer. This spares a build.
    pub(super) fn screen(
        &mut self,
        number: usize,
        inputs: &[Input],
    ) -> Result<Option<Input>, Error> {
        let choice =
            Choice::variant(self.variants, number, (self.most_steps() * 4).max(COSTLY_STEPS));
        let (mut chosen, observer) =
            (Chosen(&mut self.workers[0], choice), self.inquiry.observer());
        for input in inputs.iter().take_while(|_| !self.inquiry.deadline.has_passed()) {
            let observed = observer.observe(&mut chosen, input, LONGEST_RUN)?;
            if observed.is_ok_and(|it| it.verdict == Verdict::WrongAnswer) {
                return Ok(Some(input.clone()));
            }
        }
        Ok(None)
    }
}
