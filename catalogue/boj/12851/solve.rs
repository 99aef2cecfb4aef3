//! Second by second, each newly reached point adds up the ways to the points that lead to it.

use crate::solving::*;

bind!(solve(N, K));

/// No fastest route leaves 0 to 100,000.
const POINTS: usize = 100_001;

fn solve(start: usize, goal: usize) -> (usize, u64) {
    let (mut seconds, mut ways) = (vec![usize::MAX; POINTS], vec![0; POINTS]);
    (seconds[start], ways[start]) = (0, 1);
    let mut queue = VecDeque::from([start]);
    while let Some(x) = queue.pop_front().filter(|&x| x != goal) {
        // From 1, walking to 2 and jumping to 2 are two ways.
        for to in [x.wrapping_sub(1), x + 1, 2 * x].into_iter().filter(|&to| to < POINTS) {
            if seconds[to] == usize::MAX {
                seconds[to] = seconds[x] + 1;
                queue.push_back(to);
            }
            if seconds[to] == seconds[x] + 1 {
                ways[to] += ways[x];
            }
        }
    }
    (seconds[goal], ways[goal])
}
