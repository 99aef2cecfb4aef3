//! Families of inputs that the shape does not draw.

use super::mistakes::{Flaw::ElevenTilts, tilts};
use super::solve::MOST_TILTS;
use crate::generators::*;
use crate::models::Trace;

pub const EXTRAS: Extras = Extras {
    families: &[("scattered", scattered), ("ten-tilts", ten_tilts), ("eleven-tilts", eleven_tilts)],
    ..Extras::NONE
};

fn board(size: usize, least: usize, rng: &mut Rng) -> Grid {
    let size = size.max(4);
    let (rows, columns) = sides(size, least.clamp(if size == 4 { 4 } else { 3 }, size), rng);
    let inside =
        Grid::filled((rows - 2, columns - 2), b'.').scattered(b'#', 35, rng).dropped(b"RBO", rng);
    let mut board = Grid::filled((rows, columns), b'#');
    for (row, cells) in inside.cells.chunks(inside.columns).enumerate() {
        board.cells[(row + 1) * columns + 1..][..cells.len()].copy_from_slice(cells);
    }
    board
}

fn scattered(size: usize, rng: &mut Rng) -> String {
    board(size, 3, rng).text()
}

/// Random boards seldom come near the limit, so walls are moved until this one needs so many tilts.
fn needing(wanted: usize, size: usize, rng: &mut Rng) -> String {
    let start = board(size, 5, rng);
    let is_rim = |at: usize| start.around(at, FOUR).count() < 4;
    let score = |board: &Grid| {
        let is_closed = !board.all(b'.').any(is_rim);
        is_closed.then(|| {
            tilts(board, ElevenTilts(true), &mut Trace::off())
                .filter(|&it| it <= wanted)
                .unwrap_or(0)
        })
    };
    start.clone().climbed(b".#", wanted, score, rng).text()
}

fn ten_tilts(size: usize, rng: &mut Rng) -> String {
    needing(MOST_TILTS, size, rng)
}

fn eleven_tilts(size: usize, rng: &mut Rng) -> String {
    needing(MOST_TILTS + 1, size, rng)
}
