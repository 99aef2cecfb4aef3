//! Each storm reads the ice through the turn of its block, and then melts all exposed cells at once.

use crate::solving::*;

bind!(solve(A, L));

fn solve(mut ice: Vec<Vec<usize>>, levels: Vec<u32>) -> (usize, usize) {
    let size = size_of_grid(&ice);
    let mut spun = ice.clone();
    for level in levels {
        let low = (1 << level) - 1;
        for [r, c] in cells(size) {
            spun[r & !low | c & low][c & !low | !r & low] = ice[r][c];
        }
        for [r, c] in cells(size) {
            let icy = neighbours(size, [r, c]).filter(|&[r, c]| spun[r][c] > 0).count();
            ice[r][c] = spun[r][c].saturating_sub(usize::from(icy < 3));
        }
    }
    let lumps = regions(size, |[r, c]| ice[r][c] > 0);
    (ice.iter().flatten().sum(), lumps.iter().map(Vec::len).fold(0, usize::max))
}
