//! The parts of a problem that need no process: its inputs, and whatever Rust code knows of it.

use std::sync::Arc;

use crate::scene::Replay;
use crate::{
    Comparison, Input, Measures, Message, Mistakes, Model, Shrinker, Signature, Solver, Space,
};

/// A problem as the judge sees it. Cloning it is cheap.
#[derive(Clone)]
pub struct Problem {
    /// Reads and makes its inputs.
    pub space: Arc<dyn Space>,
    /// Makes them smaller.
    pub shrinker: Arc<dyn Shrinker>,
    /// Measures them.
    pub measures: Arc<dyn Measures>,
    /// What `solution()` takes and returns, unless a learner hands in a whole program.
    pub signature: Option<Signature>,
    /// How an output is held against the right answer.
    pub comparison: Comparison,
    /// Its right answers, if they do not come from a program.
    pub reference: Option<Arc<dyn Reference>>,
    /// The mistakes that learners make in it.
    pub mistakes: Option<Arc<dyn Mistakes>>,
    /// Draws a run step by step.
    pub replayer: Option<Arc<dyn Replayer>>,
    /// Solves inputs far past the contest's sizes.
    pub solver: Option<Arc<dyn Solver>>,
}

impl Problem {
    /// A problem of which only the inputs are known.
    pub fn new(
        inputs: impl Space + Shrinker + Measures + 'static,
        signature: Option<Signature>,
    ) -> Self {
        let inputs = Arc::new(inputs);
        Self {
            space: inputs.clone(),
            shrinker: inputs.clone(),
            measures: inputs,
            comparison: Comparison { json: signature.is_some(), tolerance: None },
            signature,
            reference: None,
            mistakes: None,
            replayer: None,
            solver: None,
        }
    }
}

/// Right answers from Rust code.
pub trait Reference: Send + Sync {
    /// What a right program gives. `None` unless the input is the problem's own, and legal.
    fn answer(&self, input: &Input) -> Option<String>;

    /// What tells right answers from wrong ones, if an input has several.
    fn checker(&self) -> Option<&dyn Checker>;
}

/// Knows every right answer to an input that has several.
pub trait Checker {
    /// Whether `output` is right for a legal input of the problem's own, given one right `answer`.
    fn accepts(&self, input: &Input, answer: &str, output: &str) -> bool;
}

/// Draws runs.
pub trait Replayer: Send + Sync {
    /// The right run step by step, beside the mistaken run if there is a `model`.
    ///
    /// # Errors
    ///
    /// Why the input cannot be drawn.
    fn replay(&self, input: &Input, model: Option<Model>) -> Result<Replay, Message>;

    /// A form of the input that fits between double quotes in any shell, for the command that replays it.
    fn one_line(&self, input: &Input) -> Option<String>;
}
