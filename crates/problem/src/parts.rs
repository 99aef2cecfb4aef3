//! A problem with some of its parts replaced.

use std::sync::Arc;

use banrye_core::{Checker, Error, Input, Problem, Reference, Result, message};
use banrye_shape::{Shape, ShapeSpace};
use banrye_statement::{Code, Page, Reply};

use crate::samples::{Sample, Tests};
use crate::{Inputs, Limits, Probe, ProblemSpec, Source};

/// What a user gives beside a problem's name, or in its place.
#[derive(Clone, Default)]
pub struct Parts {
    /// Right programs.
    pub rights: Vec<Source>,
    /// The problem's whole page.
    pub page: Option<Tests>,
    /// More samples.
    pub tests: Tests,
    /// The statement's limits, as pasted.
    pub limits: Option<Source>,
    /// A chatbot's reply.
    pub reply: Option<Source>,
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
    /// If the shape is none, or a pasted text cannot be read.
    pub fn with(mut self, mut parts: Parts) -> Result<Self> {
        // A brute force bears only small inputs, so a corrected shape is narrowed like the reply's own.
        let is_inferred = parts.reply.is_some();
        if let Some(reply) = parts.reply.take() {
            self = self.with_reply(&reply).map_err(send_back)?;
        }
        let (programs, helper) = (&mut self.programs, Source::near_testlib);
        if !parts.rights.is_empty() {
            programs.rights = parts.rights.into_iter().map(helper).collect();
        }
        if let Some(generator) = parts.generator {
            (programs.generators, programs.has_spare_generators) = (vec![helper(generator)], false);
        }
        programs.validator = parts.validator.map(helper).or(programs.validator.take());
        programs.checker = parts.checker.map(helper).or(programs.checker.take());
        let limits = parts.limits.as_ref().map(Source::piece_of_page).transpose()?;
        self.is_searched_blind |= parts.page.is_some();
        self.take_pasted(parts.tests, parts.page, limits);
        if let Some(source) = parts.shape {
            let text = source.text();
            let shape =
                Shape::parse(&text).map_err(|error| Error::Input(source.shown, error.into()))?;
            let mut problem = ShapeSpace::from(shape).problem();
            let own =
                self.inputs.take().map(|inputs| inputs.problem).filter(|it| it.reference.is_some());
            problem.reference = own.map(|own| Arc::new(ThroughText(own)) as _);
            self.inputs = Some(Inputs { problem, shape: Some(text), is_inferred });
            self.probes.retain(|probe| matches!(probe, Probe::Text(_)));
        }
        Ok(self)
    }

    /// Each of these may hold samples, a statement or both.
    fn take_pasted(&mut self, tests: Tests, page: Option<Tests>, limits: Option<Tests>) {
        // A page that came with the samples or in its own right says nothing new of a known problem.
        let is_known = self.inputs.as_ref().is_some_and(|it| !it.is_inferred);
        let (mut statement, mut known) = (None::<Page>, self.samples.len());
        for (tests, is_heeded) in [(Some(tests), !is_known), (page, !is_known), (limits, true)] {
            let Some(Tests { samples, page }) = tests else { continue };
            // The same sample may have been pasted in two places.
            let is_new = |new: &Sample| {
                self.samples[..known].iter().all(|it| it.input != new.input || it.answer.is_none())
            };
            let new = Vec::from_iter(samples.into_iter().filter(|it| page.is_none() || is_new(it)));
            self.samples.extend(new);
            known = self.samples.len();
            let Some(page) = page.filter(|_| is_heeded) else { continue };
            self.limits = Limits::stated_in(&page).or(self.limits);
            self.names.titles =
                self.names.titles.take().or(page.title.clone().map(|it| [it.clone(), it]));
            self.names.site = self.names.site.or(page.site);
            match &mut statement {
                Some(statement) => statement.absorb(page),
                None => statement = Some(page),
            }
        }
        if statement.is_some() {
            self.statement = statement;
            self.inputs.take_if(|inputs| inputs.is_inferred && self.small.is_none());
        }
    }

    fn with_reply(mut self, source: &Source) -> Result<Self> {
        let Reply { shape, small, program, checker } = Reply::read(&source.text())?;
        let parsed =
            Shape::parse(&shape).map_err(|error| Error::Input("shape".into(), error.into()))?;
        let file =
            |stem: &str, code: Code| Source::new(&format!("{stem}.{}", code.extension), &code.text);
        self.programs.rights = vec![file("reply", program)];
        self.programs.checker = checker.map(|it| file("checker", it)).or(self.programs.checker);
        self.inputs = Some(Inputs {
            problem: ShapeSpace::from(parsed).problem(),
            shape: Some(shape),
            is_inferred: true,
        });
        self.probes.retain(|probe| matches!(probe, Probe::Text(_)));
        Ok(Self { small: Some(small), ..self })
    }
}

/// An error in a chatbot's reply, as lines to send back to it.
pub fn send_back(error: Error) -> Error {
    let error = match error {
        Error::Input(name, error) => {
            let (line, text) = (error.line, format!("{}{}", error.before, error.after));
            message!("reply-unreadable", name, line, text, reason = error.cause).into()
        }
        other => other,
    };
    error.advise(message!("reply-send-back"))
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
