//! A `mistakes.rs` as a problem's [`Mistakes`] and its [`Replayer`].

use std::sync::Arc;

use banrye_core::scene::Replay;
use banrye_core::{Input, Mistake, Mistakes, Model, Problem, Replayer, Space, Value};
use banrye_shape::ShapeSpace;

use super::replay::replay;
use super::{Example, Itertools, Message, Models, Perhaps, Prediction, Rng, Trace};
use crate::binding::Binding;

impl Models {
    /// [`Binding::problem`], with these mistakes and their replays.
    pub fn problem(self, binding: Binding, space: Option<ShapeSpace>) -> Problem {
        let plain = binding.problem(space.clone());
        let known = space.map(|space| Arc::new(KnownMistakes { models: self, binding, space }));
        Problem {
            mistakes: known.clone().map(|known| known as _),
            replayer: known.map(|known| known as _),
            ..plain
        }
    }
}

struct KnownMistakes {
    models: Models,
    binding: Binding,
    space: ShapeSpace,
}

impl Mistakes for KnownMistakes {
    fn list(&self) -> Vec<Mistake> {
        self.models.flaws.iter().map(|(mistake, _)| *mistake).collect()
    }

    fn slow_habits(&self) -> Vec<&'static str> {
        self.models.slow.to_vec()
    }

    fn example(&self, mistake: usize) -> Input {
        match self.models.flaws[mistake].1 {
            Example::Text(text) => self.space.written(text),
            Example::Drawn { family, size } => {
                let family = self.space.families().iter().position(|&name| name == family);
                let family = family.expect("the tests draw every example");
                self.space.generate(family, size, &mut Rng::new(0, 0))
            }
        }
    }

    fn predict(&self, input: &Input, model: Model) -> Prediction {
        // A run may count on every limit, so an illegal input gets none.
        let Some(instance) = self.space.legal_instance(input) else {
            return Prediction::new(Vec::new(), false);
        };
        let told = (self.models.run)(instance, Some(model), &mut Trace::off());
        // Where many answers are right, a program that gives one of them counts as giving ours.
        let Some(accepts) = self.binding.accepts else { return told };
        let Some(right) = self.space.answer(input, self.binding.answer) else { return told };
        let is_right = told.answers.iter().any(|given| accepts(instance, right, given));
        told.or(is_right, right)
    }
}

impl Replayer for KnownMistakes {
    fn replay(&self, input: &Input, model: Option<Model>) -> Result<Replay, Message> {
        let refusal =
            || input.violations().first().cloned().unwrap_or(Message::new("replay-unsupported"));
        let instance = self.space.legal_instance(input).ok_or_else(refusal)?;
        let traced = |model| {
            let mut trace = Trace::on();
            let ending = (self.models.run)(instance, model, &mut trace);
            (trace, ending)
        };
        replay([None].into_iter().chain(model.map(Some)).map(traced).collect(), self.models.legend)
    }

    fn one_line(&self, input: &Input) -> Option<String> {
        let instance = self.space.legal_instance(input)?;
        Some(match instance.arguments() {
            Some(array) => array[1..array.len() - 1].replace('"', "'"),
            None => instance.text().split_whitespace().join(" "),
        })
    }
}
