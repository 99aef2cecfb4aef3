//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("scattered", scattered), ("open", open)], ..Extras::NONE };

fn scattered(size: usize, rng: &mut Rng) -> String {
    let maze =
        Grid::filled(sides(size, 5, rng), b'O').scattered(b'X', 45, rng).dropped(b"SLE", rng);
    json!({ "maps": maze.words() }).to_string()
}

fn open(size: usize, _: &mut Rng) -> String {
    let maze = Grid::filled((size, size), b'O');
    json!({ "maps": maze.with([0], b'S').with([1], b'E').with([maze.last()], b'L').words() })
        .to_string()
}
