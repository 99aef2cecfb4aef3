//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("random", random), ("star", star)], ..Extras::NONE };

fn write(size: usize, mut ability: impl FnMut(usize, usize) -> usize) -> String {
    let players = size / 2 * 2;
    let row = |i| Vec::from_iter((0..players).map(|j| if i == j { 0 } else { ability(i, j) }));
    format!("{players}\n{}", lines((0..players).map(row)))
}

fn random(size: usize, rng: &mut Rng) -> String {
    let most = rng.pick(&[5, 100, 100]);
    write(size, |_, _| rng.within(1..=most))
}

/// Many random players can all but always be split evenly. With one far above the rest they cannot.
fn star(size: usize, rng: &mut Rng) -> String {
    let (star, most) = (rng.below(size / 2 * 2), rng.pick(&[3, 10, 20]));
    write(size, |i, j| rng.within(if i == star || j == star { 80..=100 } else { 1..=most }))
}
