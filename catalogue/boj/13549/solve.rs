//! A doubling is free, so the first arrival is the best only if the cheapest point always goes next.

use crate::solving::*;

bind!(solve(N, K));

const POINTS: usize = 100_001;

fn solve(start: usize, goal: usize) -> usize {
    let moves = |[x]: [usize; 1]| {
        let all = [(0, [2 * x]), (1, [x.wrapping_sub(1)]), (1, [x + 1])];
        all.into_iter().filter(|&(_, [to])| to < POINTS)
    };
    least_cost([POINTS], [start], moves, |at| at == [goal]).expect("steps lead everywhere")
}
