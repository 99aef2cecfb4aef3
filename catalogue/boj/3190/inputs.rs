//! Families of inputs that the shape does not draw. A snake that turns at random soon hits a wall.

use std::ops::RangeInclusive;

use crate::generators::*;
use crate::solving::{RIGHT, ray};

pub const EXTRAS: Extras = Extras {
    families: &[("roaming", roaming), ("coiling", coiling), ("laps", laps)],
    ..Extras::NONE
};

/// The snake turns before each wall, and the apples lie on its way.
fn steered(
    size: usize,
    turns: usize,
    runs: RangeInclusive<usize>,
    apples: usize,
    rng: &mut Rng,
) -> String {
    let (mut path, mut facing, mut orders) = (vec![[0, 0]], RIGHT, Vec::new());
    for _ in 0..turns {
        path.extend(ray([size; 2], path[path.len() - 1], facing).take(rng.within(runs.clone())));
        let time = path.len() - 1;
        let ways = shuffled([('L', (-facing.1, facing.0)), ('D', (facing.1, -facing.0))], rng);
        let is_blocked = ray([size; 2], path[time], ways[0].1).next().is_none();
        let (letter, way) = ways[usize::from(is_blocked)];
        orders.push(format!("{time} {letter}"));
        facing = way;
    }
    let passed = path.into_iter().unique().skip(1).map(|[r, c]| [r + 1, c + 1]);
    let apples = Vec::from_iter(shuffled(passed, rng).into_iter().take(apples));
    format!("{size}\n{}\n{}\n{turns}\n{}", apples.len(), lines(apples), lines(orders))
}

fn roaming(size: usize, rng: &mut Rng) -> String {
    steered(
        size,
        rng.within(1..=100.min(4 * size)),
        1..=size,
        rng.within(0..=100.min(2 * size)),
        rng,
    )
}

/// In tight turns, the head meets the tail or just misses it.
fn coiling(size: usize, rng: &mut Rng) -> String {
    steered(size, rng.within(4..=30), 1..=rng.within(1..=3), rng.within(2..=8), rng)
}

fn laps(size: usize, rng: &mut Rng) -> String {
    let turns = if size > 20 { 100 } else { rng.within(4..=16) };
    steered(size, turns, size..=size, rng.within(0..=100.min(4 * size)), rng)
}
