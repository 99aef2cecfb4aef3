//! The fewest coins for an amount are one more than for what some last coin leaves.

use crate::solving::*;

bind!(solve(k, coin));

fn solve(total: usize, coins: Vec<usize>) -> i64 {
    let mut fewest = vec![Some(0)];
    for amount in 1..=total {
        let counts = coins.iter().filter_map(|&coin| Some(fewest[amount.checked_sub(coin)?]? + 1));
        fewest.push(counts.min());
    }
    or_minus_one(fewest[total])
}
