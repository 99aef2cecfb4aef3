//! The shares are given as steps ahead and aside, so one table serves all four directions.

use crate::solving::*;

bind!(solve(A));

/// Steps ahead, steps aside, and a percentage.
const SHARES: [(isize, isize, u64); 9] = [
    (2, 0, 5),
    (1, 1, 10),
    (1, -1, 10),
    (0, 1, 7),
    (0, -1, 7),
    (0, 2, 2),
    (0, -2, 2),
    (-1, 1, 1),
    (-1, -1, 1),
];

fn solve(mut sand: Vec<Vec<u64>>) -> u64 {
    let size @ [side, _] = size_of_grid(&sand);
    let legs = (0..).flat_map(|leg| vec![[LEFT, DOWN, RIGHT, UP][leg % 4]; leg / 2 + 1]);
    let (mut at, mut lost) = ([side / 2; 2], 0);
    for (down, right) in legs.take(side * side - 1) {
        at = wrapped(size, at, (down, right), 1);
        let pile = std::mem::take(&mut sand[at[0]][at[1]]);
        let blown = SHARES.map(|(ahead, aside, percent)| (ahead, aside, pile * percent / 100));
        let rest = pile - blown.iter().map(|share| share.2).sum::<u64>();
        for (ahead, aside, amount) in blown.into_iter().chain([(1, 0, rest)]) {
            match step(size, at, (ahead * down + aside * right, ahead * right + aside * down)) {
                Some([r, c]) => sand[r][c] += amount,
                None => lost += amount,
            }
        }
    }
    lost
}
