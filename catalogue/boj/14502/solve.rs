//! There are at most 37,820 places for the three walls, so each gets its own spread.

use itertools::Itertools;

use crate::solving::*;

bind!(solve(lab));

fn solve(lab: Vec<Vec<u8>>) -> usize {
    let (empty, viruses) = (cells_with(&lab, 0), cells_with(&lab, 2));
    let safe = |walls: [Cell; 3]| {
        let is_open = |[r, c]: Cell| lab[r][c] == 0 && !walls.contains(&[r, c]);
        let reached = distances(size_of_grid(&lab), &viruses, is_open);
        empty.iter().filter(|&&[r, c]| reached[r][c].is_none()).count() - walls.len()
    };
    empty.iter().copied().array_combinations().map(safe).max().expect("three cells are empty")
}
