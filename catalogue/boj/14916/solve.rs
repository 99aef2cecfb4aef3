//! Take as many coins of 5 as leave an even amount.

use crate::solving::*;

bind!(solve(n));

fn solve(amount: usize) -> i64 {
    let fives = (0..=amount / 5).rfind(|fives| (amount - 5 * fives).is_multiple_of(2));
    or_minus_one(fives.map(|fives| fives + (amount - 5 * fives) / 2))
}
