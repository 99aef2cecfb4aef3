//! Both legs have the lever at one end, so one search from the lever measures both.

use crate::solving::*;

bind!(solution);

fn solution(maps: Vec<String>) -> i64 {
    let maze = letters(maps);
    let steps =
        distances(size_of_grid(&maze), &cells_with(&maze, b'L'), |[r, c]| maze[r][c] != b'X');
    let ends = b"SE".map(|symbol| cells_with(&maze, symbol)[0]);
    or_minus_one(ends.into_iter().map(|[r, c]| steps[r][c]).sum())
}
