//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("patches", patches), ("longest", longest)], ..Extras::NONE };

/// Few numbers make large regions, and those that a die has make it turn both ways.
fn patches(size: usize, rng: &mut Rng) -> String {
    let ((rows, columns), least) = (sides(size, 2, rng), rng.between(1..=4));
    let map = drawn_grid((rows, columns), least..=least + rng.between(1..=3), rng);
    format!("{rows} {columns} {}\n{}", rng.within(1..=40), lines(map))
}

fn longest(size: usize, rng: &mut Rng) -> String {
    let map = drawn_grid((size, size), 1..=rng.pick(&[6, 9]), rng);
    format!("{size} {size} {}\n{}", 50 * size, lines(map))
}
