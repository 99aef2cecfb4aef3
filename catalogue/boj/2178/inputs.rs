//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("scattered", scattered), ("open", open), ("winding", winding)],
    ..Extras::NONE
};

fn scattered(size: usize, rng: &mut Rng) -> String {
    Grid::filled(sides(size, 2, rng), b'1').scattered(b'0', 35, rng).with_corners(b'1').text()
}

fn open(size: usize, _: &mut Rng) -> String {
    Grid::filled((size, size), b'1').text()
}

fn winding(size: usize, _: &mut Rng) -> String {
    Grid::filled((size, size), b'1').winding(b'0').text()
}
