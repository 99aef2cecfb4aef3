//! Each colour is flooded on its own, as a rainbow block belongs to a group of every colour.

use crate::solving::*;

bind!(solve(M, board));

const BLACK: i8 = -1;
const RAINBOW: i8 = 0;
const EMPTY: i8 = -2;

fn solve(colours: i8, mut board: Vec<Vec<i8>>) -> usize {
    let mut score = 0;
    while let Some(group) = best_group(&board, colours) {
        score += group.len().pow(2);
        group.into_iter().for_each(|[r, c]| board[r][c] = EMPTY);
        // Three quarter turns clockwise are one the other way.
        board = fallen((0..3).fold(fallen(board), |board, _| turned(&board)));
    }
    score
}

fn best_group(board: &[Vec<i8>], colours: i8) -> Option<Vec<Cell>> {
    let groups = (1..=colours).flat_map(|colour| {
        regions(size_of_grid(board), |[r, c]| [RAINBOW, colour].contains(&board[r][c]))
    });
    let ranked = groups.filter(|group| group.len() >= 2).filter_map(|group| {
        let (rainbows, plain): (Vec<Cell>, _) =
            group.iter().partition(|&&[r, c]| board[r][c] == RAINBOW);
        Some((group.len(), rainbows.len(), plain.into_iter().min()?, group))
    });
    ranked.max().map(|(.., group)| group)
}

fn fallen(board: Vec<Vec<i8>>) -> Vec<Vec<i8>> {
    let mut columns = transposed(&board);
    for shaft in columns.iter_mut().flat_map(|column| column.split_mut(|&block| block == BLACK)) {
        shaft.sort_by_key(|&block| block != EMPTY);
    }
    transposed(&columns)
}
