//! Families of inputs that the shape does not draw.

use crate::generators::*;

pub const EXTRAS: Extras = Extras { families: &[("even-runs", even_runs)], ..Extras::NONE };

fn even_runs(size: usize, rng: &mut Rng) -> String {
    let (mut board, share) = (String::new(), rng.pick(&[40, 70, 95]));
    while board.len() < size {
        board += if board.len() + 2 <= size && rng.percent(share) { "XX" } else { "." };
    }
    board
}
