//! What a tree asks of a program.

use super::tree::Tree;
use super::{fast, orders};
use crate::{Fact, Options};

pub(super) fn measure(tree: &Tree) -> Vec<Fact> {
    let best = fast::collect(tree, &[0], &Options::default());
    let depth = |node| std::iter::successors(tree.parent(node), |&node| tree.parent(node)).count();
    let listed_early = |&(index, edge): &(usize, &[u32; 2])| {
        tree.edges[index..].iter().any(|later| later[1] == edge[0])
    };
    vec![
        Fact::new("sheep-fact-nodes", tree.len()),
        Fact::new(
            "sheep-fact-early-edges",
            tree.edges.iter().enumerate().filter(listed_early).count(),
        ),
        Fact::new("sheep-fact-falling-edges", tree.falling_edges()),
        Fact::new("sheep-fact-unsorted-edges", tree.unsorted_edges()),
        Fact::new("sheep-fact-answer", best.sheep as usize),
        Fact::new("sheep-fact-depth", tree.nodes().map(depth).max().unwrap_or(0)),
        Fact::new("sheep-fact-leaves", tree.leaves()),
        Fact::new("sheep-fact-sheep", tree.len() - tree.wolves()),
        Fact::new("sheep-fact-wolves", tree.wolves()),
        Fact::new("sheep-fact-wolves-met", best.route.len() - best.sheep as usize),
        Fact::new("sheep-fact-states", orders::census(tree, |_, _| {}).situations),
    ]
}
