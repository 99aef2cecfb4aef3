//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("small", small), ("random", random), ("negative", negative)],
    ..Extras::NONE
};

fn write(size: usize, largest: i64, kinds: &[usize], rng: &mut Rng) -> String {
    let mut operators = [0_usize; 4];
    (1..size).for_each(|_| operators[rng.pick(kinds)] += 1);
    format!("{size}\n{}\n{}", line(drawn(size, 1..=largest, rng)), line(operators))
}

fn small(size: usize, rng: &mut Rng) -> String {
    write(size, 9, &[0, 1, 2, 3], rng)
}

fn random(size: usize, rng: &mut Rng) -> String {
    write(size, 100, &[0, 1, 2, 3], rng)
}

/// Negative values are divided, and even the greatest result may be below zero.
fn negative(size: usize, rng: &mut Rng) -> String {
    write(size, rng.pick(&[9, 100]), &[1, 1, 1, 2, 3], rng)
}
