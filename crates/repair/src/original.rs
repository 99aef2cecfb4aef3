//! The file of which copies are made, and how such a copy is built.

use banrye_core::text::decode_lines;
use banrye_runner::{Error, Language, Program, Setup, Style};
use banrye_syntax::{Grammar, Source, Syntax};

use crate::live::live;

/// A longer file is no contest solution, even with its author's whole library in it.
const LONGEST_SOURCE: usize = 256 << 10;

/// A program that has been read, and what it is built for.
pub struct Original {
    pub(crate) source: Source,
    pub(crate) grammar: Grammar,
    pub(crate) setup: Setup,
    /// The file's own name may say nothing of its language, or the wrong thing.
    name: String,
}

/// What a copy calls, in each language that has the copy.
pub(crate) struct Drivers {
    pub(crate) python: &'static str,
    pub(crate) javascript: &'static str,
    pub(crate) native: &'static str,
    pub(crate) java: &'static str,
    pub(crate) kotlin: &'static str,
}

impl Original {
    /// Reads the file called `name`. `None` if its language is unknown, or it is over 256 KiB.
    pub fn of(name: &str, bytes: &[u8], setup: &Setup) -> Option<Self> {
        let language = Language::detect(name, bytes).filter(|_| bytes.len() <= LONGEST_SOURCE)?;
        Some(Self {
            source: Source::new(decode_lines(bytes), language.grammar),
            grammar: language.grammar,
            setup: setup.clone(),
            name: format!("variant.{}", language.extensions[0]),
        })
    }

    /// Another text in its place.
    #[must_use]
    pub fn rewritten(&self, text: String) -> Self {
        let (grammar, setup, name) = (self.grammar, self.setup.clone(), self.name.clone());
        Self { source: Source::new(text, grammar), grammar, setup, name }
    }

    /// Its text, with a line feed for each line's end.
    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// Builds a text in its language. `None` if that does not compile.
    ///
    /// # Errors
    ///
    /// If the toolchain fails, or the build is interrupted.
    pub fn build(&self, text: &str) -> Result<Option<Program>, Error> {
        Ok(self.build_with(text, &self.setup)?.ok())
    }

    /// The program, or else what the compiler says against it.
    pub(crate) fn build_with(
        &self,
        text: &str,
        setup: &Setup,
    ) -> Result<Result<Program, String>, Error> {
        match Program::build(&self.name, text.as_bytes(), setup) {
            Err(Error::Compile { output, .. }) => Ok(Err(output)),
            built => built.map(Ok),
        }
    }

    pub(crate) fn is_function(&self) -> bool {
        self.setup.style != Style::Program
    }

    /// The nodes that a run may come to.
    pub(crate) fn live(&self) -> Vec<Syntax<'_>> {
        live(self.source.root(), self.is_function())
    }

    /// A copy's text with its driver: after it on the JVM, where imports come first, and else before.
    pub(crate) fn with_driver(&self, program: &str, drivers: &Drivers) -> String {
        let parts = match self.grammar {
            Grammar::Python => [drivers.python, program],
            Grammar::JavaScript => [drivers.javascript, program],
            Grammar::C | Grammar::Cpp => [drivers.native, program],
            Grammar::Java => [program, drivers.java],
            Grammar::Kotlin => [program, drivers.kotlin],
        };
        parts.join("\n")
    }
}
