//! Each pool is found once, and gives its size to every column that it spans.

use crate::solving::*;

bind!(solution);

fn solution(land: Vec<Vec<u8>>) -> usize {
    let size = size_of_grid(&land);
    let mut oil = vec![0; size[1]];
    for pool in regions(size, |[r, c]| land[r][c] == 1) {
        let (left, right) =
            pool.iter().fold((usize::MAX, 0), |(left, right), &[_, c]| (c.min(left), c.max(right)));
        oil[left..=right].iter_mut().for_each(|tapped| *tapped += pool.len());
    }
    oil.into_iter().fold(0, usize::max)
}
