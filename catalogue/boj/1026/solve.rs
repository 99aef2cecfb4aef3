//! The least of A goes with the largest of B, and so on.

use crate::solving::*;

bind!(solve(A, B));

fn solve(a: Vec<u32>, b: Vec<u32>) -> u32 {
    a.iter().sorted().zip(b.iter().sorted().rev()).map(|(a, b)| a * b).sum()
}
