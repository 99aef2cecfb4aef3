//! The clouds wrap round but the copying does not, and a grid of marks keeps new clouds off the old.

use crate::solving::*;

bind!(solve(A, [d, s]));

fn solve(mut water: Vec<Vec<usize>>, moves: Vec<[usize; 2]>) -> usize {
    let size @ [side, _] = size_of_grid(&water);
    let mut clouds = Vec::from_iter(cells([2, 2]).map(|[r, c]| [side - 2 + r, c]));
    for [direction, distance] in moves {
        let mut rained = vec![vec![false; side]; side];
        for cloud in &mut clouds {
            let [r, c] = wrapped(size, *cloud, EIGHT[(direction + 5) % 8], distance);
            (*cloud, rained[r][c]) = ([r, c], true);
            water[r][c] += 1;
        }
        for [r, c] in clouds {
            let corners = [1, 3, 5, 7].into_iter().filter_map(|way| step(size, [r, c], EIGHT[way]));
            water[r][c] += corners.filter(|&[r, c]| water[r][c] > 0).count();
        }
        clouds = cells(size).filter(|&[r, c]| water[r][c] >= 2 && !rained[r][c]).collect();
        clouds.iter().for_each(|&[r, c]| water[r][c] -= 2);
    }
    water.iter().flatten().sum()
}
