//! To stand on a cell with the break spent is not the same as to stand there with it in hand, so each
//! cell is visited once for each.

use crate::solving::*;

bind!(solve(N, M, map));

fn solve(rows: usize, columns: usize, map: Vec<Vec<u8>>) -> i64 {
    let enter = |[r, c]: Cell, broken: usize| [r, c, broken + usize::from(map[r][c] == b'1')];
    let moves = |[r, c, broken]: [usize; 3]| {
        let all = neighbours([rows, columns], [r, c]).map(move |to| enter(to, broken));
        all.filter(|&[.., broken]| broken <= 1)
    };
    let is_goal = |[r, c, _]: [usize; 3]| r + 1 == rows && c + 1 == columns;
    or_minus_one(fewest_moves([rows, columns, 2], [0; 3], moves, is_goal).map(|steps| steps + 1))
}
