//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("random", random), ("one-kind", one_kind), ("crowded", crowded)],
    ..Extras::NONE
};

fn write(size: usize, cameras: &str, rng: &mut Rng) -> String {
    let office = Grid::filled(sides(size, 1, rng), b'0').scattered(b'6', 30, rng);
    let office = office.dropped(cameras.as_bytes(), rng);
    format!("{} {}\n{}", office.rows, office.columns, office.spaced())
}

fn random(size: usize, rng: &mut Rng) -> String {
    write(size, &word(rng.within(0..=size.min(5)), "12345", rng), rng)
}

fn one_kind(size: usize, rng: &mut Rng) -> String {
    write(size, &word(1, "12345", rng).repeat(rng.within(1..=3)), rng)
}

/// Cameras look through each other, and their views overlap.
fn crowded(size: usize, rng: &mut Rng) -> String {
    write(size, &word(size, "1122345", rng), rng)
}
