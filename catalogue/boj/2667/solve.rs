//! Each house that no search has reached starts a new estate.

use crate::solving::*;

bind!(solve(N, map));

fn solve(side: usize, map: Vec<Vec<u8>>) -> Vec<usize> {
    let estates = regions([side, side], |[r, c]| map[r][c] == b'1');
    let mut sizes = Vec::from_iter(estates.iter().map(Vec::len));
    sizes.sort_unstable();
    sizes.insert(0, estates.len());
    sizes
}
