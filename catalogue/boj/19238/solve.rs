//! Each fare is two searches: one for the nearest passenger, top row and left column first, and one
//! for the ride.

use crate::solving::*;

bind!(solve(F, map, [row, column], [r1, c1, r2, c2]));

fn solve(fuel: usize, map: Vec<Vec<u8>>, taxi: Cell, fares: Vec<[usize; 4]>) -> i64 {
    or_minus_one(fuel_left(fuel, &map, taxi, fares))
}

/// Rows and columns count from 1.
fn fuel_left(
    mut fuel: usize,
    map: &[Vec<u8>],
    mut taxi: Cell,
    mut fares: Vec<[usize; 4]>,
) -> Option<usize> {
    let from =
        |[r, c]: Cell| distances(size_of_grid(map), &[[r - 1, c - 1]], |[r, c]| map[r][c] == 0);
    while !fares.is_empty() {
        let steps = from(taxi);
        let reached =
            fares.iter().filter_map(|&fare| Some((steps[fare[0] - 1][fare[1] - 1]?, fare)));
        let (approach, fare @ [r1, c1, r2, c2]) = reached.min()?;
        let ride = from([r1, c1])[r2 - 1][c2 - 1]?;
        fuel = fuel.checked_sub(approach + ride)? + 2 * ride;
        taxi = [r2, c2];
        fares.retain(|&other| other != fare);
    }
    Some(fuel)
}
