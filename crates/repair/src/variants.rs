//! Edits that might mend a program, and one build that holds them all.
//!
//! Most slips are one expression or one statement away from a right program, and `edits` proposes
//! thousands of such changes. Compilers are slow, so `switch` writes them all into one program, side
//! by side with the code that they replace, and each run chooses one.

use std::collections::HashSet;

use banrye_runner::{Error, Program, Setup};
use banrye_syntax::Edit;

use crate::edits::{self, Hints, Scope};
use crate::sites::Site;
use crate::{Original, switch};

/// Builds of the switched program, each without the edits that the one before refused.
const MOST_BUILDS: usize = 4;

/// Some variants of a program.
pub struct Variants<'a> {
    pub(crate) original: &'a Original,
    pub(crate) all: Vec<Variant>,
    /// Outer ones come before those within them.
    pub(crate) sites: Vec<Site>,
}

/// A program with one edit, which may be made in several places.
pub struct Variant {
    /// The first line that it changes, from 1.
    pub line: usize,
    /// How far-fetched it is, from 0 for one operator in the place of another.
    pub cost: u8,
    /// Whether it is in the test of an `if` or a loop.
    pub is_in_test: bool,
    pub(crate) edits: Vec<Edit>,
    /// The site that holds each edit in the switched program; none if it needs a build of its own.
    pub(crate) sites: Vec<usize>,
}

impl Variant {
    /// Whether a run of [`Variants::build`]'s program can choose it.
    pub fn is_switched(&self) -> bool {
        !self.sites.is_empty()
    }

    /// Whether a run comes to it just when it comes to one place on its line.
    pub fn is_at_one_site(&self) -> bool {
        self.sites.len() == 1
    }

    /// Whether it only leaves out a statement, a clause or a term of `original`.
    pub fn is_omission(&self, original: &Original) -> bool {
        self.edits.iter().all(|Edit(range, text)| {
            let old = &original.text()[range.clone()];
            old.len() > text.len() + 2 && (old.contains(text) || text == "pass")
        })
    }

    /// Whether it only changes what is there, and writes no new test or term.
    pub fn is_plain(&self) -> bool {
        self.cost < edits::ADDITION
    }
}

impl<'a> Variants<'a> {
    /// The variants within a scope, or as many of the plainest as one build can hold.
    pub fn of(original: &'a Original, hints: &Hints, scope: Scope) -> Self {
        let (all, sites) = edits::propose(original, hints, scope);
        Self { original, all, sites }
    }

    /// The program that they are variants of.
    pub fn original(&self) -> &Original {
        self.original
    }

    /// All of them, from the plainest on.
    pub fn all(&self) -> &[Variant] {
        &self.all
    }

    /// The whole program with a variant's edit.
    pub fn text(&self, variant: &Variant) -> String {
        self.original.source.edited(variant.edits.iter().cloned())
    }

    /// Builds the program whose runs each take a [`Choice`](crate::Choice). Variants that the compiler
    /// refuses are dropped on the way, or left to fail every run. `None` if it refuses the rest too.
    ///
    /// # Errors
    ///
    /// As for [`Original::build`].
    pub fn build(&mut self) -> Result<Option<Program>, Error> {
        let setup = Setup { is_draft: true, ..self.original.setup.clone() };
        for _ in 0..MOST_BUILDS {
            let text = switch::write(self);
            let mut refused = match self.original.build_with(&text, &setup)? {
                Ok(program) => return Ok(Some(program)),
                Err(output) => switch::refused(&text, &output),
            };
            // An edit can also break a rule far from itself, such as that a variable has a value.
            if refused.is_empty() {
                refused = HashSet::from_iter(self.all.len() / 2..self.all.len());
            }
            let mut numbers = 0..;
            self.all.retain(|_| numbers.next().is_some_and(|number| !refused.contains(&number)));
        }
        Ok(None)
    }
}
