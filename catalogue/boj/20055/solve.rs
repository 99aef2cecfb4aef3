//! The robot that got on first is always the farthest along, so they move from the far end back.

use crate::solving::*;

bind!(solve(K, A));

fn solve(limit: usize, durability: Vec<u32>) -> usize {
    let (exit, mut belt) = (durability.len() / 2 - 1, VecDeque::from(durability));
    let (mut robots, mut worn, mut rounds) = (Vec::new(), 0, 0);
    while worn < limit {
        rounds += 1;
        belt.rotate_right(1);
        let mut tread = |at: usize| {
            worn += usize::from(belt[at] == 1);
            belt[at].checked_sub(1).map(|left| belt[at] = left).is_some()
        };
        let mut ahead = None;
        robots.retain_mut(|at| {
            *at += 1;
            if *at < exit && ahead != Some(*at + 1) && tread(*at + 1) {
                *at += 1;
            }
            ahead = Some(*at).filter(|&at| at < exit);
            ahead.is_some()
        });
        if tread(0) {
            robots.push(0);
        }
    }
    rounds
}
