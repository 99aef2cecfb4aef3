//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("scattered", scattered), ("open", open)], ..Extras::NONE };

fn scattered(size: usize, rng: &mut Rng) -> String {
    let board = Grid::filled((size, size), b'0').scattered(b'1', 30, rng);
    json!({ "board": board.with_corners(b'0').with([1], b'0').numbers() }).to_string()
}

fn open(size: usize, _: &mut Rng) -> String {
    json!({ "board": Grid::filled((size, size), b'0').numbers() }).to_string()
}
