//! Each boundary is a diagonal, so r + c or r - c tells on which side of it a cell lies.

use itertools::iproduct;

use crate::solving::*;

bind!(solve(A)?);

/// The top corner of the fifth district, and the lengths of its sides.
type Plan = (usize, usize, usize, usize);

/// Beside a long fifth district, the statement's formulas put some cells in two others. An input
/// counts only if the answer is the same whether the boundary, the first or the last formula decides.
fn solve(people: Vec<Vec<u32>>) -> Option<u32> {
    let side = people.len();
    let plans = iproduct!(0..side, 0..side, 1..side, 1..side)
        .filter(|&(x, y, d1, d2)| x + d1 + d2 < side && d1 <= y && y + d2 < side);
    let mut least = [u32::MAX; 3];
    for plan in plans {
        let mut totals = [[0; 5]; 3];
        for [r, c] in cells([side; 2]) {
            for (totals, district) in totals.iter_mut().zip(districts(plan, [r, c])) {
                totals[district] += people[r][c];
            }
        }
        for (least, mut totals) in least.iter_mut().zip(totals) {
            totals.sort_unstable();
            *least = (totals[4] - totals[0]).min(*least);
        }
    }
    least.into_iter().all_equal_value().ok()
}

/// A cell's district from 0, by each of the three readings.
fn districts((x, y, d1, d2): Plan, [r, c]: Cell) -> [usize; 3] {
    let is_beyond = [r + c < x + y, r + y < x + c, r + y > x + c + 2 * d1, r + c > x + y + 2 * d2];
    let fits = [
        r < x + d1 && c <= y,
        r <= x + d2 && c > y,
        r >= x + d1 && c < y - d1 + d2,
        r > x + d2 && c >= y - d1 + d2,
    ];
    let Some(own) = (0..4).find(|&it| fits[it] && is_beyond[it]) else { return [4; 3] };
    [Some(own), (0..4).find(|&it| fits[it]), (0..4).rfind(|&it| fits[it])]
        .map(|it| it.unwrap_or(own))
}
