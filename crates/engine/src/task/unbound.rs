//! Shrinking that only a validator bounds.
//!
//! An inferred shape keeps whatever the samples happen to share, such as a least size. Its edits know
//! of graphs and orders, so they come first. Then come those of the bare layout, which know no rule.

use std::sync::Arc;

use banrye_core::{Edit, Input, Literal, Problem, Rng, Shrinker, Value};
use banrye_shape::Shape;

/// The layout's edits of an input are made all at once, boldest first, up to this many bytes.
const MOST_BYTES: usize = 1 << 20;
/// But at least this many are made.
const LEAST_EDITS: usize = 16;

struct Unbound {
    inferred: Problem,
    layout: Shape,
}

/// The problem, with the edits of this layout after its own.
pub(super) fn problem(inferred: Problem, layout: Shape) -> Problem {
    Problem { shrinker: Arc::new(Unbound { inferred: inferred.clone(), layout }), ..inferred }
}

impl Unbound {
    /// The edits of the layout. What they give is left to the validator to judge.
    fn bare_edits<'a>(&'a self, input: &Input) -> Vec<Edit<'a>> {
        let Ok(bare) = self.layout.read(input.text()) else { return Vec::new() };
        let count = LEAST_EDITS.max(MOST_BYTES / input.text().len().max(1));
        let texts = bare.shrinks().take(count).filter_map(|shrink| Some(shrink()?.text()));
        let read = |text: String| {
            Box::new(move || Some(self.inferred.space.parse(&text).ok()?.input.judged(Vec::new())))
                as Edit
        };
        texts.map(read).collect()
    }
}

impl Shrinker for Unbound {
    fn edits<'a>(&'a self, input: &'a Input) -> Box<dyn Iterator<Item = Edit<'a>> + 'a> {
        let bare = std::iter::once_with(|| self.bare_edits(input)).flatten();
        Box::new(self.inferred.shrinker.edits(input).chain(bare))
    }

    fn nudged(&self, input: &Input, rng: &mut Rng) -> Option<Input> {
        self.inferred.shrinker.nudged(input, rng)
    }

    fn holding(&self, input: &Input, literal: &Literal, rng: &mut Rng) -> Vec<Input> {
        self.inferred.shrinker.holding(input, literal, rng)
    }

    fn parts(&self, input: &Input) -> Vec<Input> {
        self.inferred.shrinker.parts(input)
    }

    fn enumerate(&self, size: usize) -> Box<dyn Iterator<Item = Input> + '_> {
        self.inferred.shrinker.enumerate(size)
    }
}
