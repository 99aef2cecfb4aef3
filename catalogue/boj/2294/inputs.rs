//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("small-coins", small_coins), ("odd-amount", odd_amount)],
    ..Extras::NONE
};

fn small_coins(size: usize, rng: &mut Rng) -> String {
    let largest = rng.pick(&[2, 5, 20]) * size + 5;
    let amount = rng.within(1..=4 * largest);
    format!("{size} {amount}\n{}", lines(drawn(size, 1..=largest as i64, rng)))
}

/// Even coins never make the amount, so a search cannot stop early.
fn odd_amount(size: usize, rng: &mut Rng) -> String {
    let coins = shuffled((1..=size).map(|half| 2 * half), rng);
    format!("{size} {}\n{}", 100 * size - 1, lines(coins))
}
