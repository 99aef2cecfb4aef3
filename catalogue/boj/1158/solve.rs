//! Whoever leaves hands their index to the next person, so counting goes on from there.

use crate::solving::*;

bind!(solve(N, K));

fn solve(people: usize, count: usize) -> String {
    let (mut circle, mut at) = (Vec::from_iter(1..=people), 0);
    let mut order = (0..people).map(|_| {
        at = (at + count - 1) % circle.len();
        circle.remove(at)
    });
    format!("<{}>", order.join(", "))
}
