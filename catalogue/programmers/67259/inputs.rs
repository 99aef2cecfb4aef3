//! Families of inputs that the shape does not draw.

use super::mistakes::Flaw::{OneCostPerCell, Right};
use super::mistakes::track;
use super::solve::TURN;
use crate::generators::*;
use crate::models::{Order, Trace};

pub const EXTRAS: Extras = Extras {
    families: &[("scattered", scattered), ("dear-arrival", dear_arrival), ("open", open)],
    ..Extras::NONE
};

fn write(board: &Grid) -> String {
    json!({ "board": board.numbers() }).to_string()
}

fn board(size: usize, rng: &mut Rng) -> Grid {
    Grid::filled((size, size), b'0').scattered(b'1', 40, rng).with_corners(b'0')
}

fn scattered(size: usize, rng: &mut Rng) -> String {
    write(&board(size, rng))
}

/// Random boards seldom need a dearer arrival, so walls are moved until this one does. More turns make it
/// likelier, and lead the way there.
fn dear_arrival(size: usize, rng: &mut Rng) -> String {
    let cost = |board: &Grid, flaw| {
        track(board, flaw, &mut Trace::off()).cost().filter(|_| board[0] == b'0')
    };
    let score = |board: &Grid| {
        let (right, greedy) =
            (cost(board, Right)?, cost(board, OneCostPerCell(Order::default(), false, None))?);
        Some(if greedy > right { usize::MAX } else { right.min(size * TURN) })
    };
    write(&board(size, rng).climbed(b"01", usize::MAX, score, rng))
}

fn open(size: usize, _: &mut Rng) -> String {
    write(&Grid::filled((size, size), b'0'))
}
