//! The prefix sums increase, so each has at most one partner that is larger by M.

use crate::solving::*;

bind!(solve(M, A));

fn solve(wanted: i64, numbers: Vec<i64>) -> usize {
    let sums = prefix_sums(numbers);
    sums.iter().filter(|&sum| sums.binary_search(&(sum + wanted)).is_ok()).count()
}
