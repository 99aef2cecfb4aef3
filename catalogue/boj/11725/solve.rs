//! Walking down from the root, a node's neighbours are its children, but for its own parent.

use crate::solving::*;

bind!(solve(N, [u, v]));

fn solve(nodes: usize, edges: Vec<[usize; 2]>) -> Vec<usize> {
    let adjacent = adjacency(nodes + 1, edges);
    let (mut parents, mut waiting) = (vec![0; nodes + 1], vec![1]);
    while let Some(node) = waiting.pop() {
        for &child in &adjacent[node] {
            if child != parents[node] {
                parents[child] = node;
                waiting.push(child);
            }
        }
    }
    parents.split_off(2)
}
