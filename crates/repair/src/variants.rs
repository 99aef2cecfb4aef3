//! The small edits that might mend a program, and one build that holds them all.
//!
//! Most slips are one token or one statement away from a right program. `expressions` and
//! `statements` propose every such edit. Compilers are slow, so `switch` writes them all into one
//! program, side by side with the code that they replace, and each run chooses one.

use std::ops::Range;

use banrye_core::text::decode_lines;
use banrye_runner::{Error, Program, Setup, Style};
use banrye_syntax::{Edit, Grammar, Source};
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

use crate::proposals::{Proposals, editable};
use crate::{
    clauses, editable_language, expressions, literals, omissions, sites, statements, switch,
};

/// A longer file is no contest solution, and would have more edits than there is time to try.
const LONGEST_SOURCE: usize = 32 << 10;
/// Builds of the switched program, each without the edits that the one before refused.
const MOST_BUILDS: usize = 4;

/// A source file and its variants.
pub struct Variants {
    name: String,
    pub(crate) source: Source,
    pub(crate) grammar: Grammar,
    pub(crate) all: Vec<Variant>,
    pub(crate) sites: Vec<sites::Site>,
}

/// A program with one small edit.
pub struct Variant {
    /// The line that it changes, from 1.
    pub line: usize,
    /// How far-fetched it is, from 0 for one operator in the place of another.
    pub cost: u8,
    /// Whether it makes 32 bits 64.
    pub widens: bool,
    pub(crate) changes: Vec<Edit>,
    /// The sites that hold it in the switched program; none if it needs a build of its own.
    pub(crate) sites: Vec<usize>,
}

impl Variant {
    /// Whether a run of [`Variants::build`]'s program can choose it.
    pub fn is_switched(&self) -> bool {
        !self.sites.is_empty()
    }
}

impl Variants {
    /// The variants of the file called `name`. `words` are worth trying as literals: those of a right
    /// answer. `None` if the language is unknown or the file is over 32 KiB.
    pub fn of(name: &str, bytes: &[u8], style: &Style, words: &[&str]) -> Option<Self> {
        let language = editable_language(name, bytes).filter(|_| bytes.len() <= LONGEST_SOURCE)?;
        let source = Source::new(decode_lines(bytes), language.grammar);
        let grammar = language.grammar;
        let mut proposals = Proposals::new(source.root(), grammar, words);
        for node in editable(source.root(), *style != Style::Program) {
            clauses::propose(node, &mut proposals);
            expressions::propose(node, &mut proposals);
            literals::propose(node, &mut proposals);
            omissions::propose(node, &mut proposals);
            statements::propose(node, &mut proposals);
        }
        let (all, sites) = proposals.finish();
        // The name may have said nothing of the language, or the wrong thing.
        Some(Self {
            name: format!("variant.{}", language.extensions[0]),
            source,
            grammar,
            all,
            sites,
        })
    }

    /// All of them, in the order of the file.
    pub fn all(&self) -> &[Variant] {
        &self.all
    }

    /// The lines that a variant replaces, and what it puts there.
    pub fn difference(&self, variant: &Variant) -> [String; 2] {
        let edited = self.edited(0..self.source.text.len(), &variant.changes);
        let [old, new] = [&self.source.text, &edited].map(|text| Vec::from_iter(text.lines()));
        let mut steps = capture_diff_slices(Algorithm::Myers, &old, &new);
        steps.retain(|step| step.tag() != DiffTag::Equal);
        // The lines between two changes are shown too, as when a statement has moved.
        let parts = [(&old, DiffOp::old_range as fn(&DiffOp) -> _), (&new, DiffOp::new_range)].map(
            |(lines, range)| {
                let span = steps.iter().map(range).reduce(|first, last| first.start..last.end);
                Vec::from_iter(
                    lines[span.unwrap_or_default()].iter().filter(|it| !it.trim().is_empty()),
                )
            },
        );
        let margin =
            parts.iter().flatten().map(|line| line.len() - line.trim_ascii_start().len()).min();
        parts.map(|lines| {
            Vec::from_iter(lines.iter().map(|line| &line[margin.unwrap_or(0)..])).join("\n")
        })
    }

    /// Builds one variant by itself. `None` if it does not compile.
    ///
    /// # Errors
    ///
    /// If the toolchain fails, or the build is interrupted.
    pub fn build_one(&self, variant: &Variant, setup: &Setup) -> Result<Option<Program>, Error> {
        let text = self.edited(0..self.source.text.len(), &variant.changes);
        match Program::build(&self.name, text.as_bytes(), setup) {
            Err(Error::Compile { .. }) => Ok(None),
            built => built.map(Some),
        }
    }

    /// Builds the program whose runs each take a [`Choice`](crate::Choice). Variants that the compiler refuses are
    /// dropped on the way. `None` if it refuses the rest too.
    ///
    /// # Errors
    ///
    /// As for [`Variants::build_one`].
    pub fn build(&mut self, setup: &Setup) -> Result<Option<Program>, Error> {
        let setup = Setup { is_draft: true, ..setup.clone() };
        for _ in 0..MOST_BUILDS {
            let text = switch::write(self);
            let output = match Program::build(&self.name, text.as_bytes(), &setup) {
                Err(Error::Compile { output, .. }) => output,
                built => return built.map(Some),
            };
            let refused = switch::refused(&text, &output);
            // An edit can also break a rule far from itself, such as that a variable has a value.
            let dearest = self.all.iter().filter(|it| it.is_switched()).map(|it| it.cost).max();
            let mut numbers = 0..;
            self.all.retain(|variant| match numbers.next() {
                Some(number) if !refused.is_empty() => !refused.contains(&number),
                _ => !variant.is_switched() || Some(variant.cost) < dearest,
            });
        }
        Ok(None)
    }

    /// A part of the text, with those of the changes that lie in it.
    pub(crate) fn edited<'a>(
        &self,
        part: Range<usize>,
        changes: impl IntoIterator<Item = &'a Edit>,
    ) -> String {
        let within = changes
            .into_iter()
            .filter(|Edit(range, _)| part.start <= range.start && range.end <= part.end);
        let shifted = within.map(|Edit(range, text)| {
            Edit(range.start - part.start..range.end - part.start, text.clone())
        });
        Edit::apply(&self.source.text[part.clone()], shifted)
    }
}
