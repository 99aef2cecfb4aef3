//! With each node's neighbours sorted, both searches take the smaller number first.

use crate::solving::*;

bind!(solve(N, V, [u, v]));

fn solve(nodes: usize, start: usize, edges: Vec<[usize; 2]>) -> (Vec<usize>, Vec<usize>) {
    let mut adjacent = adjacency(nodes + 1, edges);
    adjacent.iter_mut().for_each(|nodes| nodes.sort_unstable());
    // A node counts as visited when it is taken, so only the end that others join differs.
    let order = |is_deep: bool| {
        let (mut order, mut is_seen) = (Vec::new(), vec![false; nodes + 1]);
        let mut waiting = VecDeque::from([start]);
        while let Some(node) = waiting.pop_front() {
            if !std::mem::replace(&mut is_seen[node], true) {
                order.push(node);
                if is_deep {
                    adjacent[node].iter().rev().for_each(|&next| waiting.push_front(next));
                } else {
                    waiting.extend(&adjacent[node]);
                }
            }
        }
        order
    };
    (order(true), order(false))
}
