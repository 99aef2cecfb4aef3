//! Families of inputs that the shape does not draw.

use crate::generators::*;
use crate::solving::transposed;

pub const EXTRAS: Extras = Extras {
    families: &[("rows", rows), ("columns", columns), ("terraces", terraces)],
    ..Extras::NONE
};

/// Its stretches are just long enough for one ramp or for two, or one cell too short.
fn road(size: usize, ramp: usize, rng: &mut Rng) -> Vec<i64> {
    let (mut road, mut height) = (Vec::new(), rng.between(1..=10));
    while road.len() < size {
        let length =
            rng.pick(&[1, ramp - 1, ramp, ramp, 2 * ramp - 1, 2 * ramp, 2 * ramp, size / 2]);
        road.resize(size.min(road.len() + length), height);
        height = (height + rng.pick(&[-1, 1]) * if rng.percent(5) { 2 } else { 1 }).clamp(1, 10);
    }
    road
}

fn write(size: usize, rng: &mut Rng, map: impl Fn(Vec<Vec<i64>>) -> Vec<Vec<i64>>) -> String {
    let ramp = rng.within(1..=size / 3 + 1);
    format!("{size} {ramp}\n{}", lines(map((0..size).map(|_| road(size, ramp, rng)).collect())))
}

fn rows(size: usize, rng: &mut Rng) -> String {
    write(size, rng, |roads| roads)
}

fn columns(size: usize, rng: &mut Rng) -> String {
    write(size, rng, |roads| transposed(&roads))
}

/// Ramps along rows and along columns fall on the same cells.
fn terraces(size: usize, rng: &mut Rng) -> String {
    write(size, rng, |roads| {
        let row = |down: &i64| {
            roads[1].iter().map(|across| (down + across - roads[0][0]).clamp(1, 10)).collect()
        };
        roads[0].iter().map(row).collect()
    })
}
