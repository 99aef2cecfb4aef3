//! A problem, ready for use: its inputs are described, and its programs are built when they are needed.

mod describe;
mod generated;
mod given;
mod helpers;
mod shapeless;
mod unbound;

use std::cell::OnceCell;

use banrye_core::{Error, Input, Message, Problem, Result, Rng, message};
use banrye_judge::{Programs, Role};
use banrye_problem::{ProblemSpec, Source};
use banrye_runner::Style;
use banrye_statement::Offer;

use crate::{Host, blame};
pub(crate) use given::Test;
use helpers::Built;
pub(crate) use helpers::{LONGEST_OUTPUT, setup};

/// `gen` gives up after this many inputs in a row that the validator refuses.
const MOST_DRAWS: usize = 1000;
/// So many inputs in a row may make a right program fail before `gen` gives one of them.
const MOST_WITNESSED: usize = 30;
/// A learner chooses from so many rules.
const MOST_OFFERS: usize = 5;

/// Who vouches for an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legality {
    /// The problem's own description of its inputs, or a validator.
    Checked,
    /// Only what was inferred from the samples, the limits or a generator.
    Inferred,
}

/// A problem with whatever programs and tests came with it.
pub struct Task {
    /// All that was given, with the shape that was inferred.
    pub spec: ProblemSpec,
    /// What reads, makes and shrinks its inputs.
    pub problem: Problem,
    /// What inference assumed, and the sentences of the limits that it did not understand.
    pub assumptions: Vec<Message>,
    /// The values that nothing bounds, and that stay within the samples' own.
    pub(crate) unbounded: Vec<String>,
    /// The same problem with more inputs: without what only the samples suggest, or without the bounds
    /// of a brute force.
    pub(crate) wider: Option<Problem>,
    /// The rules that a learner could add, and the layout that they are rules of.
    offers: (Vec<Offer>, String),
    /// Why there is no shape, if there is none.
    pub(crate) unfit: Option<Message>,
    /// What was passed over in its parts.
    pub(crate) notes: Vec<Message>,
    pub(crate) host: Host,
    generators: Vec<Built>,
    /// The right programs, the validator and the checker, once they are needed.
    helpers: OnceCell<Vec<Built>>,
}

impl Task {
    /// Builds the generators, and infers a shape if the inputs are not described. The `learner`'s
    /// program may state the types of `solution()` where the right program does not.
    ///
    /// # Errors
    ///
    /// If nothing says what an input looks like, or the problem's parts are at odds.
    pub fn new(spec: ProblemSpec, learner: Option<&Source>, host: &Host) -> Result<Self> {
        let mut task = Self { host: host.clone(), ..Self::idle(spec) };
        task.build_generators()?;
        task.describe(learner)?;
        for Problem { comparison, .. } in task.wider.iter_mut().chain([&mut task.problem]) {
            comparison.tolerance = comparison.tolerance.or(task.spec.limits.tolerance);
        }
        Ok(task)
    }

    /// A problem just as it is described: nothing is built, and nothing inferred.
    pub fn idle(spec: ProblemSpec) -> Self {
        let problem =
            spec.inputs.as_ref().map_or_else(|| shapeless::problem(None), |it| it.problem.clone());
        let (assumptions, unbounded, wider, offers, unfit, notes, host, generators, helpers) =
            Default::default();
        Self {
            spec,
            problem,
            assumptions,
            unbounded,
            wider,
            offers,
            unfit,
            notes,
            host,
            generators,
            helpers,
        }
    }

    /// Whether a checker, and not a comparison, says what is right.
    pub fn has_checker(&self) -> bool {
        let own = self.problem.reference.as_ref().and_then(|reference| reference.checker());
        self.spec.programs.checker.is_some() || own.is_some()
    }

    /// The text of its shape, if that was inferred.
    pub fn inferred_shape(&self) -> Option<&str> {
        self.spec.inputs.as_ref().filter(|inputs| inputs.is_inferred)?.shape.as_deref()
    }

    /// The few likeliest rules that all samples keep and an input breaks.
    pub(crate) fn offers_against(&self, input: &Input) -> Vec<Offer> {
        let (offers, layout) = &self.offers;
        offers
            .iter()
            .filter(|it| it.is_broken_by(layout, input.text()))
            .take(MOST_OFFERS)
            .cloned()
            .collect()
    }

    /// What an input has that inference took all inputs to lack.
    pub fn unmet_assumptions(&self, input: &Input) -> Vec<String> {
        let shape = self.inferred_shape().and_then(|text| banrye_shape::Shape::parse(text).ok());
        let read = shape.and_then(|shape| shape.read(input.text()).ok());
        read.iter().flat_map(|it| it.unmet_assumptions()).map(str::to_owned).collect()
    }

    /// Whether an input is one of the statement's samples or the user's tests.
    pub fn is_sample(&self, input: &Input) -> bool {
        let mut given =
            self.spec.samples.iter().filter_map(|it| self.read_sample(it, &|_| {}).ok());
        given.any(|sample| sample.text() == input.text())
    }

    /// Who vouches for its inputs.
    pub fn legality(&self) -> Legality {
        let is_vouched = self.has_trusted_space() || self.spec.programs.validator.is_some();
        if is_vouched { Legality::Checked } else { Legality::Inferred }
    }

    /// Whether its space has the last word on what is legal.
    fn has_trusted_space(&self) -> bool {
        self.spec.inputs.as_ref().is_some_and(|inputs| !inputs.is_inferred)
    }

    /// Whether any input can be answered, and not only the samples.
    pub(crate) fn has_answers(&self) -> bool {
        self.spec.has_answers()
    }

    /// Whether its samples show that a program reads nothing, so that they are all that there is to run.
    pub fn takes_no_input(&self) -> bool {
        let samples = &self.spec.samples;
        let is_empty = !samples.is_empty() && samples.iter().all(|it| it.input.trim().is_empty());
        is_empty && !self.has_trusted_space() && self.generators.is_empty()
    }

    /// Whether it has a validator and no answers, so that its inputs can show only a crash or a time-out.
    pub fn only_validates(&self) -> bool {
        !self.has_answers() && self.spec.programs.validator.is_some() && !self.is_blind()
    }

    /// Whether inputs are made although nothing answers them, to see whether a program crashes or is slow.
    pub fn is_blind(&self) -> bool {
        self.spec.is_searched_blind && !self.has_answers() && self.can_search()
    }

    /// Whether inputs can be made at will, and are to be run.
    pub(crate) fn can_search(&self) -> bool {
        let has_inputs = self.unfit.is_none() || !self.generators.is_empty();
        (self.has_answers() || self.spec.is_searched_blind) && has_inputs && !self.takes_no_input()
    }

    /// How a program for it is called.
    pub fn style(&self) -> Style {
        self.problem.signature.clone().map_or(Style::Program, Style::Typed)
    }

    fn helpers(&self) -> Result<&[Built]> {
        if let Some(helpers) = self.helpers.get() {
            return Ok(helpers);
        }
        let banrye_problem::Programs { rights, validator, checker, .. } = &self.spec.programs;
        let sources = (rights.iter().map(|source| (Role::Right, source)))
            .chain(validator.iter().map(|source| (Role::Validator, source)))
            .chain(checker.iter().map(|source| (Role::Checker, source)));
        let helpers = helpers::build(sources, &self.style(), &self.spec, &self.host);
        let helpers =
            helpers.into_iter().collect::<Result<_>>().map_err(|error| self.send_back(error))?;
        Ok(self.helpers.get_or_init(|| helpers))
    }

    /// What says which inputs are legal, and which outputs are right.
    pub(crate) fn answers(&self) -> Result<Programs<'_>> {
        let built = self.helpers()?;
        let with = |role| built.iter().filter(move |it| it.role == role).map(Built::helper);
        let mut answers = Programs::new(&self.problem, with(Role::Right).collect());
        (answers.validator, answers.checker) =
            (with(Role::Validator).next(), with(Role::Checker).next());
        (answers.has_many_answers, answers.is_blind) =
            (self.spec.limits.many_answers, self.is_blind());
        let stated = self.spec.samples.iter().filter_map(|sample| sample.answer.as_ref());
        stated.for_each(|answer| answers.allow_forms_of(&self.as_output(&answer.text)));
        Ok(answers)
    }

    /// An error in a part that a chatbot wrote says how to have it corrected.
    pub(crate) fn send_back(&self, error: Error) -> Error {
        if self.spec.small.is_some() { banrye_problem::send_back(error) } else { error }
    }

    pub(crate) fn blame(&self, error: banrye_judge::Error) -> Error {
        blame::judge(error, &self.host)
    }

    /// Whether it has programs, and the system would not confine them.
    pub(crate) fn runs_unconfined_helpers(&self) -> bool {
        let mut built = self.helpers.get().into_iter().flatten().chain(&self.generators);
        built.any(|built| !built.program.is_confined())
    }

    /// The right answer to an input.
    ///
    /// # Errors
    ///
    /// If nothing answers it: a right program fails on it, or it is outside a reference's limits.
    pub fn answer(&self, input: &Input) -> Result<String> {
        if self.spec.programs.rights.is_empty() {
            let reference = self.problem.reference.as_ref().ok_or(message!("check-no-right"))?;
            let refusal =
                || Error::Plain([&[message!("solve-only-legal")], input.violations()].concat());
            return reference.answer(input).ok_or_else(refusal);
        }
        let mut answers = self.answers()?;
        answers.validator = None;
        Ok(answers.insist(input).map_err(|error| self.blame(error))?.0)
    }

    /// Why the contest would not hold an input; empty if it would.
    ///
    /// # Errors
    ///
    /// If the validator cannot be built, or hangs.
    pub fn violations(&self, input: &Input) -> Result<Vec<Message>> {
        if self.spec.programs.validator.is_none() {
            return Ok(input.violations().to_vec());
        }
        let own = input.violations().iter().filter(|_| self.has_trusted_space()).cloned();
        let refusal = self.answers()?.refusal(input).map_err(|error| self.blame(error))?;
        Ok(own.chain(refusal.map(|it| blame::deed(&it))).collect())
    }

    /// The input for a seed: its generator's if it has one, and else one of a family and a size.
    ///
    /// # Errors
    ///
    /// If a program fails, or the validator refuses every input that is drawn.
    ///
    /// # Panics
    ///
    /// As [`Space::generate`](banrye_core::Space::generate) does.
    pub fn generate(&self, family: usize, size: usize, seed: u64) -> Result<Input> {
        let (mut rng, generators) = (Rng::new(seed, 0), self.generators());
        // A solver takes inputs past the contest's sizes, so a family may be asked for those.
        let is_trusted = generators.is_none() && self.spec.programs.validator.is_none();
        for draw in 0..MOST_DRAWS {
            let input = match &generators {
                Some(generators) if draw == 0 => generators.input(seed)?,
                Some(generators) => generators.input(rng.below(1 << 31) as u64)?,
                None if self.unfit.is_some() => return Err(self.no_shape()),
                None => self.problem.space.generate(family, size, &mut rng),
            };
            if (is_trusted || self.violations(&input)?.is_empty())
                && (draw >= MOST_WITNESSED || self.is_witnessed(&input)?)
            {
                return Ok(input);
            }
        }
        Err(message!("check-none-legal").into())
    }

    /// Where the rules are only inferred, an input on which the right program fails, or answers in a form
    /// that no sample has, is probably illegal.
    fn is_witnessed(&self, input: &Input) -> Result<bool> {
        if self.legality() == Legality::Checked || self.spec.programs.rights.is_empty() {
            return Ok(true);
        }
        self.answers()?.answers_plainly(input).map_err(|error| self.blame(error))
    }

    fn no_shape(&self) -> Error {
        Error::Plain(self.unfit.iter().cloned().chain([message!("check-give-a-shape")]).collect())
    }

    /// Holds its parts against each other, as is due before it is stored.
    ///
    /// # Errors
    ///
    /// If no input can be made, or a right program fails a sample.
    pub fn verify(&self) -> Result<()> {
        if self.unfit.is_some() && self.generators.is_empty() {
            return Err(self.no_shape());
        }
        self.tests(&self.answers()?, &|_| {}).map(drop)
    }
}
