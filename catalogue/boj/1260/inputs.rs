//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("few-edges", few_edges), ("many-edges", many_edges)], ..Extras::NONE };

fn write(size: usize, count: usize, rng: &mut Rng) -> String {
    let edges = lines((0..count).map(|_| drawn(2, 1..=size as i64, rng)));
    format!("{size} {count} {}\n{edges}", rng.within(1..=size))
}

fn few_edges(size: usize, rng: &mut Rng) -> String {
    write(size, rng.within(size..=2 * size), rng)
}

fn many_edges(size: usize, rng: &mut Rng) -> String {
    write(size, size * size.min(10), rng)
}
