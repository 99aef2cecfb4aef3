//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("tight", tight), ("light", light)], ..Extras::NONE };

fn write(size: usize, capacity: usize, heaviest: usize, rng: &mut Rng) -> String {
    let dearest = rng.pick(&[10, 1000]);
    let items = (0..size).map(|_| [rng.within(1..=heaviest), rng.within(0..=dearest)]);
    format!("{size} {capacity}\n{}", lines(items))
}

/// Some of the items fit, and often exactly.
fn tight(size: usize, rng: &mut Rng) -> String {
    let heaviest = rng.pick(&[4, 10, 100]);
    write(size, rng.within(1..=size * heaviest / 2), heaviest, rng)
}

/// About half of the items fit the largest bag, which leaves the most choices.
fn light(size: usize, rng: &mut Rng) -> String {
    write(size, size * 1000, 4000, rng)
}
