//! Count the different unit squares that the papers cover.

use crate::solving::*;

bind!(solve([x, y]));

fn solve(papers: Vec<Cell>) -> usize {
    let squares = |[x, y]: Cell| cells([10, 10]).map(move |[i, j]| [x + i, y + j]);
    papers.into_iter().flat_map(squares).unique().count()
}
