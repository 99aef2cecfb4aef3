//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("mixed", mixed), ("shortcuts", shortcuts)], ..Extras::NONE };

fn mixed(size: usize, rng: &mut Rng) -> String {
    line(drawn(10, 1..=5.min(size as i64 + 2), rng))
}

/// Fives lead to the blue squares, so pieces meet where the routes join.
fn shortcuts(_: usize, rng: &mut Rng) -> String {
    line((0..10).map(|_| rng.between(1..=7).min(5)))
}
