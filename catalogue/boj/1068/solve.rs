//! Count the leaves from the root down; a node that loses its only child becomes one.

use crate::solving::*;

bind!(solve(parent, removed), mend = mend);

fn solve(parents: Vec<i64>, removed: usize) -> usize {
    leaves_below(-1, &parents, removed)
}

fn leaves_below(node: i64, parents: &[i64], removed: usize) -> usize {
    let children = parents.iter().positions(|&parent| parent == node).filter(|&i| i != removed);
    children.map(|child| leaves_below(child as i64, parents, removed).max(1)).sum()
}

/// A node that does not lead up to the first root becomes its child.
fn mend(mut parents: Vec<i64>, removed: usize) -> String {
    let root = parents.iter().position(|&parent| parent == -1).unwrap_or(0);
    parents[root] = -1;
    for node in 0..parents.len() {
        let ancestors = std::iter::successors(Some(node), |&at| parents[at].try_into().ok());
        if !ancestors.take(parents.len()).contains(&root) {
            parents[node] = root as i64;
        }
    }
    format!("{}\n{}\n{removed}", parents.len(), line(parents))
}
