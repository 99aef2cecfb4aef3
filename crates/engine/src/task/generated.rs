//! Inputs from the user's generators, read through the problem where it can, so that they shrink.

use banrye_core::{Input, Problem, Result, Rng};
use banrye_judge::{Generator, Helper, Role};
use banrye_problem::Probe;
use banrye_runner::Style;

use super::given::has_same_lines;
use super::{Built, Task, helpers, shapeless};
use crate::{Host, blame};

/// Inference sees the outputs for this many seeds, or for as many as make this many bytes.
const SPECIMENS: u64 = 40;
const SPECIMEN_BYTES: usize = 4 << 20;

pub(crate) struct Generators<'a> {
    helpers: Vec<Helper<'a>>,
    reader: Reader<'a>,
    host: &'a Host,
}

impl Generators<'_> {
    fn output(&self, seed: u64) -> std::result::Result<String, banrye_judge::Error> {
        self.helpers[(seed % self.helpers.len() as u64) as usize].output(seed)
    }

    pub(crate) fn input(&self, seed: u64) -> Result<Input> {
        self.generate(seed).map_err(|error| blame::judge(error, self.host))
    }
}

impl Generator for Generators<'_> {
    fn generate(&self, seed: u64) -> std::result::Result<Input, banrye_judge::Error> {
        Ok(self.reader.read(&self.output(seed)?))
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
    fn reader(&self) -> Reader<'_> {
        Reader { problem: &self.problem, is_strict: self.has_trusted_space() }
    }

    pub(crate) fn generators(&self) -> Option<Generators<'_>> {
        let helpers: Vec<_> = self.generators.iter().map(Built::helper).collect();
        (!helpers.is_empty()).then(|| Generators {
            helpers,
            reader: self.reader(),
            host: &self.host,
        })
    }

    /// Some outputs of the generators, to infer a shape from.
    pub(super) fn specimens(&self) -> Result<Vec<String>> {
        let (mut texts, mut bytes) = (Vec::new(), 0);
        let Some(generators) = self.generators() else { return Ok(texts) };
        for seed in 1..=SPECIMENS {
            let text = generators.output(seed).map_err(|error| self.blame(error))?;
            bytes += text.len();
            texts.push(text);
            if bytes > SPECIMEN_BYTES {
                break;
            }
        }
        Ok(texts)
    }

    /// The fixed cases that are no tests: each mistake's counterexample, the probes, and what the
    /// programs print that make one input each.
    pub(crate) fn extra_cases(&self) -> Result<Vec<Input>> {
        let (space, mistakes) = (&self.problem.space, self.problem.mistakes.iter());
        let mut cases =
            Vec::from_iter(mistakes.flat_map(|it| (0..it.list().len()).map(|at| it.example(at))));
        cases.extend(self.spec.probes.iter().filter_map(|probe| match probe {
            Probe::Text(text) => Some(self.reader().read(text)),
            Probe::Drawn { family, size } => {
                let family = space.families().iter().position(|name| name == family)?;
                Some(space.generate(family, *size, &mut Rng::new(0, 0)))
            }
        }));
        let sources = self.spec.programs.fixed_generators.iter().map(|it| (Role::Generator, it));
        for built in helpers::build(sources, &Style::Program, &self.spec, &self.host)? {
            let text = built.helper().output(0).map_err(|error| self.blame(error))?;
            cases.push(self.reader().read(&text));
        }
        Ok(cases)
    }
}
