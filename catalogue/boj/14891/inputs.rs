//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("mixed", mixed), ("gripping", gripping)], ..Extras::NONE };

fn write(poles: [&str; 4], size: usize, rng: &mut Rng) -> String {
    let gears = lines(poles.map(|poles| word(8, poles, rng)));
    format!(
        "{gears}\n{size}\n{}",
        lines((0..size).map(|_| [rng.between(1..=4), rng.pick(&[1, -1])]))
    )
}

fn mixed(size: usize, rng: &mut Rng) -> String {
    write(["01"; 4], size, rng)
}

/// Neighbours mostly differ, so a turn often passes through all four.
fn gripping(size: usize, rng: &mut Rng) -> String {
    write(["0001", "0111", "0001", "0111"], size, rng)
}
