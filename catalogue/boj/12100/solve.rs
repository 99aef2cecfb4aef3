//! Every move is a move to the left on a turned board, and five moves make only 1,024 games.

use crate::solving::*;

bind!(solve(board));

fn solve(board: Vec<Vec<u32>>) -> u32 {
    largest(board, 5)
}

fn largest(mut board: Vec<Vec<u32>>, moves: usize) -> u32 {
    if moves == 0 {
        return board.into_iter().flatten().fold(0, u32::max);
    }
    (0..4).fold(0, |best, _| {
        board = turned(&board);
        best.max(largest(board.iter().map(|row| slid(row)).collect(), moves - 1))
    })
}

fn slid(row: &[u32]) -> Vec<u32> {
    let mut blocks = row.iter().filter(|&&block| block > 0).peekable();
    let mut next =
        || Some(blocks.next()?).map(|block| block + blocks.next_if_eq(&block).unwrap_or(&0));
    row.iter().map(|_| next().unwrap_or(0)).collect()
}
