//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("nearly-balanced", nearly_balanced)], ..Extras::NONE };

/// Balanced strings, of which some have two brackets swapped or one replaced.
fn nearly_balanced(size: usize, rng: &mut Rng) -> String {
    let string = |_| {
        let mut brackets = Vec::new();
        for _ in 0..rng.within(1..=(size + 2).min(25)) {
            let at = rng.below(brackets.len() + 1);
            brackets.splice(at..at, ['(', ')']);
        }
        let (i, j) = (rng.below(brackets.len()), rng.below(brackets.len()));
        match rng.below(3) {
            0 => brackets.swap(i, j),
            1 => brackets[i] = brackets[j],
            _ => {}
        }
        String::from_iter(brackets)
    };
    format!("{size}\n{}", lines((0..size).map(string)))
}
