//! Inputs from the user's generators, read through the problem where it can, so that they shrink.

use std::ops::RangeBounds;

use banrye_core::{Error, Input, Message, Problem, Result, message};
use banrye_judge::{DrawnProbe, Generator, Helper, Role};
use banrye_problem::samples::Sample;
use banrye_problem::{Probe, ProblemSpec, Source};
use banrye_runner::{End, Style};

use super::given::has_same_lines;
use super::{Built, Task, helpers, shapeless};
use crate::{Event, Host, blame};

/// Inference sees the outputs for this many seeds, or for as many as make this many bytes.
const SPECIMENS: u64 = 40;
const SPECIMEN_BYTES: usize = 4 << 20;
/// A spare generator is left out if it gives no input for any of this many seeds.
const TRIAL_SEEDS: u64 = 8;
/// From this size on, a probe may take long to draw.
const LARGE_PROBE: usize = 300;

pub(crate) struct Generators<'a> {
    helpers: Vec<Helper<'a>>,
    reader: Reader<'a>,
    host: &'a Host,
    /// Whether a seed on which one fails or prints nothing is only a draw that is lost.
    are_spare: bool,
}

impl Generators<'_> {
    fn output(&self, seed: u64) -> std::result::Result<Option<String>, banrye_judge::Error> {
        match self.helpers[(seed % self.helpers.len() as u64) as usize].output(seed) {
            Err(banrye_judge::Error::Helper(_)) if self.are_spare => Ok(None),
            output => output.map(Some),
        }
    }

    pub(crate) fn input(&self, seed: u64) -> Result<Input> {
        self.generate(seed).map_err(|error| blame::judge(error, self.host))
    }
}

impl Generator for Generators<'_> {
    fn generate(&self, seed: u64) -> std::result::Result<Input, banrye_judge::Error> {
        let nothing =
            || Input::verbatim("", None).judged(vec![message!("check-generated-nothing")]);
        Ok(self.output(seed)?.map_or_else(nothing, |text| self.reader.read(&text)))
    }
}

/// Reads text that a program wrote.
#[derive(Clone, Copy)]
struct Reader<'a> {
    problem: &'a Problem,
    /// Whether the problem has the last word on what is legal.
    is_strict: bool,
}

impl Reader<'_> {
    fn read(self, text: &str) -> Input {
        let (signature, read) = (self.problem.signature.as_ref(), self.problem.space.parse(text));
        let read = read.map(|parsed| parsed.input);
        let input = match (read, self.is_strict) {
            (read, true) => read,
            (read, false) => shapeless::verbatim(signature, text).map(|written| match read {
                Ok(read) if signature.is_some() || has_same_lines(&read, &written) => {
                    written.read_as(&read).judged(Vec::new())
                }
                _ => written,
            }),
        };
        input.unwrap_or_else(|error| Input::verbatim(text, None).judged(vec![error.cause]))
    }
}

impl Task {
    /// Builds the generators. A spare one that gives no input is left out, and if such silence is the
    /// only word on the input, there is none.
    pub(super) fn build_generators(&mut self) -> Result<()> {
        let (mut working, mut reasons) = (Vec::new(), Vec::new());
        for built in self.built(&self.spec.programs.generators) {
            match built.and_then(|built| self.tried(built)) {
                Ok(built) => working.push(built),
                Err(error) => reasons.push(self.reason_to_leave_out(error)?),
            }
        }
        let ProblemSpec { samples, probes, programs, .. } = &mut self.spec;
        let are_silent = reasons.iter().all(|reason| reason.id == "blame-silent");
        if are_silent && working.is_empty() && samples.is_empty() && probes.is_empty() {
            samples.extend(programs.generators.first().map(|it| Sample::of_no_input(it.name())));
        }
        self.generators = working;
        if !self.takes_no_input() {
            self.notes.extend(reasons.into_iter().map(left_out));
        }
        Ok(())
    }

    fn built(&self, generators: &[Source]) -> Vec<Result<Built>> {
        let sources = generators.iter().map(|source| (Role::Generator, source));
        helpers::build(sources, &Style::Program, &self.spec, &self.host)
    }

    /// The generator, unless it is a spare one that gives no input.
    fn tried(&self, built: Built) -> Result<Built> {
        let seeds = (0..TRIAL_SEEDS).filter(|_| self.spec.programs.has_spare_generators);
        let mut failure = None;
        for seed in seeds {
            failure = built.helper().output(seed).err();
            if failure.as_ref().is_none_or(is_slow) {
                break;
            }
        }
        failure.map_or(Ok(built), |error| Err(self.blame(error)))
    }

    /// What a spare generator did wrong. Anything else, such as a missing compiler, stays an error.
    fn reason_to_leave_out(&self, error: Error) -> Result<Message> {
        match &error {
            Error::Quoting(lines, _)
                if self.spec.programs.has_spare_generators && lines[0].id.starts_with("blame") =>
            {
                Ok(lines[0].clone())
            }
            _ => Err(error),
        }
    }

    fn reader(&self) -> Reader<'_> {
        Reader { problem: &self.problem, is_strict: self.has_trusted_space() }
    }

    pub(crate) fn generators(&self) -> Option<Generators<'_>> {
        let helpers: Vec<_> = self.generators.iter().map(Built::helper).collect();
        (!helpers.is_empty()).then(|| Generators {
            helpers,
            reader: self.reader(),
            host: &self.host,
            are_spare: self.spec.programs.has_spare_generators,
        })
    }

    /// Some outputs of the generators, or else the stored inputs, to infer a shape from.
    pub(super) fn specimens(&self) -> Result<Vec<String>> {
        let (mut texts, mut bytes) = (Vec::new(), 0);
        let Some(generators) = self.generators() else {
            let stored = self.spec.probes.iter().filter_map(|probe| match probe {
                Probe::Text(text) if text.len() < SPECIMEN_BYTES => Some(text.clone()),
                _ => None,
            });
            return Ok(stored.collect());
        };
        for seed in 1..=SPECIMENS {
            let output = generators.output(seed).map_err(|error| self.blame(error))?;
            let Some(text) = output else { continue };
            bytes += text.len();
            texts.push(text);
            if bytes > SPECIMEN_BYTES {
                break;
            }
        }
        Ok(texts)
    }

    /// The probes that are drawn from a family, at one of these sizes.
    fn drawn_probes(&self, sizes: impl RangeBounds<usize>) -> Vec<DrawnProbe> {
        let families = self.problem.space.families();
        let drawn = |probe: &Probe| match probe {
            &Probe::Drawn { ref family, size } if sizes.contains(&size) => {
                Some(DrawnProbe { family: families.iter().position(|name| name == family)?, size })
            }
            _ => None,
        };
        self.spec.probes.iter().filter_map(drawn).collect()
    }

    /// The probes that a check should not wait for before its first case.
    pub(crate) fn large_probes(&self) -> Vec<DrawnProbe> {
        self.drawn_probes(LARGE_PROBE..)
    }

    /// The other fixed cases that are no tests: each mistake's counterexample, the small probes, and what
    /// the programs print that make one input each.
    pub(crate) fn extra_cases(&self, events: &dyn Fn(Event)) -> Result<Vec<Input>> {
        let mistakes = self.problem.mistakes.iter();
        let mut cases =
            Vec::from_iter(mistakes.flat_map(|it| (0..it.list().len()).map(|at| it.example(at))));
        cases.extend(self.spec.probes.iter().filter_map(|probe| match probe {
            Probe::Text(text) => Some(self.reader().read(text)),
            Probe::Drawn { .. } => None,
        }));
        cases.extend(self.drawn_probes(..LARGE_PROBE).iter().map(|it| it.draw(&self.problem)));
        for built in self.built(&self.spec.programs.fixed_generators) {
            match built.and_then(|it| it.helper().output(0).map_err(|error| self.blame(error))) {
                Ok(text) => cases.push(self.reader().read(&text)),
                Err(error) => events(Event::Note(left_out(self.reason_to_leave_out(error)?))),
            }
        }
        Ok(cases)
    }

    /// Where no search can be made, the other inputs that there are. With a validator to vouch for
    /// them, some generated ones can show a crash even if nothing answers them.
    pub(super) fn spare_inputs(&self, events: &dyn Fn(Event)) -> Result<Vec<Input>> {
        let mut inputs = self.extra_cases(events)?;
        inputs.extend(self.large_probes().iter().map(|it| it.draw(&self.problem)));
        if let Some(generators) = self.generators() {
            (1..=SPECIMENS)
                .try_for_each(|seed| generators.input(seed).map(|it| inputs.push(it)))?;
        }
        Ok(inputs)
    }
}

fn is_slow(error: &banrye_judge::Error) -> bool {
    matches!(error, banrye_judge::Error::Helper(blame) if blame.run.end == End::TimeLimit)
}

fn left_out(reason: Message) -> Message {
    message!("note-generator-left-out", reason)
}
