//! One more shop never hurts, so only the choices of exactly M are tried, at most 1,716.

use crate::solving::*;

bind!(solve(M, city));

fn solve(kept: usize, city: Vec<Vec<u8>>) -> usize {
    let houses = cells_with(&city, 1);
    let total = |shops: Vec<Cell>| {
        let nearest =
            |&[r, c]: &Cell| shops.iter().map(|&[x, y]| r.abs_diff(x) + c.abs_diff(y)).min();
        houses.iter().filter_map(nearest).sum()
    };
    cells_with(&city, 2).into_iter().combinations(kept).map(total).min().expect("there are M shops")
}
