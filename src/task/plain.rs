//! Inputs that are taken on someone's word: tests, a generator's output, and text that no shape reads.

use banrye_core::scene::Replay;
use banrye_core::{
    Case, Comparison, Edit, Fact, Info, Input, Message, Model, ParseError, Parsed, Picture,
    Prediction, Problem, Rng, Signature, Submission,
};

/// A problem of which only the form is known. Its inputs can be run, but not made or shrunk.
#[derive(Default)]
pub(super) struct Shapeless {
    pub(super) signature: Option<Signature>,
    pub(super) tolerance: Option<f64>,
}

impl Problem for Shapeless {
    fn info(&self) -> Info {
        let mut info = Info::new("custom", 0..=0);
        info.submission =
            self.signature.as_ref().map_or(Submission::Program, |_| Submission::Typed);
        info
    }

    fn parse(&self, text: &str) -> Result<Parsed, ParseError> {
        Ok(Parsed::new(match &self.signature {
            Some(signature) => Verbatim::call(signature, text)?,
            None => Verbatim::new(text, None),
        }))
    }

    fn families(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn generate(&self, family: usize, _size: usize, _rng: &mut Rng) -> Input {
        unreachable!("there is no family {family}")
    }

    fn samples(&self) -> Vec<Input> {
        Vec::new()
    }

    fn signature(&self) -> Option<Signature> {
        self.signature.clone()
    }

    fn comparison(&self) -> Comparison {
        let mut comparison = Comparison::default();
        (comparison.json, comparison.tolerance) = (self.signature.is_some(), self.tolerance);
        comparison
    }
}

/// An input as text alone.
pub(super) struct Verbatim {
    text: String,
    arguments: Vec<String>,
    violation: Option<Message>,
}

impl Verbatim {
    pub(super) fn new(text: &str, violation: Option<Message>) -> Self {
        let text = text.lines().flat_map(|line| [line, "\n"]).collect();
        Self { text, arguments: Vec::new(), violation }
    }

    /// The arguments of a `solution()`, of which only the types are checked.
    pub(super) fn call(signature: &Signature, text: &str) -> Result<Self, ParseError> {
        let arguments = banrye_shape::arguments(signature, text)?;
        let named = signature.parameters.iter().zip(&arguments);
        let pairs = Vec::from_iter(named.map(|((name, _), value)| format!("\"{name}\":{value}")));
        Ok(Self { text: format!("{{{}}}\n", pairs.join(",")), arguments, violation: None })
    }
}

impl Case for Verbatim {
    fn text(&self) -> String {
        self.text.clone()
    }

    fn arguments(&self) -> String {
        format!("[{}]", self.arguments.join(","))
    }

    fn size(&self) -> usize {
        self.text.len()
    }

    fn violations(&self) -> Vec<Message> {
        Vec::from_iter(self.violation.clone())
    }
}

/// An input that a program gets as it was written, and that a problem has read too, so that it can
/// still be solved, measured and shrunk.
pub(super) struct Written {
    pub(super) text: Verbatim,
    pub(super) read: Input,
    /// Whether it is legal whatever that problem says, as it is beside an inferred shape.
    pub(super) is_vouched: bool,
}

impl Case for Written {
    fn text(&self) -> String {
        self.text.text()
    }

    fn one_line(&self) -> Option<String> {
        self.read.one_line()
    }

    fn arguments(&self) -> String {
        self.text.arguments()
    }

    fn size(&self) -> usize {
        self.read.size()
    }

    fn weight(&self) -> [usize; 2] {
        self.read.weight()
    }

    fn violations(&self) -> Vec<Message> {
        if self.is_vouched { Vec::new() } else { self.read.violations() }
    }

    fn answer(&self) -> String {
        self.read.answer()
    }

    fn accepts(&self, answer: &str, output: &str, comparison: Comparison) -> bool {
        self.read.accepts(answer, output, comparison)
    }

    fn edits(&self) -> Box<dyn Iterator<Item = Edit<'_>> + '_> {
        self.read.edits()
    }

    fn parts(&self) -> Vec<Input> {
        self.read.parts()
    }

    fn facts(&self) -> Vec<Fact> {
        self.read.facts()
    }

    fn picture(&self) -> Option<Picture> {
        self.read.picture()
    }

    fn predict(&self, model: Model) -> Prediction {
        self.read.predict(model)
    }

    fn replay(&self, model: Option<Model>) -> Result<Replay, Message> {
        self.read.replay(model)
    }
}

/// Whether two texts differ only in the space at the ends of their lines, and in empty lines below.
pub(super) fn has_same_lines(left: &str, right: &str) -> bool {
    let [left, right] = [left, right].map(|text| text.trim_ascii_end().lines());
    left.map(str::trim_ascii_end).eq(right.map(str::trim_ascii_end))
}
