//! Four cells are a tetromino if three pairs of them touch, which gives all 19 without a table.

use crate::solving::*;

bind!(solve(paper));

fn solve(paper: Vec<Vec<u32>>) -> u32 {
    let mut best = 0;
    for piece in tetrominoes() {
        for [top, left] in cells(size_of_grid(&paper)) {
            let covered = piece.iter().map(|[r, c]| paper.get(top + r)?.get(left + c));
            best = best.max(covered.sum::<Option<u32>>().unwrap_or(0));
        }
    }
    best
}

/// Each lies against the first row and the first column.
pub fn tetrominoes() -> impl Iterator<Item = [Cell; 4]> {
    Vec::from_iter(cells([4, 4])).into_iter().array_combinations().filter(|piece: &[Cell; 4]| {
        let pairs = piece.iter().array_combinations();
        let touching = pairs.filter(|[a, b]| a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]) == 1);
        piece[0][0] == 0 && piece.iter().any(|cell| cell[1] == 0) && touching.count() >= 3
    })
}
