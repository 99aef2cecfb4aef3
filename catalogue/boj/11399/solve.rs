//! Whoever is quickest goes first, as everyone behind waits for them.

use crate::solving::*;

bind!(solve(P));

fn solve(minutes: Vec<i64>) -> i64 {
    prefix_sums(minutes.into_iter().sorted()).into_iter().sum()
}
