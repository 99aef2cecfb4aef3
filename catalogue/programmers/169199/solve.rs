//! The states are the cells where the robot can come to rest, and a whole slide is one move.

use crate::solving::*;

bind!(solution);

fn solution(board: Vec<String>) -> i64 {
    let board = letters(board);
    let (size, robot) = (size_of_grid(&board), cells_with(&board, b'R')[0]);
    let slide = |from, by| ray(size, from, by).take_while(|&[r, c]| board[r][c] != b'D').last();
    let moves = |from| FOUR.into_iter().filter_map(move |by| slide(from, by));
    or_minus_one(fewest_moves(size, robot, moves, |[r, c]| board[r][c] == b'G'))
}
