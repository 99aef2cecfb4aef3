//! A problem with some of its parts replaced.

use std::sync::Arc;

use banrye_core::{Checker, Error, Input, Problem, Reference, Result};
use banrye_shape::{Shape, ShapeSpace};

use crate::samples::Sample;
use crate::{Inputs, Limits, Probe, ProblemSpec, Source};

/// What a user gives beside a problem's name, or in its place.
#[derive(Clone, Default)]
pub struct Parts {
    /// Right programs.
    pub rights: Vec<Source>,
    /// More samples.
    pub samples: Vec<Sample>,
    /// The statement's limits, as pasted.
    pub limits: Option<Source>,
    /// A shape.
    pub shape: Option<Source>,
    /// A program that prints an input for a seed.
    pub generator: Option<Source>,
    /// A program that exits with 0 on a legal input.
    pub validator: Option<Source>,
    /// A program that says whether an output is right.
    pub checker: Option<Source>,
}

impl ProblemSpec {
    /// This problem with each given part in the place of its own. The samples are added to its own.
    ///
    /// # Errors
    ///
    /// If the shape is none.
    pub fn with(mut self, parts: Parts) -> Result<Self> {
        let (programs, helper) = (&mut self.programs, Source::near_testlib);
        if !parts.rights.is_empty() {
            programs.rights = parts.rights.into_iter().map(helper).collect();
        }
        if let Some(generator) = parts.generator {
            (programs.generators, programs.has_spare_generators) = (vec![helper(generator)], false);
        }
        programs.validator = parts.validator.map(helper).or(programs.validator.take());
        programs.checker = parts.checker.map(helper).or(programs.checker.take());
        self.samples.extend(parts.samples);
        if let Some(statement) = parts.limits {
            self.limits = Limits::stated_in(&statement).or(self.limits);
            self.statement = Some(statement);
            self.inputs.take_if(|inputs| inputs.is_inferred);
        }
        if let Some(source) = parts.shape {
            let text = source.text();
            let shape =
                Shape::parse(&text).map_err(|error| Error::Input(source.shown, error.into()))?;
            let mut problem = ShapeSpace::from(shape).problem();
            let own =
                self.inputs.take().map(|inputs| inputs.problem).filter(|it| it.reference.is_some());
            problem.reference = own.map(|own| Arc::new(ThroughText(own)) as _);
            self.inputs = Some(Inputs { problem, shape: Some(text), is_inferred: false });
            self.probes.retain(|probe| matches!(probe, Probe::Text(_)));
        }
        Ok(self)
    }
}

/// A problem's reference, for the inputs of another shape. It reads their text as its own.
struct ThroughText(Problem);

impl ThroughText {
    fn own(&self, input: &Input) -> Option<(&dyn Reference, Input)> {
        Some((self.0.reference.as_deref()?, self.0.space.parse(input.text()).ok()?.input))
    }
}

impl Reference for ThroughText {
    fn answer(&self, input: &Input) -> Option<String> {
        self.own(input).and_then(|(reference, input)| reference.answer(&input))
    }

    fn checker(&self) -> Option<&dyn Checker> {
        self.0.reference.as_ref()?.checker().map(|_| self as _)
    }
}

impl Checker for ThroughText {
    fn accepts(&self, input: &Input, answer: &str, output: &str) -> bool {
        let own =
            self.own(input).and_then(|(reference, input)| Some((reference.checker()?, input)));
        own.is_some_and(|(checker, input)| checker.accepts(&input, answer, output))
    }
}
