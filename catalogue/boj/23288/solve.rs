//! The map never changes, so each cell's score is found once, before the die rolls.

use crate::solving::*;

bind!(solve(K, map));

const CLOCKWISE: [Step; 4] = [RIGHT, DOWN, LEFT, UP];

fn solve(rolls: usize, map: Vec<Vec<usize>>) -> usize {
    let (size, mut scores) = (size_of_grid(&map), map.clone());
    for region in (1..=9).flat_map(|number| regions(size, |[r, c]| map[r][c] == number)) {
        region.iter().for_each(|&[r, c]| scores[r][c] *= region.len());
    }
    let (mut at, mut ahead, mut total) = ([0, 0], 0, 0);
    let (mut bottom, mut sides) = (6, [3, 5, 4, 2]);
    for _ in 0..rolls {
        if step(size, at, CLOCKWISE[ahead]).is_none() {
            ahead ^= 2;
        }
        at = wrapped(size, at, CLOCKWISE[ahead], 1);
        (bottom, sides[ahead], sides[ahead ^ 2]) = (sides[ahead], 7 - bottom, bottom);
        total += scores[at[0]][at[1]];
        ahead = (ahead + 4).wrapping_add_signed(bottom.cmp(&map[at[0]][at[1]]) as isize) % 4;
    }
    total
}
