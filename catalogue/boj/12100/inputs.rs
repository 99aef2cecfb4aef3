//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("close-values", close_values), ("doubling", doubling)], ..Extras::NONE };

/// Blocks of a few sizes merge in most moves, so the order of the merges matters.
fn close_values(size: usize, rng: &mut Rng) -> String {
    let (kinds, empty) = (rng.within(1..=4), rng.pick(&[0, 20, 50, 80]));
    let least = rng.within(1..=11 - kinds);
    let mut block = |_| if rng.percent(empty) { 0 } else { 1 << (least + rng.below(kinds)) };
    format!(
        "{size}\n{}",
        lines((0..size).map(|_| Vec::<u32>::from_iter((0..size).map(&mut block))))
    )
}

/// Of 2, 2, 4, 8, … only one pair merges in a move, so each of the five moves counts.
fn doubling(size: usize, rng: &mut Rng) -> String {
    let mut board = vec![vec![0_u32; size]; size];
    let (blocks, width) = (rng.within(4..=8), rng.within(size.min(2)..=size));
    for (i, at) in (rng.below(size)..size * width).take(blocks).enumerate() {
        let (row, column) = (at / width, at % width);
        board[row][if row % 2 == 0 { column } else { width - 1 - column }] = 1 << i.max(1);
    }
    for _ in 0..rng.below(4) {
        board = crate::solving::turned(&board);
    }
    format!("{size}\n{}", lines(board))
}
