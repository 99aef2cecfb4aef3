//! From a problem's materials to its shape: the one that was given, or else an inferred one.

use banrye_core::{Message, Parameter, Signature, Type, message};
use banrye_runner::{Declaration, declaration};
use banrye_shape::{Evidence, Inference, Shape, Terms, Unfit};

use super::plain::Shapeless;
use super::{Definition, Task};
use crate::file::File;
use crate::materials::Described;
use crate::{Error, Result, samples};

impl Task {
    /// Reads the limits, and settles what the inputs look like.
    pub(super) fn describe(&mut self, learner: Option<&File>) -> Result<()> {
        let limits = self.materials.limits.as_ref().map(File::text).transpose()?;
        let limits = samples::plain(&limits.unwrap_or_default());
        let Terms { time_limit, memory_limit_mb, tolerance, many_answers } = Terms::read(&limits);
        let materials = &mut self.materials;
        materials.time_limit = materials.time_limit.or(time_limit);
        materials.memory_limit_mb = materials.memory_limit_mb.or(memory_limit_mb);
        materials.many_answers |= many_answers;

        let stored = materials.shape.as_ref().map(parse).transpose()?;
        self.order_columns(stored.as_ref().and_then(banrye_core::Problem::signature), learner);
        let has_evidence = !self.materials.samples.is_empty() || !self.generators.is_empty();
        let shape = match stored {
            Some(shape) if self.has_given_shape() || !has_evidence => shape,
            Some(shape) => {
                self.recall_inference(&self.evidence(limits, learner)?);
                shape
            }
            None if !has_evidence => {
                let lines = vec![message!("check-no-samples"), message!("check-test-forms")];
                return Err(Error::Plain(lines));
            }
            None => {
                let evidence = self.evidence(limits, learner)?;
                let Some(shape) = self.infer(&evidence)? else {
                    let signature = signature(&evidence)?;
                    self.definition = Definition::Shapeless(Shapeless { signature, tolerance });
                    return Ok(());
                };
                shape
            }
        };
        self.definition = Definition::Shaped(shape.or_within(tolerance));
        Ok(())
    }

    /// Matches the columns of a table of samples to the parameters, by whichever names fit best.
    pub(super) fn order_columns(&mut self, signature: Option<Signature>, learner: Option<&File>) {
        let stated = signature.map(|it| it.parameters.into_iter().map(|(name, _)| name).collect());
        let declared = self.materials.rights.iter().chain(learner).filter_map(declared);
        let declared = declared.map(|it| it.parameters.into_iter().map(|it| it.name).collect());
        let namings: Vec<Vec<String>> = stated.into_iter().chain(declared).collect();
        self.materials.samples.iter_mut().for_each(|sample| sample.order_columns(&namings));
    }

    fn evidence(&self, limits: String, learner: Option<&File>) -> Result<Evidence> {
        let (mut evidence, function) =
            (Evidence::default(), function(&self.materials.rights, learner));
        let is_text = function.as_ref().map(|(_, result)| *result == Some(Type::String));
        let sample = |sample: &samples::Sample| banrye_shape::Sample {
            name: sample.name.clone(),
            input: samples::tidy(&sample.input),
            answer: sample.answer.as_ref().map(|stated| match is_text {
                Some(is_text) => samples::as_json(&stated.text, is_text),
                None => stated.text.clone(),
            }),
        };
        evidence.samples = self.materials.samples.iter().map(sample).collect();
        (evidence.parameters, evidence.result) =
            function.map_or((None, None), |(it, result)| (Some(it), result));
        (evidence.limits, evidence.generated) = (limits, self.specimens()?);
        Ok(evidence)
    }

    /// Infers a shape and notes it in the materials, or notes why none fits.
    fn infer(&mut self, evidence: &Evidence) -> Result<Option<Shape>> {
        match banrye_shape::infer(evidence) {
            Ok(inference) => {
                self.note_what_is_open(&inference, true);
                let (name, text) = (String::new(), inference.text);
                self.materials.shape =
                    Some(Described { name, lines_before: 0, text, is_inferred: true });
                return Ok(Some(inference.shape));
            }
            // With no right program only the samples run, and they need no shape.
            Err(Unfit::Contradiction(reason)) if !self.materials.rights.is_empty() => {
                return Err(Error::Plain(vec![reason, message!("check-correct-the-files")]));
            }
            Err(Unfit::NoShape(reason) | Unfit::Contradiction(reason)) => self.unfit = Some(reason),
        }
        Ok(None)
    }

    /// A folder keeps an inferred shape, but not what that left open, so it is worked out again.
    fn recall_inference(&mut self, evidence: &Evidence) {
        let Ok(inference) = banrye_shape::infer(evidence) else { return };
        let stored = self.materials.shape.as_ref().map(|shape| shape.text.trim());
        self.note_what_is_open(&inference, stored == Some(inference.text.trim()));
    }

    /// What was assumed is only known to hold of a shape that `is_unedited`.
    fn note_what_is_open(&mut self, inference: &Inference, is_unedited: bool) {
        if is_unedited {
            self.assumptions = inference.assumptions.clone();
            self.unbounded = inference.unbounded.clone();
        }
        let unread = |line: &String| -> Message { message!("check-unread", line = line.as_str()) };
        self.assumptions.extend(inference.unread.iter().map(unread));
    }
}

fn parse(described: &Described) -> Result<Shape> {
    Shape::parse(&described.text).map_err(|mut error| {
        error.line += described.lines_before;
        Error::Input(described.name.clone(), error.into())
    })
}

fn declared(file: &File) -> Option<Declaration> {
    declaration(&file.name(), &file.bytes)
}

/// The parameters and the result of `solution()`, unless the programs are whole ones.
fn function(rights: &[File], learner: Option<&File>) -> Option<(Vec<Parameter>, Option<Type>)> {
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
