//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("tight", tight), ("tall", tall)], ..Extras::NONE };

/// M is what some blade cuts, or next to that.
fn tight(size: usize, rng: &mut Rng) -> String {
    let most = rng.pick(&[5, 30, 10_000]);
    let (trees, blade) = (drawn(size, 0..=most, rng), rng.between(0..=most - 1));
    let wood: i64 = trees.iter().map(|tree| (tree - blade).max(0)).sum();
    format!("{size} {}\n{}", (wood + rng.between(-1..=1)).clamp(1, 2_000_000_000), line(trees))
}

/// The wood above a low blade does not fit 32 bits.
fn tall(size: usize, rng: &mut Rng) -> String {
    let trees = drawn(size, 0..=1_000_000_000, rng);
    let most = trees.iter().sum::<i64>().clamp(1, 2_000_000_000);
    format!("{size} {}\n{}", rng.between(1..=most), line(trees))
}
