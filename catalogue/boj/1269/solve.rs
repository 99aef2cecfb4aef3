//! Count the numbers that are in just one of the two sets.

use crate::solving::*;

bind!(solve(A, B));

fn solve(a: Vec<u32>, b: Vec<u32>) -> usize {
    tally([a, b].concat()).into_values().filter(|&count| count == 1).count()
}
