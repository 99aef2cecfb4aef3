//! Dijkstra's algorithm with a heap.

use crate::solving::*;

bind!(solve(V, K, [u, v, w]));

fn solve(nodes: usize, start: usize, edges: Vec<[usize; 3]>) -> Vec<String> {
    let costs = directed_costs_from(start, nodes + 1, edges);
    costs[1..].iter().map(|cost| cost.map_or("INF".into(), |cost| cost.to_string())).collect()
}
