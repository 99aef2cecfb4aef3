//! Each cell is a stack, and a move cuts it at the piece and puts the top part on another.

use crate::solving::*;

bind!(solve(board, [row, column, direction]));

const RED: u8 = 1;
const BLUE: u8 = 2;

fn solve(board: Vec<Vec<u8>>, pieces: Vec<[usize; 3]>) -> i64 {
    or_minus_one(last_turn(&board, &pieces))
}

pub fn last_turn(board: &[Vec<u8>], pieces: &[[usize; 3]]) -> Option<usize> {
    let size = size_of_grid(board);
    let (mut places, mut ways): (Vec<Cell>, Vec<usize>) =
        pieces.iter().map(|&[r, c, way]| ([r - 1, c - 1], way - 1)).unzip();
    let mut stacks = vec![vec![Vec::new(); size[1]]; size[0]];
    places.iter().enumerate().for_each(|(piece, &[r, c])| stacks[r][c].push(piece));
    let ahead = |at, way: usize| {
        step(size, at, [RIGHT, LEFT, UP, DOWN][way]).filter(|&[r, c]| board[r][c] != BLUE)
    };
    for (turn, piece) in (1..=1000).cartesian_product(0..pieces.len()) {
        let [r, c] = places[piece];
        if ahead([r, c], ways[piece]).is_none() {
            ways[piece] ^= 1;
        }
        let Some([x, y]) = ahead([r, c], ways[piece]) else { continue };
        let below = stacks[r][c].iter().take_while(|&&other| other != piece).count();
        let mut moved = stacks[r][c].split_off(below);
        if board[x][y] == RED {
            moved.reverse();
        }
        moved.iter().for_each(|&piece| places[piece] = [x, y]);
        stacks[x][y].extend(moved);
        if stacks[x][y].len() >= 4 {
            return Some(turn);
        }
    }
    None
}
