//! One input of a problem.

use std::any::Any;
use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::Message;

/// An input as data: a board, a tree, or the values of a shape.
pub trait Value: Any + Send + Sync {
    /// The canonical form, ending in a newline.
    fn text(&self) -> String;

    /// The arguments of `solution()` as one compact JSON array, unless it goes to a whole program.
    fn arguments(&self) -> Option<String>;

    /// The size that the contest limits: a board's side, a tree's nodes.
    fn size(&self) -> usize;

    /// Orders inputs of one size from simple to busy.
    fn weight(&self) -> [usize; 2];

    /// Why the contest would not hold this input; empty if it is legal.
    fn violations(&self) -> Vec<Message>;
}

/// An input: its text, and the [`Value`] that a problem has read from it. Cloning it is cheap.
#[derive(Clone)]
pub struct Input(Arc<Parts>);

/// Each part that is not given is worked out from the value, once.
#[derive(Default)]
struct Parts {
    value: Option<Arc<dyn Value>>,
    text: OnceLock<String>,
    arguments: OnceLock<Option<String>>,
    violations: OnceLock<Vec<Message>>,
}

impl Input {
    /// An input in its canonical form.
    pub fn new(value: impl Value) -> Self {
        Self(Arc::new(Parts { value: Some(Arc::new(value)), ..Parts::default() }))
    }

    /// An input as text alone, with a line feed at the end of every line. It is taken to be legal.
    pub fn verbatim(text: &str, arguments: Option<String>) -> Self {
        let text: String = text.lines().flat_map(|line| [line, "\n"]).collect();
        Self(Arc::new(Parts { text: text.into(), arguments: arguments.into(), ..Parts::default() }))
    }

    /// This input as a program gets it, with the value of `read`, so that it can be measured and shrunk.
    #[must_use]
    pub fn read_as(&self, read: &Self) -> Self {
        Self(Arc::new(Parts { value: read.0.value.clone(), ..self.written() }))
    }

    /// This input, with these violations in the place of its own.
    #[must_use]
    pub fn judged(&self, violations: Vec<Message>) -> Self {
        Self(Arc::new(Parts { violations: violations.into(), ..self.written() }))
    }

    fn written(&self) -> Parts {
        Parts {
            value: self.0.value.clone(),
            text: self.text().to_owned().into(),
            arguments: self.arguments().map(str::to_owned).into(),
            violations: OnceLock::new(),
        }
    }

    /// Its value, if that has this type.
    pub fn value<T: Value>(&self) -> Option<&T> {
        (self.0.value.as_deref()? as &dyn Any).downcast_ref()
    }

    /// What a person reads, ending in a newline unless it is empty.
    pub fn text(&self) -> &str {
        self.0.text.get_or_init(|| self.0.value.iter().map(|value| value.text()).collect())
    }

    /// As [`Value::arguments`].
    pub fn arguments(&self) -> Option<&str> {
        self.0.arguments.get_or_init(|| self.0.value.as_ref()?.arguments()).as_deref()
    }

    /// What a solution is given to read: its arguments, or else its text.
    pub fn fed(&self) -> &str {
        self.arguments().unwrap_or_else(|| self.text())
    }

    /// As [`Value::size`]. Without a value it is the length of the text.
    pub fn size(&self) -> usize {
        self.0.value.as_ref().map_or_else(|| self.text().len(), |value| value.size())
    }

    /// As [`Value::weight`].
    pub fn weight(&self) -> [usize; 2] {
        self.0.value.as_ref().map_or_else(|| [self.text().len(), 0], |value| value.weight())
    }

    /// Orders inputs from the one that a person would rather read.
    pub fn bulk(&self) -> (usize, [usize; 2]) {
        (self.size(), self.weight())
    }

    /// As [`Value::violations`].
    pub fn violations(&self) -> &[Message] {
        self.0
            .violations
            .get_or_init(|| self.0.value.iter().flat_map(|it| it.violations()).collect())
    }

    /// Whether it has no violations.
    pub fn is_legal(&self) -> bool {
        self.violations().is_empty()
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(formatter)
    }
}
