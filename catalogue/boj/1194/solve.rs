//! A cell is worth entering again with more keys, so the set of keys is part of the state.

use crate::solving::*;

bind!(solve(maze));

fn solve(maze: Vec<Vec<u8>>) -> i64 {
    let (size, [r, c]) = (size_of_grid(&maze), cells_with(&maze, b'0')[0]);
    let enter = |[r, c]: Cell, keys: usize| match maze[r][c] {
        b'#' => None,
        key @ b'a'..=b'f' => Some([r, c, keys | 1 << (key - b'a')]),
        door @ b'A'..=b'F' if keys >> (door - b'A') & 1 == 0 => None,
        _ => Some([r, c, keys]),
    };
    let moves =
        |[r, c, keys]: [usize; 3]| neighbours(size, [r, c]).filter_map(move |to| enter(to, keys));
    or_minus_one(fewest_moves([size[0], size[1], 1 << 6], [r, c, 0], moves, |[r, c, _]| {
        maze[r][c] == b'1'
    }))
}
