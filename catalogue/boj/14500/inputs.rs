//! Families of inputs that the shape does not draw.

use super::solve::tetrominoes;
use crate::generators::*;

pub const EXTRAS: Extras =
    Extras { families: &[("mixed", mixed), ("planted", planted)], ..Extras::NONE };

fn mixed(size: usize, rng: &mut Rng) -> String {
    let (rows, columns) = sides(size, 4, rng);
    format!("{rows} {columns}\n{}", lines(drawn_grid((rows, columns), 1..=1000, rng)))
}

/// One of the 19 pieces is the only best one, and it often lies against an edge.
fn planted(size: usize, rng: &mut Rng) -> String {
    let (rows, columns) = sides(size, 4, rng);
    let mut paper = drawn_grid((rows, columns), 1..=9, rng);
    let piece = rng.pick(&Vec::from_iter(tetrominoes()));
    let [top, left] = [(0, rows), (1, columns)].map(|(axis, length)| {
        let last = length - 1 - piece.iter().map(|cell| cell[axis]).fold(0, usize::max);
        let anywhere = rng.within(0..=last);
        rng.pick(&[0, anywhere, last])
    });
    for [r, c] in piece {
        paper[top + r][left + c] = rng.between(10..=20);
    }
    format!("{rows} {columns}\n{}", lines(paper))
}
