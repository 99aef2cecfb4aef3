//! A shark that bounces between two walls goes round a loop, so its place at any time is a remainder.

use crate::solving::*;

bind!(solve([R, C], [r, c, s, d, z]));

fn solve(size: Size, mut sharks: Vec<[usize; 5]>) -> usize {
    sharks.sort_by_key(|shark| Reverse(shark[4]));
    let mut caught = 0;
    for time in 0..size[1] {
        let mut is_taken = vec![vec![false; size[1]]; size[0]];
        sharks.retain(|&shark| {
            let [r, c] = place(size, shark, time);
            !std::mem::replace(&mut is_taken[r][c], true)
        });
        let below = sharks.iter().map(|&shark| place(size, shark, time)).enumerate();
        if let Some((i, _)) = below.filter(|(_, at)| at[1] == time).min_by_key(|&(_, at)| at) {
            caught += sharks.remove(i)[4];
        }
    }
    caught
}

/// Rows and columns count from 0 in the result.
fn place(size: Size, [r, c, speed, direction, _]: [usize; 5], time: usize) -> Cell {
    let (mut at, axis) = ([r - 1, c - 1], usize::from(direction > 2));
    let lap = 2 * (size[axis] - 1);
    let start = if matches!(direction, 2 | 3) { at[axis] } else { lap - at[axis] };
    let along = (start + speed * time) % lap;
    at[axis] = along.min(lap - along);
    at
}
