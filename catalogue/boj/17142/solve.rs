//! Each choice of viruses is one search from all of them, in which an inactive virus is a way
//! through and not a cell to fill.

use itertools::Itertools;

use crate::solving::*;

bind!(solve(M, lab));

fn solve(active: usize, lab: Vec<Vec<u8>>) -> i64 {
    let empty = cells_with(&lab, 0);
    let seconds = |starts: Vec<Cell>| {
        let times = distances(size_of_grid(&lab), &starts, |[r, c]| lab[r][c] != 1);
        empty.iter().try_fold(0, |last, &[r, c]| Some(times[r][c]?.max(last)))
    };
    or_minus_one(cells_with(&lab, 2).into_iter().combinations(active).filter_map(seconds).min())
}
