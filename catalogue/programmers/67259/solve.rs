//! What the next step costs depends on the heading, so the heading is part of the state.

use crate::solving::*;

bind!(solution);

pub const STEP: usize = 100;
pub const TURN: usize = 500;

fn solution(board: Vec<Vec<u8>>) -> usize {
    // A heading is an index into `FOUR`; the start has none yet.
    let (n, start) = (board.len(), [0, 0, FOUR.len()]);
    let build = |from @ [r, c, heading]: [usize; 3], next: usize| {
        let [r, c] = step([n, n], [r, c], FOUR[next]).filter(|&[r, c]| board[r][c] == 0)?;
        let cost = if from == start || next == heading { STEP } else { STEP + TURN };
        Some((cost, [r, c, next]))
    };
    let moves = |from| (0..FOUR.len()).filter_map(move |next| build(from, next));
    least_cost([n, n, FOUR.len() + 1], start, moves, |[r, c, _]| [r, c] == [n - 1, n - 1])
        .expect("there is a path")
}
