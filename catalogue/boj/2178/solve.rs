//! A queue meets the cells in order of distance, so the first arrival is the best.

use crate::solving::*;

bind!(solve(N, M, maze));

fn solve(rows: usize, columns: usize, maze: Vec<Vec<u8>>) -> usize {
    let steps = distances([rows, columns], &[[0, 0]], |[r, c]| maze[r][c] == b'1');
    steps[rows - 1][columns - 1].expect("there is a path") + 1
}
