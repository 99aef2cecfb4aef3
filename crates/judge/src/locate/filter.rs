//! Tries thousands of edits in one build, on a few small inputs, and keeps those that pass them all.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use banrye_core::Input;
use banrye_repair::{Choice, Trace, Variants};
use banrye_runner::{End, Mode, Program, Run, Worker};
use parking_lot::Mutex;

use crate::clock::Deadline;
use crate::observation::{Observation, Observer};
use crate::pool::in_parallel;
use crate::{Error, Executor, Failure};

/// The failing and the passing inputs that an edit must get through before it is built.
const FAILING_TRIED: usize = 16;
const PASSING_TRIED: usize = 24;
/// An edited program may take this many times the steps of the original, and always this many.
const MORE_STEPS: u64 = 16;
const LEAST_STEPS: u64 = 20_000;
/// The original is given up on after this many steps, or this long.
const MOST_STEPS: u64 = 3_000_000;
const LONGEST_RUN: Duration = Duration::from_millis(1500);
const SHORTEST_RUN: Duration = Duration::from_millis(250);

/// The switched program, and the inputs that it tries edits on.
pub(super) struct Filter<'a> {
    variants: &'a Variants,
    observer: Observer<'a>,
    workers: Vec<Worker<'a>>,
    /// Each with the steps and the time that it is allowed.
    pub(super) inputs: Vec<(Input, u64, Duration)>,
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

impl<'a> Filter<'a> {
    pub(super) fn new(
        switched: Option<&'a Program>,
        variants: &'a Variants,
        observer: Observer<'a>,
        jobs: usize,
    ) -> Result<Self, Error> {
        let workers = switched
            .into_iter()
            .flat_map(|program| (0..jobs.max(1)).map(|_| program.worker(Mode::Warm)));
        Ok(Self {
            variants,
            observer,
            workers: workers.collect::<Result<_, _>>()?,
            inputs: Vec::new(),
        })
    }

    /// Runs the original on an input, and takes the input on unless it is too much for an edit to be
    /// tried on. The counterexample is taken on regardless, as it may be one that never ends.
    pub(super) fn add(&mut self, input: &Input) -> Result<Option<(Observation, Trace)>, Error> {
        let Some(worker) = self.workers.first_mut() else { return Ok(None) };
        let mut original = Chosen(worker, Choice::original(MOST_STEPS));
        let Ok(observed) = self.observer.observe(&mut original, input, LONGEST_RUN)? else {
            return Ok(None);
        };
        let trace = Trace::of(&observed.run);
        let has_ended = trace.steps * 2 < MOST_STEPS
            && matches!(observed.run.end, End::Finished | End::Crashed(_));
        let (steps, time) = if has_ended {
            (trace.steps * 2 * MORE_STEPS, observed.run.busy * 8)
        } else {
            (0, Duration::ZERO)
        };
        let is_taken = has_ended || self.inputs.is_empty();
        if is_taken {
            self.inputs.push((
                input.clone(),
                steps.max(LEAST_STEPS),
                time.clamp(SHORTEST_RUN, LONGEST_RUN),
            ));
        }
        Ok(is_taken.then_some((observed, trace)))
    }

    /// Takes on the counterexample and some other inputs. Gives each variant a suspicion: 0 unless
    /// every failing run reaches it, and else the higher the fewer passing runs do.
    pub(super) fn trace(
        &mut self,
        failure: &Failure,
        deadline: Deadline,
    ) -> Result<Vec<f64>, Error> {
        let failing = failure.others.failing.iter().take(FAILING_TRIED);
        let passing = &failure.others.passing[..failure.others.passing.len().div_ceil(2)];
        let passing = passing.iter().step_by(passing.len().div_ceil(PASSING_TRIED).max(1));
        let (mut suspicion, mut has_failed) = (vec![1.0; self.variants.all().len()], false);
        for input in [&failure.input]
            .into_iter()
            .chain(failing)
            .chain(passing)
            .take_while(|_| !deadline.has_passed())
        {
            let Some((observed, trace)) = self.add(input)? else { continue };
            has_failed |= observed.failed();
            for (variant, suspicion) in self.variants.all().iter().zip(&mut suspicion) {
                match (observed.failed(), trace.reaches(variant)) {
                    (true, false) => *suspicion = 0.0,
                    (false, true) => *suspicion *= 0.9,
                    _ => {}
                }
            }
        }
        // The mended program may need as many steps on one input as the original does on another.
        let most = self.inputs.iter().map(|input| input.1).max().unwrap_or(0) / MORE_STEPS;
        self.inputs.iter_mut().for_each(|input| input.1 = input.1.max(most));
        // A fault that this build does not show, such as an unset variable, tells no edit from another.
        Ok(if has_failed { suspicion } else { vec![0.0; suspicion.len()] })
    }

    /// The variants that pass all the inputs from `first` on, in their order.
    pub(super) fn survivors(
        &mut self,
        numbers: &[usize],
        first: usize,
        deadline: Deadline,
    ) -> Result<Vec<usize>, Error> {
        let (variants, observer, inputs) = (self.variants, self.observer, &self.inputs[first..]);
        let (next, passed) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
        let work = |worker: &mut Worker| -> Result<(), Error> {
            'variants: loop {
                let place = next.fetch_add(1, Relaxed);
                let Some(&number) = numbers.get(place).filter(|_| !deadline.has_passed()) else {
                    return Ok(());
                };
                for (input, steps, time) in inputs {
                    let mut chosen = Chosen(worker, Choice::variant(variants, number, *steps));
                    if observer
                        .observe(&mut chosen, input, *time)?
                        .is_ok_and(|observed| observed.failed())
                    {
                        continue 'variants;
                    }
                }
                passed.lock().push(place);
            }
        };
        in_parallel(self.workers.iter_mut(), work).into_iter().collect::<Result<(), _>>()?;
        let mut passed = passed.into_inner();
        passed.sort_unstable();
        Ok(passed.into_iter().map(|place| numbers[place]).collect())
    }
}
