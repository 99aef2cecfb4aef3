//! Unrolled, the spiral is one list, in which closing the gaps is just leaving marbles out.

use crate::solving::*;

bind!(solve(board, [d, s]), mend = mend);

fn solve(board: Vec<Vec<usize>>, spells: Vec<[usize; 2]>) -> usize {
    let (side, mut marbles, mut score) = (board.len(), unrolled(&board), 0);
    let numbers = positions(spiral(side));
    for [direction, reach] in spells {
        let hit = ray([side; 2], [side / 2; 2], FOUR[direction - 1]).take(reach);
        for number in hit.map(|cell| numbers[&cell]).sorted().rev() {
            if number < marbles.len() {
                marbles.remove(number);
            }
        }
        score += marbles.iter().sum::<usize>();
        while marbles.chunk_by(usize::eq).any(|run| run.len() >= 4) {
            marbles = marbles
                .chunk_by(usize::eq)
                .filter(|run| run.len() < 4)
                .flatten()
                .copied()
                .collect();
        }
        score -= marbles.iter().sum::<usize>();
        marbles = marbles.chunk_by(usize::eq).flat_map(|run| [run.len(), run[0]]).collect();
        marbles.truncate(numbers.len());
    }
    score
}

/// The cells from the shark's left outwards.
pub fn spiral(side: usize) -> impl Iterator<Item = Cell> {
    let legs = (0..).flat_map(|leg| vec![[LEFT, DOWN, RIGHT, UP][leg % 4]; leg / 2 + 1]);
    legs.scan([side / 2; 2], move |at, by| {
        *at = step([side; 2], *at, by)?;
        Some(*at)
    })
}

fn unrolled(board: &[Vec<usize>]) -> Vec<usize> {
    spiral(board.len()).map(|[r, c]| board[r][c]).filter(|&marble| marble > 0).collect()
}

pub fn written(
    side: usize,
    marbles: impl Iterator<Item = usize>,
    spells: Vec<[usize; 2]>,
) -> String {
    let mut board = vec![vec![0; side]; side];
    spiral(side).zip(marbles).for_each(|([r, c], marble)| board[r][c] = marble);
    format!("{side} {}\n{}\n{}", spells.len(), lines(board), lines(spells))
}

fn mend(board: Vec<Vec<usize>>, spells: Vec<[usize; 2]>) -> String {
    let marbles = unrolled(&board);
    written(
        board.len(),
        marbles.chunk_by(usize::eq).flat_map(|run| run.iter().take(3)).copied(),
        spells,
    )
}
