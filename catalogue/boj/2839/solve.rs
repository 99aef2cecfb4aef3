//! Take as many bags of 5 as leave a multiple of 3.

use crate::solving::*;

bind!(solve(N));

fn solve(weight: usize) -> i64 {
    let large = (0..=weight / 5).rfind(|large| (weight - 5 * large).is_multiple_of(3));
    or_minus_one(large.map(|large| large + (weight - 5 * large) / 3))
}
