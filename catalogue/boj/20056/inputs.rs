//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("heavy", heavy), ("light", light), ("longest", longest)],
    ..Extras::NONE
};

fn write(size: usize, count: usize, moves: usize, heaviest: usize, rng: &mut Rng) -> String {
    let (cells, fastest) = (places((size, size), count, rng), rng.pick(&[3, 2 * size, 1000]));
    let ball = |[r, c]: [usize; 2]| {
        [r, c, rng.within(1..=heaviest), rng.within(1..=fastest), rng.below(8)]
    };
    format!("{size} {count} {moves}\n{}", lines(cells.into_iter().map(ball)))
}

/// The pieces of a merge meet again, so their speeds and directions show in the mass.
fn heavy(size: usize, rng: &mut Rng) -> String {
    write(size, rng.within(size..=size * size), rng.within(2..=10), 1000, rng)
}

/// Some merges leave nothing.
fn light(size: usize, rng: &mut Rng) -> String {
    write(size, rng.within(size..=size * size), rng.within(1..=5), 10, rng)
}

fn longest(size: usize, rng: &mut Rng) -> String {
    write(size, size * size, 20 * size, 1000, rng)
}
