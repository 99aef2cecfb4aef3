//! Known mistakes, and what their models predict.

use crate::Input;

/// A problem's known mistakes.
pub trait Mistakes: Send + Sync {
    /// Those that change an answer.
    fn list(&self) -> Vec<Mistake>;

    /// The ids of those that only cost time or memory. Runs cannot tell them apart, so they are
    /// offered as likely causes and never named.
    fn slow_habits(&self) -> Vec<&'static str>;

    /// The smallest known counterexample to variant 0 of `list()[mistake]`.
    fn example(&self, mistake: usize) -> Input;

    /// What a program with this mistake does, on a legal input of the problem's own.
    fn predict(&self, input: &Input, model: Model) -> Prediction;
}

impl dyn Mistakes {
    /// Every model, in the order of the list.
    pub fn models(&self) -> Vec<Model> {
        let variants = |(mistake, entry): (usize, Mistake)| {
            (0..entry.variants).map(move |variant| Model { mistake, variant })
        };
        self.list().into_iter().enumerate().flat_map(variants).collect()
    }
}

/// A mistake that learners make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its stable id.
    pub id: &'static str,
    /// The ways of writing it that give different answers, such as the 24 orders of directions.
    pub variants: usize,
}

/// One way of making one mistake: the rules with one change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Model {
    /// An index into [`Mistakes::list`].
    pub mistake: usize,
    /// Less than that mistake's [`variants`](Mistake::variants).
    pub variant: usize,
}

/// What a program that follows a model may do on one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prediction {
    /// The answers that it may give; none if it cannot finish.
    pub answers: Vec<String>,
    /// Whether it may run out of time or memory.
    pub may_stall: bool,
    /// How it may crash, if it may.
    pub may_crash: Option<Mishap>,
    /// Whether it may also give any wrong answer, as a program does whose search finds nothing.
    pub may_differ: bool,
}

/// A kind of crash, in terms that the languages share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// An index is outside its array.
    Index,
    /// The recursion is too deep.
    Depth,
    /// A key is missing.
    Lookup,
    /// Any error, as after misreading the input.
    Any,
}

impl Prediction {
    /// It gives one of these answers, or perhaps none in time.
    pub fn new(answers: Vec<String>, may_stall: bool) -> Self {
        Self { answers, may_stall, may_crash: None, may_differ: false }
    }

    /// It gives this answer.
    pub fn answer(answer: impl ToString) -> Self {
        Self::new(vec![answer.to_string()], false)
    }

    /// It never finishes.
    pub fn endless() -> Self {
        Self::new(Vec::new(), true)
    }

    /// Whether this is one of its answers.
    pub fn allows(&self, answer: &str) -> bool {
        self.answers.iter().any(|allowed| allowed == answer)
    }
}
