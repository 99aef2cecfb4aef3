//! A problem, ready for use. A built-in problem is a user's problem that ships with a Rust reference.

mod crew;
mod describe;
mod fixed;
mod generated;
mod open;
mod plain;

use std::cell::OnceCell;
use std::path::Path;

use banrye_core::{Input, Message, Problem, Rng, message};
use banrye_judge::{Judge, Programs, Role, Trouble};
use banrye_runner::Style;
use banrye_shape::Shape;

use crate::file::File;
use crate::materials::Materials;
use crate::{Error, Host, Result, blame, folder};
use crew::Member;
pub(crate) use crew::{LONGEST_OUTPUT, cache, setup};
pub(crate) use fixed::Test;
use generated::Generators;

/// A folder's `gen` gives up after this many inputs in a row that its validator refuses.
const MOST_DRAWS: usize = 1000;

/// Who vouches for an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Legality {
    /// A built-in problem, a given shape or a validator.
    Checked,
    /// Only what was inferred from the samples, the limits or a generator.
    Inferred,
}

/// A problem with whatever programs and tests came with it.
pub struct Task {
    definition: Definition,
    pub(crate) materials: Materials,
    pub(crate) assumptions: Vec<Message>,
    /// The values that nothing bounds, and that stay within the samples' own.
    pub(crate) unbounded: Vec<String>,
    /// Why there is no shape, if there is none.
    pub(crate) unfit: Option<Message>,
    pub(crate) host: Host,
    generators: Vec<Member>,
    /// The right programs, the validator and the checker, once they are needed.
    crew: OnceCell<Vec<Member>>,
}

enum Definition {
    BuiltIn(&'static dyn Problem),
    Shaped(Shape),
    Shapeless(plain::Shapeless),
}

impl Task {
    /// What reads, makes and shrinks its inputs.
    pub fn problem(&self) -> &dyn Problem {
        match &self.definition {
            Definition::BuiltIn(problem) => *problem,
            Definition::Shaped(shape) => shape,
            Definition::Shapeless(problem) => problem,
        }
    }

    /// Whether it has its own solver. Otherwise [`Task::answer`] runs a right program.
    pub fn is_built_in(&self) -> bool {
        matches!(self.definition, Definition::BuiltIn(_))
    }

    /// A folder's title.
    pub fn title(&self) -> Option<&str> {
        self.materials.title.as_deref()
    }

    /// The file name of its first right program.
    pub fn right_program(&self) -> Option<String> {
        self.materials.rights.first().map(File::name)
    }

    /// Whether a program, and not a comparison, says what is right.
    pub fn has_checker(&self) -> bool {
        self.materials.checker.is_some() || self.problem().info().has_many_answers
    }

    /// What inference assumed, and the sentences of the limits that it did not understand.
    pub fn assumptions(&self) -> &[Message] {
        &self.assumptions
    }

    /// The text of its shape, if that was inferred.
    pub fn inferred_shape(&self) -> Option<&str> {
        self.materials.shape.as_ref().filter(|shape| shape.is_inferred).map(|it| it.text.as_str())
    }

    /// Whether an input is one of the statement's samples or the user's tests.
    pub fn is_sample(&self, input: &Input) -> bool {
        let (samples, text) = (self.materials.samples.iter(), input.text());
        let given = samples.filter_map(|sample| self.read_sample(sample, &|_| {}).ok());
        given.chain(self.problem().samples()).any(|sample| sample.text() == text)
    }

    /// Who vouches for its inputs.
    pub fn legality(&self) -> Legality {
        let is_vouched =
            self.is_built_in() || self.has_given_shape() || self.materials.validator.is_some();
        if is_vouched { Legality::Checked } else { Legality::Inferred }
    }

    /// Whether it is known to be one of Baekjoon's problems.
    pub fn is_baekjoon(&self) -> bool {
        self.materials.is_baekjoon
    }

    pub(crate) fn shape(&self) -> Option<&Shape> {
        if let Definition::Shaped(shape) = &self.definition { Some(shape) } else { None }
    }

    /// Whether any input can be answered, and not only the samples.
    pub(crate) fn has_answers(&self) -> bool {
        self.is_built_in() || !self.materials.rights.is_empty()
    }

    /// Whether its samples show that a program reads nothing, so that they are all that there is to run.
    pub(crate) fn takes_no_input(&self) -> bool {
        let samples = &self.materials.samples;
        let is_empty = !samples.is_empty() && samples.iter().all(|it| it.input.trim().is_empty());
        is_empty && !self.is_built_in() && !self.has_given_shape() && !self.has_generators()
    }

    pub(crate) fn has_generators(&self) -> bool {
        !self.generators.is_empty()
    }

    fn has_given_shape(&self) -> bool {
        self.materials.shape.as_ref().is_some_and(|shape| !shape.is_inferred)
    }

    pub(crate) fn style(&self) -> Style {
        self.problem().signature().map_or(Style::Program, Style::Typed)
    }

    fn crew(&self) -> Result<&[Member]> {
        if let Some(crew) = self.crew.get() {
            return Ok(crew);
        }
        let Materials { rights, validator, checker, .. } = &self.materials;
        let files = (rights.iter().map(|file| (Role::Right, file)))
            .chain(validator.iter().map(|file| (Role::Validator, file)))
            .chain(checker.iter().map(|file| (Role::Checker, file)));
        let crew = crew::build(files, &self.style(), &self.materials, &self.host)?;
        Ok(self.crew.get_or_init(|| crew))
    }

    pub(crate) fn reference(&self) -> Result<Programs<'_>> {
        let mut reference = crew::reference(self.crew()?, self.problem());
        reference.has_many_answers = self.materials.many_answers;
        let answers = self.materials.samples.iter().filter_map(|sample| sample.answer.as_ref());
        answers.for_each(|answer| reference.allow_forms_of(&self.as_output(&answer.text)));
        Ok(reference)
    }

    pub(crate) fn judge<'a>(
        &'a self,
        reference: &'a Programs,
        generators: Option<&'a Generators>,
    ) -> Judge<'a> {
        let mut judge = Judge::new(self.problem());
        judge.reference = (!self.is_built_in()).then_some(reference);
        judge.generator = generators.map(|it| it as _);
        judge
    }

    /// Whether it has programs, and the system would not confine them.
    pub(crate) fn runs_unconfined_helpers(&self) -> bool {
        let mut members = self.crew.get().into_iter().flatten().chain(&self.generators);
        members.any(|member| !member.program.is_confined())
    }

    /// The right answer to an input.
    ///
    /// # Errors
    ///
    /// If there is no right program, or it fails on the input, or a built-in problem that is solved
    /// only within its limits is given an input outside them.
    pub fn answer(&self, input: &Input) -> Result<String> {
        if self.is_built_in() {
            let (answer, violations) = (input.answer(), input.violations());
            return match answer.is_empty() && !violations.is_empty() {
                true => {
                    Err(Error::Plain([vec![message!("solve-only-legal")], violations].concat()))
                }
                false => Ok(answer),
            };
        } else if self.materials.rights.is_empty() {
            return Err(message!("check-no-right").into());
        }
        let mut reference = self.reference()?;
        reference.validator = None;
        Ok(reference.insist(input).map_err(|error| blame::judge(error, &self.host))?.0)
    }

    /// Why the contest would not hold an input; empty if it would.
    ///
    /// # Errors
    ///
    /// If the validator cannot be built, or hangs.
    pub fn violations(&self, input: &Input) -> Result<Vec<Message>> {
        if self.materials.validator.is_none() {
            return Ok(input.violations());
        }
        let mut violations = if self.has_given_shape() { input.violations() } else { Vec::new() };
        let refusal =
            self.reference()?.refusal(input).map_err(|error| blame::judge(error, &self.host))?;
        violations
            .extend(refusal.filter(|it| it.trouble == Trouble::Refused).map(|it| blame::deed(&it)));
        Ok(violations)
    }

    /// The input for a seed: its generator's if it has one, and else one of a family and a size.
    ///
    /// # Errors
    ///
    /// If a program fails, or the validator refuses every input that is drawn.
    ///
    /// # Panics
    ///
    /// As [`Problem::generate`] does.
    pub fn generate(&self, family: usize, size: usize, seed: u64) -> Result<Input> {
        let (mut rng, generators) = (Rng::new(seed, 0), self.generators());
        for draw in 0..MOST_DRAWS {
            let input = match &generators {
                Some(generators) if draw == 0 => generators.input(seed)?,
                Some(generators) => generators.input(rng.below(1 << 31) as u64)?,
                None if self.unfit.is_some() => return Err(self.no_shape()),
                None => self.problem().generate(family, size, &mut rng),
            };
            if self.is_built_in() || self.violations(&input)?.is_empty() {
                return Ok(input);
            }
        }
        Err(message!("check-none-legal").into())
    }

    fn no_shape(&self) -> Error {
        Error::Plain(self.unfit.iter().cloned().chain([message!("check-give-a-shape")]).collect())
    }

    /// Checks the right programs against the samples, and writes the problem as a new folder.
    /// `comment` is what its `problem.toml` says above an inferred shape.
    ///
    /// # Errors
    ///
    /// If the problem is unsound, or there is already something at `path`.
    pub fn write_folder(&self, path: &Path, comment: &str) -> Result<()> {
        if self.unfit.is_some() && self.generators.is_empty() {
            return Err(self.no_shape());
        }
        self.tests(&self.reference()?, &|_| {})?;
        folder::write(path, &self.materials, comment)
    }
}
