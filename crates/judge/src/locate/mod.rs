//! Finds the faulty line by repairing it.
//!
//! Each small edit of the source is tried on the counterexample, and those that mend it on a few
//! more inputs. An edit is believed only when the edited program, built by itself, passes every case
//! that was run before and fresh ones too.

mod filter;

use std::time::Duration;

use banrye_core::Input;
use banrye_repair::{Variant, Variants};
use banrye_runner::{End, FaultKind, Program, Setup};

use crate::clock::Deadline;
use crate::diagnose::SURELY_LARGE;
use crate::observation::{Key, Observer};
use crate::stress::Stress;
use crate::{Answer, Answers, Error, Failure, Judge, Settings, Slip};
use filter::Filter;

const FRESH_CASES: usize = 300;
const FRESH_TIME: Duration = Duration::from_millis(1500);

/// An edit with which the program passes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// The line to look at, from 1.
    pub line: usize,
    /// The lines that the edit replaces; empty if it only adds one.
    pub before: String,
    /// What it puts there; empty if it only drops one.
    pub after: String,
}

impl Judge<'_> {
    /// Looks for one small edit to the file called `name` that mends `failure`, for about `time`.
    /// A build that has begun ends only with the setup's interrupt.
    ///
    /// # Errors
    ///
    /// As for [`Judge::check`].
    pub fn locate(
        self,
        (name, source): (&str, &[u8]),
        setup: &Setup,
        failure: &Failure,
        settings: &Settings,
        time: Duration,
    ) -> Result<Option<Repair>, Error> {
        // No small edit makes a slow method fast.
        let has_ended = matches!(failure.run.end, End::Finished | End::Crashed(_));
        if !has_ended && failure.input.size() > SURELY_LARGE {
            return Ok(None);
        }
        let words = failure.expected.split(|c: char| c.is_whitespace() || "[],\"".contains(c));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(8));
        let Some(mut variants) = Variants::of(name, source, &setup.style, &words) else {
            return Ok(None);
        };
        let (deadline, answers) =
            (Deadline::after(time, self.clock), Remembering(self.answers, failure));
        let judge = Judge { answers: &answers, ..self };
        let search = Search { judge, setup, failure, settings, deadline };

        let has_overflowed = failure.slip == Some(Slip::Overflow)
            || failure.fault.as_ref().is_some_and(|fault| fault.kind == FaultKind::Overflow);
        let mut widenings =
            Vec::from_iter(variants.all().iter().filter(|it| it.widens && has_overflowed));
        widenings.sort_by_key(|variant| variant.cost);
        for variant in widenings {
            if let Ok(repair) = search.prove(&variants, variant)? {
                return Ok(Some(repair));
            }
        }
        let switched = variants.build(setup)?;
        let observer = Observer { problem: self.problem, answers: &answers };
        let filter = Filter::new(switched.as_ref(), &variants, observer, settings.jobs)?;
        search.through(filter, &variants, !has_overflowed && has_large_numbers(failure))
    }
}

/// Whether a product of two numbers that it reads or gives could pass 32 bits.
fn has_large_numbers(failure: &Failure) -> bool {
    let texts = [failure.input.text(), &failure.expected, &failure.run.answer];
    texts
        .iter()
        .flat_map(|text| text.split(|c: char| !c.is_ascii_digit()))
        .any(|digits| digits.len() >= 5)
}

struct Search<'a> {
    judge: Judge<'a>,
    setup: &'a Setup,
    failure: &'a Failure,
    settings: &'a Settings,
    deadline: Deadline<'a>,
}

impl Search<'_> {
    /// Takes the variants from the plainest on, and the more suspicious first among equals.
    fn through(
        &self,
        mut filter: Filter,
        variants: &Variants,
        may_widen: bool,
    ) -> Result<Option<Repair>, Error> {
        let (all, suspicion) = (variants.all(), filter.trace(self.failure, self.deadline)?);
        let is_worth_trying = |&number: &usize| match all[number].is_switched() {
            true => suspicion[number] > 0.0,
            false => may_widen || !all[number].widens,
        };
        let mut order = Vec::from_iter((0..all.len()).filter(is_worth_trying));
        // An edit that needs its own build comes last, since a thousand others cost as much.
        let rank = |&number: &usize| (!all[number].is_switched(), all[number].cost);
        order.sort_by(|left, right| {
            rank(left).cmp(&rank(right)).then(suspicion[*right].total_cmp(&suspicion[*left]))
        });
        for alike in order.chunk_by(|left, right| rank(left) == rank(right)) {
            let is_switched = all[alike[0]].is_switched();
            let mut left = if is_switched {
                filter.survivors(alike, 0, self.deadline)?
            } else {
                alike.to_vec()
            };
            while !left.is_empty() && !self.deadline.has_passed() {
                match self.prove(variants, &all[left.remove(0)])? {
                    Ok(repair) => return Ok(Some(repair)),
                    // What refuted this one may refute the others without a build.
                    Err(Some(input)) if is_switched && filter.add(&input)?.is_some() => {
                        left = filter.survivors(&left, filter.inputs.len() - 1, self.deadline)?;
                    }
                    Err(_) => {}
                }
            }
        }
        Ok(None)
    }

    /// A variant as a repair, or else the input on which it fails, unless it does not compile.
    fn prove(
        &self,
        variants: &Variants,
        variant: &Variant,
    ) -> Result<Result<Repair, Option<Input>>, Error> {
        let Some(program) = variants.build_one(variant, self.setup)? else { return Ok(Err(None)) };
        let [before, after] = variants.difference(variant);
        let repair = Repair { line: variant.line, before, after };
        Ok(self.refute(&program)?.map_or(Ok(repair), |input| Err(Some(input))))
    }

    /// An input on which an edited program fails, among the old cases and fresh ones.
    fn refute(&self, program: &Program) -> Result<Option<Input>, Error> {
        let Self { judge, failure, settings, .. } = *self;
        let mut settings = settings.clone();
        settings.tests.clear();
        settings.extras = [
            std::slice::from_ref(&failure.input),
            &failure.others.failing[..],
            &failure.others.passing,
            &self.settings.extras,
        ]
        .concat();
        (settings.seed, settings.is_patient) = (settings.seed.wrapping_add(1), true);
        let mut harness = judge.harness(program, &settings)?;
        let mut stress = Stress::new(judge.problem, judge.generator, &settings);
        stress.narrow(&settings, FRESH_CASES, usize::MAX, FRESH_TIME);
        loop {
            let has_run = stress.advance(&mut harness)?;
            let ledger = &harness.ledger;
            let failed =
                ledger.lead().map(|lead| &lead.observed).or(ledger.open_stalls().first().copied());
            if failed.is_some() || !has_run {
                return Ok(failed.map(|observed| observed.input.clone()));
            }
        }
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
