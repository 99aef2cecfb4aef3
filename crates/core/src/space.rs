//! A problem's inputs: how they are read and made, made smaller, and measured.
//!
//! An input whose [value](crate::Value) is not the problem's own, such as one that is text alone,
//! has no neighbours and no measures.

use std::ops::RangeInclusive;

use crate::{Input, Message, ParseError, Picture, Rng};

/// Reads and makes inputs.
pub trait Space: Send + Sync {
    /// Reads an input in any form that people paste. It may be outside the contest's limits.
    fn parse(&self, text: &str) -> Result<Parsed, ParseError>;

    /// How large its inputs are.
    fn sizes(&self) -> &Sizes;

    /// The names of the generator's families. The first is the default.
    fn families(&self) -> Vec<&'static str>;

    /// An input of `families()[family]`, legal if `size` is.
    ///
    /// # Panics
    ///
    /// May panic if `family` is out of range, or if `size` is below the contest's least or above
    /// [`Sizes::largest`].
    fn generate(&self, family: usize, size: usize, rng: &mut Rng) -> Input;
}

/// One way to simplify an input, not yet carried out. It gives `None` if it does not apply.
pub type Edit<'a> = Box<dyn FnOnce() -> Option<Input> + 'a>;

/// A value that a program writes out, and so may treat unlike all others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Literal {
    /// A whole number.
    Number(i64),
    /// A text, without its quotes.
    Text(String),
}

/// Finds the inputs that are simpler than a given one, or near it.
pub trait Shrinker: Send + Sync {
    /// What to try when shrinking, boldest first. The caller drops what is not legal or not lighter.
    /// Skipping an edit must be cheap.
    fn edits<'a>(&'a self, input: &'a Input) -> Box<dyn Iterator<Item = Edit<'a>> + 'a>;

    /// The input with one small random change, which may alter its size, for a local search.
    fn nudged(&self, input: &Input, rng: &mut Rng) -> Option<Input>;

    /// The input with a literal in it: once for each kind of value that may be that.
    fn holding(&self, input: &Input, literal: &Literal, rng: &mut Rng) -> Vec<Input>;

    /// Each case as an input of its own, if the input holds several.
    fn parts(&self, input: &Input) -> Vec<Input>;

    /// Legal inputs of one size, lightest first: all of them, as far as a caller can afford to go.
    fn enumerate(&self, size: usize) -> Box<dyn Iterator<Item = Input> + '_>;
}

/// Says what an input is like.
pub trait Measures: Send + Sync {
    /// Measures by which failing inputs may differ from passing ones; the same list for every input.
    fn facts(&self, input: &Input) -> Vec<u64>;

    /// The words for the measure at this place in [`Measures::facts`].
    fn fact_name(&self, position: usize) -> Message;

    /// The names that make up its size, each with its value; none if the size speaks for itself.
    fn dimensions(&self, input: &Input) -> Vec<(String, u64)>;

    /// The grid or the graph in it, for a report to draw.
    fn picture(&self, input: &Input) -> Option<Picture>;
}

/// The sizes of a problem's inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// Those that the contest allows, as far as they are generated.
    pub legal: RangeInclusive<usize>,
    /// The largest that can be parsed or generated.
    pub largest: usize,
    /// Those that a stress test draws, ascending and with both ends of `legal`, each with how often
    /// relative to the others.
    pub ladder: Vec<(usize, usize)>,
    /// About how many legal inputs there are, or `usize::MAX` if that is more.
    pub variety: usize,
    /// Whether the contest allows larger ones than are generated.
    pub is_capped: bool,
}

/// An input, and what was passed over while reading it.
pub struct Parsed {
    /// The input.
    pub input: Input,
    /// Remarks for the user.
    pub notes: Vec<Message>,
}

impl From<Input> for Parsed {
    fn from(input: Input) -> Self {
        Self { input, notes: Vec::new() }
    }
}
