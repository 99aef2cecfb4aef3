//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("every-value", every_value)], ..Extras::NONE };

fn every_value(size: usize, _: &mut Rng) -> String {
    format!("{size}\n{}", line((1..=size).rev()))
}
