//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("scattered", scattered), ("last-wall", last_wall), ("winding", winding)],
    ..Extras::NONE
};

fn scattered(size: usize, rng: &mut Rng) -> String {
    Grid::filled(sides(size, 1, rng), b'0').scattered(b'1', 45, rng).with_corners(b'0').text()
}

/// The goal is walled in, so the break must be kept for the end. All the map is searched twice.
fn last_wall(size: usize, rng: &mut Rng) -> String {
    let map = Grid::filled((size, size), b'0').scattered(b'1', 25, rng);
    map.with(map.around(map.last(), FOUR), b'1').with_corners(b'0').text()
}

fn winding(size: usize, _: &mut Rng) -> String {
    Grid::filled((size, size), b'0').winding(b'1').text()
}
