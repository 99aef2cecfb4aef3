//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("close", close)], ..Extras::NONE };

/// The numbers lie close together and x is the sum of two, or twice one, so there are many pairs.
fn close(size: usize, rng: &mut Rng) -> String {
    let span = rng.within(size..=2 * size);
    let least = rng.pick(&[1, 1, 1_000_001 - span]);
    let numbers = shuffled(least..least + span, rng)[..size].to_vec();
    let sum = rng.pick(&numbers) + rng.pick(&numbers);
    format!("{size}\n{}\n{sum}", line(numbers))
}
