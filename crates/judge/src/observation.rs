//! One run, judged.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::time::Duration;

use banrye_core::{Input, Problem};
use banrye_runner::{End, Run};

use crate::verdict::Symptom;
use crate::{Answer, Answers, Dispute, Error, Executor, Verdict};

/// Nothing reads more than this of an answer that is right, or that was cut off.
const LONGEST_UNREAD: usize = 4096;

#[derive(Clone)]
pub(crate) struct Observation {
    pub(crate) input: Input,
    pub(crate) key: Key,
    pub(crate) expected: Arc<str>,
    pub(crate) run: Run,
    pub(crate) verdict: Verdict,
    pub(crate) symptom: Symptom,
}

impl Observation {
    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Passed
    }

    pub(crate) fn stalled(&self) -> bool {
        self.verdict.is_stall()
    }

    /// Whether it failed by itself, with a wrong answer or a crash.
    pub(crate) fn broke(&self) -> bool {
        self.failed() && !self.stalled()
    }
}

/// Why an input has no verdict.
pub(crate) enum Unjudged {
    Illegal,
    Unanswered,
    Disputed(Box<Dispute>),
}

pub(crate) type Outcome = Result<Observation, Unjudged>;

/// Runs a program on an input and holds the result against the reference.
#[derive(Clone, Copy)]
pub(crate) struct Observer<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) answers: &'a dyn Answers,
}

impl Observer<'_> {
    pub(crate) fn observe(
        self,
        executor: &mut dyn Executor,
        input: &Input,
        time: Duration,
    ) -> Result<Outcome, Error> {
        let (expected, least_time) = match self.answers.answer(input)? {
            Answer::Right { text, least_time } => (text, least_time),
            Answer::Illegal => return Ok(Err(Unjudged::Illegal)),
            Answer::Unknown => return Ok(Err(Unjudged::Unanswered)),
        };
        executor.expect(&expected);
        let mut run = executor.run(input.fed(), time.max(least_time))?;
        let is_right =
            run.end == End::Finished && self.answers.accepts(input, &expected, &run.answer)?;
        let verdict = Verdict::of(run.end, is_right);
        let doubt = self.answers.doubt(input, &run, verdict)?;
        let is_unread = is_right && doubt.is_none() || verdict.is_stall();
        let kept =
            run.answer.floor_char_boundary(if is_unread { LONGEST_UNREAD } else { usize::MAX });
        run.answer = run.answer[..kept].trim_ascii_end().to_owned();
        if let Some(doubt) = doubt {
            let dispute =
                Dispute { input: input.clone(), expected: expected.to_string(), run, doubt };
            return Ok(Err(Unjudged::Disputed(dispute.into())));
        }
        let (symptom, key) = (Symptom::of(verdict, &run), Key::of(input));
        Ok(Ok(Observation { input: input.clone(), key, expected, run, verdict, symptom }))
    }
}

/// Stands for an input's text, which may be megabytes long.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key(u64);

impl Key {
    pub(crate) fn of(input: &Input) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::new().hash_one(input.text()))
    }
}
