//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("few-routers", few_routers)], ..Extras::NONE };

/// With few routers among many houses, the gap is seldom that of two neighbours.
fn few_routers(size: usize, rng: &mut Rng) -> String {
    let (widest, mut at) = (rng.pick(&[2, 6, 1_000_000_000 / size]), 0);
    let house = |_| {
        at += rng.within(1..=widest);
        at
    };
    let houses = (0..size).map(house).collect_vec();
    format!("{size} {}\n{}", rng.within(2..=size.isqrt() + 1), lines(shuffled(houses, rng)))
}
