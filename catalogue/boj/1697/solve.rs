//! The points of the line are the states, and no fastest route leaves 0 to 100,000.

use crate::solving::*;

bind!(solve(N, K));

const POINTS: usize = 100_001;

fn solve(start: usize, goal: usize) -> usize {
    let moves = |[x]: [usize; 1]| {
        [[x.wrapping_sub(1)], [x + 1], [2 * x]].into_iter().filter(|&[to]| to < POINTS)
    };
    fewest_moves([POINTS], [start], moves, |at| at == [goal]).expect("steps lead everywhere")
}
