//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("near", near), ("one-number", one_number)], ..Extras::NONE };

/// Each question is one of the cards, or next to one.
fn near(size: usize, rng: &mut Rng) -> String {
    let numbers = drawn(size / 2 + 1, -9_999_999..=9_999_999, rng);
    let cards = line((0..size).map(|_| rng.pick(&numbers)));
    let asked = line((0..size).map(|_| rng.pick(&numbers) + rng.pick(&[-1, 0, 0, 1])));
    format!("{size}\n{cards}\n{size}\n{asked}")
}

/// Slow for a program that finds one card and counts outwards from it.
fn one_number(size: usize, rng: &mut Rng) -> String {
    let numbers = line(vec![rng.between(-9..=9); size]);
    format!("{size}\n{numbers}\n{size}\n{numbers}")
}
