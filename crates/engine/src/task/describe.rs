//! Settles what a problem's inputs look like: as they were described, or else as they are inferred.

use banrye_core::{Error, Message, Parameter, Problem, Result, Signature, Type, message};
use banrye_problem::{Inputs, ProblemSpec, Source, samples};
use banrye_runner::{Declaration, declaration};
use banrye_shape::{Evidence, Inference, Shape, ShapeSpace, Unfit};

use super::{Task, shapeless, unbound};

impl Task {
    pub(super) fn describe(&mut self, learner: Option<&Source>) -> Result<()> {
        let described = self.spec.inputs.as_ref().map(|inputs| inputs.problem.clone());
        self.order_columns(described.as_ref().and_then(|it| it.signature.clone()), learner);
        let ProblemSpec { samples, probes, programs, .. } = &self.spec;
        let has_evidence = !samples.is_empty()
            || !self.generators.is_empty()
            || !probes.is_empty()
            || !programs.fixed_generators.is_empty();
        self.problem = match described {
            Some(problem) if self.has_trusted_space() || !has_evidence => problem,
            Some(problem) => self.recall_inference(problem, &self.evidence(learner)?),
            None if !has_evidence => {
                let lines = vec![message!("check-no-samples"), message!("check-test-forms")];
                return Err(Error::Plain(lines));
            }
            None => {
                let evidence = self.evidence(learner)?;
                self.spec.inputs = self.infer(&evidence)?;
                match &self.spec.inputs {
                    Some(inputs) => inputs.problem.clone(),
                    None => shapeless::problem(signature(&evidence)?),
                }
            }
        };
        Ok(())
    }

    /// Matches the columns of a table of samples to the parameters, by whichever names fit best.
    fn order_columns(&mut self, signature: Option<Signature>, learner: Option<&Source>) {
        let stated = signature.map(|it| it.parameters.into_iter().map(|(name, _)| name).collect());
        let declared = self.spec.programs.rights.iter().chain(learner).filter_map(declared);
        let declared = declared.map(|it| it.parameters.into_iter().map(|it| it.name).collect());
        let namings: Vec<Vec<String>> = stated.into_iter().chain(declared).collect();
        self.spec.samples.iter_mut().for_each(|sample| sample.order_columns(&namings));
    }

    fn evidence(&self, learner: Option<&Source>) -> Result<Evidence> {
        let (mut evidence, function) =
            (Evidence::default(), function(&self.spec.programs.rights, learner));
        let is_text = function.as_ref().map(|(_, result)| *result == Some(Type::String));
        let sample = |sample: &samples::Sample| banrye_shape::Sample {
            name: sample.name.clone(),
            input: samples::tidy(&sample.input),
            answer: sample.answer.as_ref().map(|stated| match is_text {
                Some(is_text) => samples::as_json(&stated.text, is_text),
                None => stated.text.clone(),
            }),
        };
        evidence.samples = self.spec.samples.iter().map(sample).collect();
        (evidence.parameters, evidence.result) =
            function.map_or((None, None), |(it, result)| (Some(it), result));
        evidence.limits = self.spec.statement.as_ref().map(Source::pasted_text).unwrap_or_default();
        evidence.generated = self.specimens()?;
        evidence.is_validated = self.defers_to_validator() && !self.generators.is_empty();
        Ok(evidence)
    }

    /// Infers a shape, or notes why none fits.
    fn infer(&mut self, evidence: &Evidence) -> Result<Option<Inputs>> {
        match banrye_shape::infer(evidence) {
            Ok(inference) => {
                self.note_what_is_open(&inference, true);
                let problem = ShapeSpace::from(inference.shape).problem();
                let problem = self.unbound(problem, &inference.layout);
                return Ok(Some(Inputs {
                    problem,
                    shape: Some(inference.text),
                    is_inferred: true,
                }));
            }
            // With no right program only the samples run, and they need no shape.
            Err(Unfit::Contradiction(reason)) if !self.spec.programs.rights.is_empty() => {
                return Err(Error::Plain(vec![reason, message!("check-correct-the-files")]));
            }
            Err(Unfit::NoShape(reason) | Unfit::Contradiction(reason)) => self.unfit = Some(reason),
        }
        Ok(None)
    }

    /// A folder keeps an inferred shape, but not what that left open, so it is worked out again.
    fn recall_inference(&mut self, problem: Problem, evidence: &Evidence) -> Problem {
        let Ok(inference) = banrye_shape::infer(evidence) else { return problem };
        let is_unedited = self.inferred_shape().map(str::trim) == Some(inference.text.trim());
        self.note_what_is_open(&inference, is_unedited);
        if is_unedited { self.unbound(problem, &inference.layout) } else { problem }
    }

    /// Whether a validator is all that states the rules. Beside limits, it may only add to them.
    fn defers_to_validator(&self) -> bool {
        self.spec.programs.validator.is_some() && self.spec.statement.is_none()
    }

    /// A problem with an inferred shape, whose failures shrink as far as a validator lets them.
    fn unbound(&self, problem: Problem, layout: &str) -> Problem {
        match self.defers_to_validator().then(|| Shape::parse(layout)) {
            Some(Ok(layout)) => unbound::problem(problem, layout),
            _ => problem,
        }
    }

    /// What was assumed is only known to hold of a shape that `is_unedited`.
    fn note_what_is_open(&mut self, inference: &Inference, is_unedited: bool) {
        // With a generator and a validator, the shape neither makes inputs nor bounds them.
        if is_unedited && (self.generators.is_empty() || !self.defers_to_validator()) {
            self.assumptions = inference.assumptions.clone();
            self.unbounded = inference.unbounded.clone();
        }
        let unread = |line: &String| -> Message { message!("check-unread", line = line.as_str()) };
        self.assumptions.extend(inference.unread.iter().map(unread));
    }
}

fn declared(file: &Source) -> Option<Declaration> {
    declaration(file.name(), &file.bytes)
}

/// The parameters and the result of `solution()`, unless the programs are whole ones.
fn function(rights: &[Source], learner: Option<&Source>) -> Option<(Vec<Parameter>, Option<Type>)> {
    let leader = declared(rights.first().or(learner)?).filter(|it| !it.has_main)?;
    // Python and JavaScript state no types, so another of the files may know more.
    let others = rights.iter().chain(learner).filter_map(declared);
    let is_typed = |other: &Declaration| {
        other.parameters.len() == leader.parameters.len()
            && other.result.is_some()
            && !other.has_main
    };
    let Declaration { parameters, result, .. } =
        others.into_iter().find(is_typed).unwrap_or(leader.clone());
    let named = leader.parameters.into_iter().zip(parameters);
    Some((named.map(|(named, typed)| Parameter { kind: typed.kind, ..named }).collect(), result))
}

/// The types of a `solution()` that no shape describes.
fn signature(evidence: &Evidence) -> Result<Option<Signature>> {
    let Evidence { parameters: Some(parameters), result, samples, .. } = evidence else {
        return Ok(None);
    };
    let signature = banrye_shape::signature(parameters, result.as_ref(), samples);
    signature
        .map(Some)
        .map_err(|(place, error)| Error::Input(samples[place].name.clone(), error.into()))
}
