//! For a given gap, placing each router as early as possible fits the most; so search for the gap.

use crate::solving::*;

bind!(solve(C, x));

fn solve(routers: usize, mut houses: Vec<i64>) -> i64 {
    houses.sort_unstable();
    let placed = |gap| houses.iter().dedup_by(|&last, &house| house - last < gap).count();
    first_where(1..1_000_000_001, |gap| placed(gap) < routers) - 1
}
