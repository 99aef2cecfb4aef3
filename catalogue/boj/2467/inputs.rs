//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("mirrored", mirrored)], ..Extras::NONE };

/// No two values cancel out, so a search cannot stop early, and the best pair may lie anywhere.
fn mirrored(size: usize, rng: &mut Rng) -> String {
    let (widest, mut distance) = (rng.pick(&[5, 50, 1_000_000_000 / size as i64]), 0);
    let value = |_| {
        distance += rng.between(1..=widest);
        distance * rng.pick(&[-1, 1])
    };
    format!("{size}\n{}", line((0..size).map(value).sorted()))
}
