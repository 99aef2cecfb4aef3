//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("scattered", scattered), ("open", open), ("winding", winding)],
    ..Extras::NONE
};

fn write(map: &Grid) -> String {
    json!({ "maps": map.with_corners(b'1').numbers() }).to_string()
}

fn scattered(size: usize, rng: &mut Rng) -> String {
    write(&Grid::filled(sides(size.max(2), 1, rng), b'1').scattered(b'0', 40, rng))
}

fn open(size: usize, _: &mut Rng) -> String {
    write(&Grid::filled((size.max(2), size), b'1'))
}

fn winding(size: usize, _: &mut Rng) -> String {
    write(&Grid::filled((size.max(2), size), b'1').winding(b'0'))
}
