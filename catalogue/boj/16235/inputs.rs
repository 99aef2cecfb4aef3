//! Families of inputs that the shape does not draw.

use std::ops::RangeInclusive;

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("poor", poor), ("mixed", mixed), ("lush", lush)], ..Extras::NONE };

/// A tree above five starves in the first spring, so most are younger.
fn write(
    size: usize,
    years: usize,
    supply: RangeInclusive<i64>,
    trees: usize,
    rng: &mut Rng,
) -> String {
    let (supply, oldest) = (lines(drawn_grid((size, size), supply, rng)), rng.pick(&[5, 6, 10]));
    let planted =
        places((size, size), trees, rng).into_iter().map(|[x, y]| [x, y, rng.within(1..=oldest)]);
    format!("{size} {trees} {years}\n{supply}\n{}", lines(planted))
}

/// Trees starve every year, and the dead decide who eats next.
fn poor(size: usize, rng: &mut Rng) -> String {
    write(size, rng.within(1..=20), 1..=rng.between(3..=12), rng.within(1..=size * size), rng)
}

fn mixed(size: usize, rng: &mut Rng) -> String {
    write(size, rng.within(1..=60), 1..=100, rng.within(1..=size * size), rng)
}

fn lush(size: usize, rng: &mut Rng) -> String {
    write(size, size.pow(3), 100..=100, size * size, rng)
}
