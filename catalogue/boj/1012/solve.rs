//! One worm guards one connected group of cabbages.

use crate::solving::*;

bind!(solve(N, M, [Y, X]));

fn solve(rows: usize, columns: usize, cabbages: Vec<Cell>) -> usize {
    let mut field = vec![vec![false; columns]; rows];
    for [r, c] in cabbages {
        field[r][c] = true;
    }
    regions([rows, columns], |[r, c]| field[r][c]).len()
}
