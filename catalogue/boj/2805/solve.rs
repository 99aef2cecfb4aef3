//! A higher blade never gives more wood, so search for the highest that gives enough.

use crate::solving::*;

bind!(solve(M, height));

fn solve(wanted: i64, trees: Vec<i64>) -> i64 {
    let wood = |blade: i64| trees.iter().map(|tree| (tree - blade).max(0)).sum::<i64>();
    first_where(0..1_000_000_000, |blade| wood(blade) < wanted) - 1
}
