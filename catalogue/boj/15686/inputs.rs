//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("random", random), ("few-kept", few_kept), ("busy", busy), ("far", far)],
    ..Extras::NONE
};

fn write(size: usize, houses: usize, shops: usize, kept: usize, rng: &mut Rng) -> String {
    let shops = shops.min(size * size / 2);
    let buildings = "2".repeat(shops) + &"1".repeat(houses);
    let city = Grid::filled((size, size), b'0').dropped(buildings.as_bytes(), rng);
    format!("{size} {}\n{}", kept.min(shops), city.spaced())
}

fn random(size: usize, rng: &mut Rng) -> String {
    let shops = rng.within(1..=13);
    write(size, rng.within(1..=2 * size), shops, rng.within(1..=shops), rng)
}

/// The best single shop need not be one of the best two.
fn few_kept(size: usize, rng: &mut Rng) -> String {
    write(size, 2 * size, rng.within(3..=13), rng.within(1..=3), rng)
}

fn busy(size: usize, rng: &mut Rng) -> String {
    write(size, 2 * size, 13, rng.within(6..=7), rng)
}

/// The largest answers, which pass a too small "infinity".
fn far(size: usize, _: &mut Rng) -> String {
    let city = Grid::filled((size, size), b'0');
    let houses = (0..size * size).sorted_by_key(|at| at / size + at % size).take(2 * size);
    format!("{size} 1\n{}", city.with(houses, b'1').with([city.last()], b'2').spaced())
}
