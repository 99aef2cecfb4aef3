//! A problem whose inputs have a type and code of their own in the place of a shape.

use std::ops::RangeInclusive;
use std::sync::Arc;

use banrye_core::scene::Replay;
use banrye_core::{
    Checker, Edit, Input, Literal, Measures, Message, Mistake, Mistakes, Model, ParseError, Parsed,
    Picture, Prediction, Problem, Reference, Replayer, Rng, Shrinker, Signature, Sizes, Solver,
    Space, Value,
};

type Family<T> = (&'static str, fn(usize, &mut Rng) -> T);
/// A value, and remarks on how it was read.
type Read<T> = Result<(T, Vec<Message>), ParseError>;

/// Each function does for a `T` what the method of the same name does for an [`Input`].
#[derive(Clone)]
pub struct Unshaped<T: 'static> {
    pub sizes: Sizes,
    pub parse: fn(&str) -> Read<T>,
    pub families: &'static [Family<T>],
    /// What [`Shrinker::edits`] gives.
    pub simpler: fn(&T) -> Vec<T>,
    pub nudged: fn(&T, &mut Rng) -> Option<T>,
    pub enumerate: fn(usize) -> Box<dyn Iterator<Item = T>>,
    /// Each with the id of its name.
    pub facts: fn(&T) -> Vec<(&'static str, usize)>,
    pub answer: fn(&T) -> usize,
    pub mistakes: fn() -> Vec<Mistake>,
    /// Lines of `id: counterexample`.
    pub examples: &'static str,
    pub predict: fn(&T, Model) -> Prediction,
    pub replay: fn(&T, Option<Model>) -> Result<Replay, Message>,
    pub one_line: fn(&T) -> String,
}

/// Every legal size is drawn, each by its `share`.
pub fn sizes(legal: RangeInclusive<usize>, largest: usize, share: fn(usize) -> usize) -> Sizes {
    let ladder = legal.clone().map(|size| (size, share(size))).collect();
    Sizes { legal, largest, ladder, variety: usize::MAX, is_capped: false }
}

/// The value of an input that must be the problem's own.
pub fn own<T: Value>(input: &Input) -> &T {
    input.value().expect("the input is the problem's own")
}

impl<T: Value + Clone> Unshaped<T> {
    pub fn problem(self, signature: Option<Signature>, solver: Arc<dyn Solver>) -> Problem {
        let parts = Arc::new(self.clone());
        Problem {
            reference: Some(parts.clone()),
            mistakes: Some(parts.clone()),
            replayer: Some(parts),
            solver: Some(solver),
            ..Problem::new(self, signature)
        }
    }
}

impl<T: Value> Space for Unshaped<T> {
    fn parse(&self, text: &str) -> Result<Parsed, ParseError> {
        (self.parse)(text).map(|(value, notes)| Parsed { input: Input::new(value), notes })
    }

    fn sizes(&self) -> &Sizes {
        &self.sizes
    }

    fn families(&self) -> Vec<&'static str> {
        self.families.iter().map(|family| family.0).collect()
    }

    fn generate(&self, family: usize, size: usize, rng: &mut Rng) -> Input {
        Input::new(self.families[family].1(size, rng))
    }
}

impl<T: Value> Shrinker for Unshaped<T> {
    fn edits<'a>(&'a self, input: &'a Input) -> Box<dyn Iterator<Item = Edit<'a>> + 'a> {
        let simpler = input.value().into_iter().flat_map(self.simpler);
        Box::new(simpler.map(|value| Box::new(|| Some(Input::new(value))) as Edit))
    }

    fn nudged(&self, input: &Input, rng: &mut Rng) -> Option<Input> {
        (self.nudged)(input.value()?, rng).map(Input::new)
    }

    /// Such a problem has only a few values, and draws them all.
    fn holding(&self, _: &Input, _: &Literal, _: &mut Rng) -> Vec<Input> {
        Vec::new()
    }

    fn parts(&self, _: &Input) -> Vec<Input> {
        Vec::new()
    }

    fn enumerate(&self, size: usize) -> Box<dyn Iterator<Item = Input> + '_> {
        Box::new((self.enumerate)(size).map(Input::new))
    }
}

impl<T: Value> Measures for Unshaped<T> {
    fn facts(&self, input: &Input) -> Vec<u64> {
        input.value().into_iter().flat_map(self.facts).map(|(_, value)| value as u64).collect()
    }

    /// Every input has the same list, so the smallest will do.
    fn fact_name(&self, position: usize) -> Message {
        let smallest = self.families[0].1(*self.sizes.legal.start(), &mut Rng::new(0, 0));
        Message::new((self.facts)(&smallest)[position].0)
    }

    fn dimensions(&self, _: &Input) -> Vec<(String, u64)> {
        Vec::new()
    }

    fn picture(&self, _: &Input) -> Option<Picture> {
        None
    }
}

impl<T: Value> Reference for Unshaped<T> {
    fn answer(&self, input: &Input) -> Option<String> {
        // Another judge of legality may allow more than the reference can take.
        let value = input.value::<T>().filter(|it| input.is_legal() && it.violations().is_empty());
        value.map(|value| (self.answer)(value).to_string())
    }

    fn checker(&self) -> Option<&dyn Checker> {
        None
    }
}

impl<T: Value> Mistakes for Unshaped<T> {
    fn list(&self) -> Vec<Mistake> {
        (self.mistakes)()
    }

    fn slow_habits(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn example(&self, mistake: usize) -> Input {
        let id = self.list()[mistake].id;
        let text = self.examples.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(": "));
        let parsed = text.and_then(|text| Space::parse(self, text).ok());
        parsed.expect("every mistake has a counterexample").input
    }

    fn predict(&self, input: &Input, model: Model) -> Prediction {
        let no_run = || Prediction::new(Vec::new(), false);
        input.value().map_or_else(no_run, |value| (self.predict)(value, model))
    }
}

impl<T: Value> Replayer for Unshaped<T> {
    fn replay(&self, input: &Input, model: Option<Model>) -> Result<Replay, Message> {
        (self.replay)(input.value().ok_or(Message::new("replay-unsupported"))?, model)
    }

    fn one_line(&self, input: &Input) -> Option<String> {
        input.value().map(self.one_line)
    }
}
