//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("every-pair", every_pair)], ..Extras::NONE };

/// Floating point goes wrong on only a few of the 435 pairs, so each is tried.
fn every_pair(size: usize, rng: &mut Rng) -> String {
    let pairs = shuffled((1..=29_usize).combinations_with_replacement(2), rng);
    format!("{size}\n{}", lines(pairs.into_iter().cycle().take(size)))
}
