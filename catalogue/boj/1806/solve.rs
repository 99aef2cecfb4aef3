//! The prefix sums increase, so a binary search finds the nearest end for each start.

use crate::solving::*;

bind!(solve(S, A));

fn solve(wanted: i64, numbers: Vec<i64>) -> usize {
    let sums = prefix_sums(numbers);
    let length_from = |start: usize| {
        let length = sums[start..].partition_point(|sum| sum - sums[start] < wanted);
        (start + length < sums.len()).then_some(length)
    };
    (0..sums.len()).filter_map(length_from).min().unwrap_or(0)
}
