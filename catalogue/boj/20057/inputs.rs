//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("dunes", dunes)], ..Extras::NONE };

/// Piles of 100 and more, so that even the smallest share is not rounded to nothing.
fn dunes(size: usize, rng: &mut Rng) -> String {
    let side = (size - 1) | 1;
    let mut sand = drawn_grid((side, side), 100..=1000, rng);
    sand[side / 2][side / 2] = 0;
    format!("{side}\n{}", lines(sand))
}
