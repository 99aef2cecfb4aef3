//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("peak", peak)], ..Extras::NONE };

/// Up and then down, which is slow for a quicksort whose pivot is the middle item.
fn peak(size: usize, _: &mut Rng) -> String {
    let (up, down) = ((0..size).step_by(2), (1..size).step_by(2).rev());
    format!("{size}\n{}", lines(up.chain(down)))
}
