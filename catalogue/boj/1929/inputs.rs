//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("up-to", up_to)], ..Extras::NONE };

fn up_to(size: usize, rng: &mut Rng) -> String {
    format!("{} {size}", if rng.percent(30) { 1 } else { rng.within(1..=size) })
}
