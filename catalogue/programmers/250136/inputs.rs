//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("rings", rings), ("full", full)], ..Extras::NONE };

/// Pools round other pools, so that a pipe leaves one and enters it again.
fn rings(size: usize, rng: &mut Rng) -> String {
    let land = Grid::filled(sides(size, size.min(5), rng), b'0');
    let is_oil = |&at: &usize| {
        let (row, column) = land.place(at);
        row.min(column).min(land.rows - 1 - row).is_multiple_of(2) && rng.percent(95)
    };
    json!({ "land": land.with((0..=land.last()).filter(is_oil), b'1').numbers() }).to_string()
}

fn full(size: usize, _: &mut Rng) -> String {
    json!({ "land": Grid::filled((size, size), b'1').numbers() }).to_string()
}
