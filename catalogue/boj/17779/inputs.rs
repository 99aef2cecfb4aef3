//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("mixed", mixed), ("town", town), ("ring", ring)], ..Extras::NONE };

fn write(size: usize, is_busy: impl Fn(usize, usize) -> bool, rng: &mut Rng) -> String {
    let mut people = |r, c| rng.between(if is_busy(r, c) { 1..=100 } else { 1..=2 });
    format!("{size}\n{}", lines((0..size).map(|r| Vec::from_iter((0..size).map(|c| people(r, c))))))
}

fn mixed(size: usize, rng: &mut Rng) -> String {
    write(size, |_, _| true, rng)
}

/// Most people live in one corner, so the best fifth district is small and touches an edge.
fn town(size: usize, rng: &mut Rng) -> String {
    let [row, column, reach] = [[0, size - 1], [0, size - 1], [2, 3]].map(|both| rng.pick(&both));
    write(size, |r, c| r.abs_diff(row).max(c.abs_diff(column)) <= reach, rng)
}

/// Most people live at the edge, so the best fifth district is large.
fn ring(size: usize, rng: &mut Rng) -> String {
    write(size, |r, c| r.min(c) == 0 || r.max(c) == size - 1, rng)
}
