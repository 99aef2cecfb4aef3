//! Families of inputs that the shape does not draw.

use super::solve::solve;
use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("inwards", inwards), ("long-hunt", long_hunt)], ..Extras::NONE };

/// The richest of so many seas. Five of the eight first directions would end the hunt at once.
fn richest(seas: usize, rng: &mut Rng) -> String {
    let sea = |_| {
        let numbers = shuffled(1..=16, rng).into_iter().enumerate();
        Vec::from_iter(numbers.map(|(i, a)| [a, rng.within(if i == 0 { 5..=7 } else { 1..=8 })]))
    };
    let fish = (0..seas).map(sea).max_by_key(|fish| solve(fish.clone())).expect("there is a sea");
    lines(fish.chunks(4).map(<[_]>::concat))
}

fn inwards(_: usize, rng: &mut Rng) -> String {
    richest(1, rng)
}

fn long_hunt(_: usize, rng: &mut Rng) -> String {
    richest(20, rng)
}
