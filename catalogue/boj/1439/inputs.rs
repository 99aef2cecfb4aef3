//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("alternating", alternating)], ..Extras::NONE };

fn alternating(size: usize, rng: &mut Rng) -> String {
    "01".chars().cycle().skip(rng.below(2)).take(size).collect()
}
