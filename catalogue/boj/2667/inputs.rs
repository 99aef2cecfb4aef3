//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("chessboard", chessboard)], ..Extras::NONE };

/// The most estates that a map can have.
fn chessboard(size: usize, _: &mut Rng) -> String {
    let houses = (0..size * size).filter(|at| (at / size + at % size).is_multiple_of(2));
    format!("{size}\n{}", Grid::filled((size, size), b'0').with(houses, b'1').words().join("\n"))
}
