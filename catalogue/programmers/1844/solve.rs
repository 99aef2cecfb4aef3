//! The cells of a shortest walk are its steps plus one, and breadth-first search counts the steps.

use crate::solving::*;

bind!(solution);

fn solution(maps: Vec<Vec<u8>>) -> i64 {
    let size @ [rows, columns] = size_of_grid(&maps);
    let steps = distances(size, &[[0, 0]], |[r, c]| maps[r][c] == 1);
    or_minus_one(steps[rows - 1][columns - 1].map(|steps| steps + 1))
}
