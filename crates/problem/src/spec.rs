//! Everything that describes a problem, read but not yet built or checked.

use std::time::Duration;

use banrye_core::{Problem, Site};
use banrye_statement::{Page, Terms};

use crate::Source;
use crate::samples::Sample;

/// A problem, wherever it came from. The default is one of which nothing is known.
#[derive(Clone, Default)]
pub struct ProblemSpec {
    /// What it is called.
    pub names: Names,
    /// How it is judged.
    pub limits: Limits,
    /// The statement, or what was pasted of it.
    pub statement: Option<Page>,
    /// Whether inputs are made for it even if nothing knows their answers.
    pub is_searched_blind: bool,
    /// If its right program is a chatbot's brute force, the rules that keep an input small enough for that.
    pub small: Option<String>,
    /// The ids of the rules that the learner has added to what is inferred.
    pub rules: Vec<String>,
    /// Its inputs, unless they are still to be inferred.
    pub inputs: Option<Inputs>,
    /// The statement's examples and the user's tests.
    pub samples: Vec<Sample>,
    /// More inputs, which are run if they prove legal.
    pub probes: Vec<Probe>,
    /// The programs that help to judge it.
    pub programs: Programs,
}

impl ProblemSpec {
    /// Whether any input can be answered, and not only the samples.
    pub fn has_answers(&self) -> bool {
        let has_reference = self.inputs.as_ref().is_some_and(|it| it.problem.reference.is_some());
        has_reference || !self.programs.rights.is_empty()
    }
}

/// What a problem is called.
#[derive(Clone, Debug, Default)]
pub struct Names {
    /// Its name in commands, in JSON and in the names of saved files.
    pub id: Option<String>,
    /// Its title in Korean and in English.
    pub titles: Option<[String; 2]>,
    /// Its judge.
    pub site: Option<Site>,
    /// Its number there.
    pub number: Option<u32>,
}

impl Names {
    /// What JSON calls it.
    pub fn key(&self) -> &str {
        self.id
            .as_deref()
            .or(self.titles.as_ref().map(|[_, english]| &**english))
            .unwrap_or("custom")
    }
}

/// The limits of a run, before a language's allowance, and how its output is judged.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    /// The time for C and C++.
    pub time: Option<Duration>,
    /// The memory in MiB.
    pub memory_mb: Option<u64>,
    /// The longest answer in MiB.
    pub output_mb: Option<u64>,
    /// How far a number in an answer may be off, unless the shape says.
    pub tolerance: Option<f64>,
    /// Whether an input may have several right answers.
    pub many_answers: bool,
    /// Whether the judge's tests are known to be too small to catch a program that is too slow.
    pub judge_accepts_slow: bool,
}

impl Limits {
    /// These, and those of `other` where these say nothing.
    #[must_use]
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            time: self.time.or(other.time),
            memory_mb: self.memory_mb.or(other.memory_mb),
            output_mb: self.output_mb.or(other.output_mb),
            tolerance: self.tolerance.or(other.tolerance),
            many_answers: self.many_answers || other.many_answers,
            judge_accepts_slow: self.judge_accepts_slow || other.judge_accepts_slow,
        }
    }

    /// What a statement's limits say.
    pub(crate) fn stated_in(statement: &Page) -> Self {
        let Terms { time_limit, memory_limit_mb, tolerance, many_answers } = statement.terms;
        let (time, memory_mb) = (time_limit, memory_limit_mb);
        Self { time, memory_mb, tolerance, many_answers, ..Self::default() }
    }
}

/// A problem's inputs, and how far they are to be trusted.
#[derive(Clone)]
pub struct Inputs {
    /// Their space, with whatever Rust code knows of the problem.
    pub problem: Problem,
    /// The shape that describes them, if one does.
    pub shape: Option<String>,
    /// Whether nobody has held that shape against the statement yet.
    pub is_inferred: bool,
}

/// An input, or how to generate one that is too long to write out.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(untagged)]
pub enum Probe {
    /// The input itself.
    Text(String),
    /// What a family draws from seed 0.
    Drawn {
        /// The family's name.
        family: String,
        /// The size.
        size: usize,
    },
}

/// The programs that help to judge a problem.
#[derive(Clone, Default)]
pub struct Programs {
    /// Right programs. Their majority takes the place of the problem's own reference.
    pub rights: Vec<Source>,
    /// Each prints an input for a seed.
    pub generators: Vec<Source>,
    /// Each prints one fixed input.
    pub fixed_generators: Vec<Source>,
    /// Exits with 0 on a legal input.
    pub validator: Option<Source>,
    /// Says whether an output is right.
    pub checker: Option<Source>,
    /// Whether their C++ is written for the newest standard.
    pub newest_standard: bool,
    /// Whether the check goes on without a generator that fails or prints nothing.
    pub has_spare_generators: bool,
    /// The collection that they come from, if the user has not allowed them to run outside a sandbox.
    pub untrusted: Option<String>,
}

impl Programs {
    /// Whether there is none to run.
    pub fn is_empty(&self) -> bool {
        [&self.rights, &self.generators, &self.fixed_generators].iter().all(|it| it.is_empty())
            && self.validator.is_none()
            && self.checker.is_none()
    }
}
