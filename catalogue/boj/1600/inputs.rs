//! Families of inputs that the shape does not draw.

use super::solve::JUMPS;
use crate::generators::*;

pub const EXTRAS: Extras = Extras {
    families: &[("few-jumps", few_jumps), ("narrow", narrow), ("walled-goal", walled_goal)],
    ..Extras::NONE
};

fn write(jumps: usize, board: &Grid) -> String {
    format!("{jumps}\n{} {}\n{}", board.columns, board.rows, board.with_corners(b'0').spaced())
}

fn few_jumps(size: usize, rng: &mut Rng) -> String {
    write(rng.within(0..=3), &Grid::filled(sides(size, 1, rng), b'0').scattered(b'1', 55, rng))
}

/// Obstacles all but block the way, so a jump must be saved for them.
fn narrow(size: usize, rng: &mut Rng) -> String {
    let board = Grid::filled((size, size.min(rng.within(2..=3))), b'0').scattered(b'1', 45, rng);
    write(rng.within(1..=4), &if rng.percent(50) { board.with_sides_swapped() } else { board })
}

/// No move ends on the goal, so every situation is visited.
fn walled_goal(size: usize, _: &mut Rng) -> String {
    let board = Grid::filled((size, size), b'0');
    write(30, &board.with(board.around(board.last(), FOUR.into_iter().chain(JUMPS)), b'1'))
}
