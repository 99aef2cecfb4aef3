//! Flip every run of the digit that has fewer runs, which is half of the runs.

use crate::solving::*;

bind!(solve(S));

fn solve(digits: String) -> usize {
    digits.bytes().dedup().count() / 2
}
