//! An edge between two components makes them one, by giving one's label to the other.

use crate::solving::*;

bind!(solve(N, [u, v]));

fn solve(nodes: usize, edges: Vec<[usize; 2]>) -> usize {
    let mut labels = Vec::from_iter(0..nodes);
    for edge in edges {
        let [kept, lost] = edge.map(|node| labels[node - 1]);
        if kept != lost {
            labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
        }
    }
    labels.into_iter().unique().count()
}
