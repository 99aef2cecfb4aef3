//! Choosing the least unused number first gives the sequences in dictionary order.

use crate::solving::*;

bind!(solve(N, M));

fn solve(largest: usize, length: usize) -> Vec<Vec<usize>> {
    (1..=largest).permutations(length).collect()
}
