//! Settles what a problem's inputs look like: as they were described, or else as they are inferred.

use banrye_core::{
    Error, Message, Parameter, Problem, Result, Rng, Signature, Type, Value, message,
};
use banrye_problem::{Inputs, ProblemSpec, Source, samples};
use banrye_runner::{Declaration, Language, declaration};
use banrye_shape::{Shape, ShapeSpace};
use banrye_statement::{Evidence, Inference};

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
            Some(problem) if self.has_trusted_space() => problem,
            Some(full) if self.spec.small.is_some() => {
                self.narrow(full).map_err(|error| self.send_back(error))?
            }
            // What is left open matters only to a verdict.
            Some(problem) if !has_evidence || learner.is_none() && self.spec.rules.is_empty() => {
                problem
            }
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
        self.spec.rules.retain(|_| !self.offers.1.is_empty());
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
        let (mut evidence, rights) = (Evidence::default(), &self.spec.programs.rights);
        let function = match rights.is_empty() && learner.is_none() {
            true => self.tabled_function(),
            false => function(rights, learner),
        };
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
        evidence.page = self.spec.statement.clone().unwrap_or_default();
        let generated = self.specimens()?.into_iter().zip(1..);
        evidence.samples.extend(generated.map(|(input, number)| banrye_shape::Sample {
            name: format!("generator #{number}"),
            input,
            answer: None,
        }));
        let code = |file: &Source| {
            Some((file.text(), Language::detect(file.name(), &file.bytes)?.grammar))
        };
        (evidence.reference, evidence.submission) =
            (rights.first().and_then(code), learner.and_then(code));
        evidence.chosen.clone_from(&self.spec.rules);
        evidence.is_validated = self.defers_to_validator() && !self.generators.is_empty();
        Ok(evidence)
    }

    /// With no program at hand, the parameters are those of the stored shape, or of the table of samples.
    fn tabled_function(&self) -> Option<(Vec<Parameter>, Option<Type>)> {
        let stored = self.spec.inputs.as_ref().and_then(|it| it.problem.signature.as_ref());
        let names = match stored {
            Some(signature) => signature.parameters.iter().map(|it| it.0.as_str()).collect(),
            None => self.spec.samples.first()?.headings(),
        };
        let parameters = Vec::from_iter(
            names.into_iter().map(|it| Parameter { name: it.to_owned(), kind: None }),
        );
        (!parameters.is_empty()).then_some((parameters, None))
    }

    /// Infers a shape, or notes why none fits.
    fn infer(&mut self, evidence: &Evidence) -> Result<Option<Inputs>> {
        let inference = match banrye_statement::infer(evidence) {
            Ok(inference) => inference,
            Err(reason) => {
                self.unfit = Some(reason);
                return Ok(None);
            }
        };
        // A page's own samples are right, so there it is the limit that was misread. With no right program
        // only the samples run.
        let own = evidence.page.examples.len();
        if let Some(reason) = inference
            .contradiction
            .clone()
            .filter(|_| own < evidence.samples.len() && self.has_answers())
        {
            return Err(Error::Plain(vec![reason, message!("check-correct-the-files")]));
        }
        let problem = self.adopt(&inference);
        Ok(Some(Inputs { problem, shape: Some(inference.text), is_inferred: true }))
    }

    /// A folder keeps an inferred shape, but not what that left open, so it is worked out again.
    fn recall_inference(&mut self, problem: Problem, evidence: &Evidence) -> Problem {
        // The folder was written without the learner's program and rules.
        let first = Evidence { submission: None, chosen: Vec::new(), ..evidence.clone() };
        let Ok(inference) = banrye_statement::infer(&first) else { return problem };
        if self.inferred_shape().map(str::trim) != Some(inference.text.trim()) {
            self.note_unread(&inference);
            self.unbounded = still_unbounded(&problem, &inference);
            return problem;
        }
        let chosen = (!evidence.chosen.is_empty())
            .then(|| banrye_statement::infer(&Evidence { submission: None, ..evidence.clone() }));
        self.adopt(&chosen.and_then(std::result::Result::ok).unwrap_or(inference))
    }

    /// The problem of a chatbot's shape, within the sizes that its brute force bears.
    fn narrow(&mut self, full: Problem) -> Result<Problem> {
        for sample in &self.spec.samples {
            let name = sample.name.as_str();
            let read = full
                .space
                .parse(&sample.input)
                .map_err(|error| Error::Input(name.to_owned(), error.into()))?;
            if let Some(reason) = read.input.violations().first().cloned() {
                return Err(message!("check-sample-illegal", name, reason).into());
            }
        }
        let rules = self.spec.small.iter().flat_map(|it| it.lines()).map(str::trim);
        let rules = rules.filter(|it| !it.is_empty() && !it.starts_with('#'));
        let small = String::from_iter(rules.map(|rule| format!("\nassume {rule}")));
        if small.is_empty() {
            return Ok(full);
        }
        let text = format!("{}{small}", self.inferred_shape().unwrap_or_default());
        let shape = Shape::parse(&text)
            .map_err(|error| Error::Input("shape + small".into(), error.into()))?;
        self.wider = Some(full);
        Ok(ShapeSpace::from(shape).problem())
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

    /// The problem of an inference. What that leaves open is noted.
    fn adopt(&mut self, inference: &Inference) -> Problem {
        // With a generator and a validator, the shape neither makes inputs nor bounds them.
        if self.generators.is_empty() || !self.defers_to_validator() {
            self.assumptions.clone_from(&inference.assumptions);
            self.unbounded.clone_from(&inference.unbounded);
        }
        self.note_unread(inference);
        self.notes.extend(
            inference.chosen.iter().map(|it| message!("note-chosen-rule", rule = it.words.clone())),
        );
        if self.generators.is_empty() && self.spec.programs.validator.is_none() {
            let wider = inference.wider.as_ref().and_then(|text| Shape::parse(text).ok());
            self.wider = wider.map(|shape| ShapeSpace::from(shape).problem());
            self.offers = (inference.offers.clone(), inference.layout.clone());
        }
        self.spec.rules = inference.chosen.iter().map(|it| it.id.clone()).collect();
        self.unbound(ShapeSpace::from(inference.shape.clone()).problem(), &inference.layout)
    }

    fn note_unread(&mut self, inference: &Inference) {
        let unread = |line: &String| -> Message { message!("check-unread", line = line.as_str()) };
        self.assumptions.extend(inference.unread.iter().map(unread));
    }
}

/// What inference leaves unbounded, unless the inputs of an edited shape go beyond the samples' own.
fn still_unbounded(edited: &Problem, inference: &Inference) -> Vec<String> {
    let (space, mut rng) = (&edited.space, Rng::new(0, 0));
    let size = (*space.sizes().legal.end()).min(space.sizes().legal.start() + 1000);
    let mut drawn =
        (0..space.families().len()).map(|family| space.generate(family, size, &mut rng));
    let is_within = drawn.all(|it| {
        let is_unbounded = |rule: &&str| {
            rule.split(|c: char| !c.is_alphanumeric() && c != '_')
                .any(|word| inference.unbounded.iter().any(|it| it == word))
        };
        inference.shape.read(it.text()).is_ok_and(|it| {
            it.violations().is_empty() && !it.unmet_assumptions().iter().any(is_unbounded)
        })
    });
    if is_within { inference.unbounded.clone() } else { Vec::new() }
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
