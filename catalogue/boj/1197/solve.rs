//! Prim's algorithm: the tree grows by the lightest edge that leaves it.

use crate::solving::*;

bind!(solve(V, [A, B], C)?);

fn solve(nodes: usize, edges: Vec<[usize; 2]>, weights: Vec<i64>) -> Option<i32> {
    let mut adjacent = vec![Vec::new(); nodes + 1];
    for ([a, b], weight) in edges.into_iter().zip(weights) {
        adjacent[a].push(Reverse((weight, b)));
        adjacent[b].push(Reverse((weight, a)));
    }
    let (mut total, mut is_joined) = (0, vec![false; nodes + 1]);
    let mut leaving = BinaryHeap::from([Reverse((0, 1))]);
    while let Some(Reverse((weight, node))) = leaving.pop() {
        if !is_joined[node] {
            is_joined[node] = true;
            total += weight;
            leaving.extend(&adjacent[node]);
        }
    }
    total.try_into().ok()
}
