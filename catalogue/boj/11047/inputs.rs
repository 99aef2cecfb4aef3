//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("multiples", multiples)], ..Extras::NONE };

/// The amount is a coin's worth, or any up to a few times the largest, or any at all.
fn multiples(size: usize, rng: &mut Rng) -> String {
    let (mut coins, mut largest) = (vec![1], 1);
    for left in (1..size).rev() {
        largest *= rng.within(2..=(1_000_000 / (largest << (left - 1))).min(10));
        coins.push(largest);
    }
    let amounts = [rng.pick(&coins), rng.within(1..=3 * largest), rng.within(1..=100_000_000)];
    format!("{size} {}\n{}", rng.pick(&amounts), lines(coins))
}
