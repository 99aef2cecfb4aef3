//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("shallow", shallow), ("longest", longest)], ..Extras::NONE };

fn write(size: usize, moves: usize, deepest: i64, rng: &mut Rng) -> String {
    let water = lines(drawn_grid((size, size), 0..=deepest, rng));
    let orders = lines((0..moves).map(|_| [rng.between(1..=8), rng.between(1..=50)]));
    format!("{size} {moves}\n{water}\n{orders}")
}

/// Baskets run dry, and the clouds may die out.
fn shallow(size: usize, rng: &mut Rng) -> String {
    write(size, rng.within(1..=10), rng.between(1..=6), rng)
}

/// With clouds over half the grid, a search of their list for each cell is too slow.
fn longest(size: usize, rng: &mut Rng) -> String {
    write(size, 2 * size, 100, rng)
}
