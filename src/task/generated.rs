//! Inputs from the user's generators, read through the shape where it fits so that they shrink.

use std::sync::Arc;

use banrye_core::{Case, Input, Problem};
use banrye_judge::{Generator, Helper, Role};
use banrye_runner::Style;

use super::plain::{Verbatim, Written, has_same_lines};
use super::{Task, crew};
use crate::{Host, Result, blame};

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
pub(super) struct Reader<'a> {
    problem: &'a dyn Problem,
    /// Whether the shape has the last word on what is legal.
    is_strict: bool,
}

impl Reader<'_> {
    pub(super) fn read(self, text: &str) -> Input {
        let signature = self.problem.signature();
        let written = signature.as_ref().map(|signature| Verbatim::call(signature, text));
        let written = written.unwrap_or_else(|| Ok(Verbatim::new(text, None)));
        match (self.problem.parse(text).map(|parsed| parsed.case), written) {
            (Ok(case), _) if self.is_strict => case,
            (Ok(read), Ok(text))
                if signature.is_some() || has_same_lines(&read.text(), &text.text()) =>
            {
                Arc::new(Written { text, read, is_vouched: true })
            }
            (Err(error), _) if self.is_strict => Arc::new(Verbatim::new(text, Some(error.cause))),
            (_, Err(error)) => Arc::new(Verbatim::new(text, Some(error.cause))),
            (_, Ok(written)) => Arc::new(written),
        }
    }
}

impl Task {
    pub(super) fn reader(&self) -> Reader<'_> {
        Reader { problem: self.problem(), is_strict: self.has_given_shape() }
    }

    pub(crate) fn generators(&self) -> Option<Generators<'_>> {
        let helpers: Vec<_> = self.generators.iter().map(crew::Member::helper).collect();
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
            let text = generators.output(seed).map_err(|error| blame::judge(error, &self.host))?;
            bytes += text.len();
            texts.push(text);
            if bytes > SPECIMEN_BYTES {
                break;
            }
        }
        Ok(texts)
    }

    /// The stored inputs that have no answer, and those of the programs that print a fixed one.
    pub(crate) fn extra_cases(&self) -> Result<Vec<Input>> {
        let files = self.materials.fixed_generators.iter().map(|file| (Role::Generator, file));
        let members = crew::build(files, &Style::Program, &self.materials, &self.host)?;
        let printed = members.iter().map(|member| member.helper().output(0));
        let mut texts = printed
            .collect::<std::result::Result<Vec<_>, _>>()
            .map_err(|error| blame::judge(error, &self.host))?;
        texts.splice(..0, self.materials.extras.iter().cloned());
        Ok(texts.iter().map(|text| self.reader().read(text)).collect())
    }
}
