//! A cell is worth entering again with more jumps in hand, so the jumps used are part of the state.

use crate::solving::*;

bind!(solve(K, board));

pub const JUMPS: [Step; 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

fn solve(allowed: usize, board: Vec<Vec<u8>>) -> i64 {
    let size @ [rows, columns] = size_of_grid(&board);
    let moves = |[r, c, used]: [usize; 3]| {
        let steps = neighbours(size, [r, c]).map(move |[r, c]| [r, c, used]);
        let landings = JUMPS.into_iter().filter_map(move |by| step(size, [r, c], by));
        let jumps = landings.map(move |[r, c]| [r, c, used + 1]);
        steps.chain(jumps).filter(|&[r, c, used]| board[r][c] == 0 && used <= allowed)
    };
    let is_goal = |[r, c, _]: [usize; 3]| [r + 1, c + 1] == size;
    or_minus_one(fewest_moves([rows, columns, allowed + 1], [0; 3], moves, is_goal))
}
