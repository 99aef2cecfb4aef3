//! The virus reaches the whole component of computer 1, which itself is not counted.

use crate::solving::*;

bind!(solve(N, [u, v]));

fn solve(computers: usize, links: Vec<[usize; 2]>) -> usize {
    let links = links.into_iter().map(|[u, v]| [u, v, 1]).collect_vec();
    costs_from(1, computers + 1, &links).into_iter().flatten().count() - 1
}
