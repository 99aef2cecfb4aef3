//! What a tree asks of a program.

use banrye_core::Options;

use super::tree::Tree;
use super::{fast, orders};

pub(super) fn measure(tree: &Tree) -> Vec<(&'static str, usize)> {
    let best = fast::collect(tree, &[0], &Options::default());
    let depth = |node| std::iter::successors(tree.parent(node), |&node| tree.parent(node)).count();
    let listed_early = |&(index, edge): &(usize, &[u32; 2])| {
        tree.edges[index..].iter().any(|later| later[1] == edge[0])
    };
    vec![
        ("sheep-fact-nodes", tree.len()),
        ("sheep-fact-early-edges", tree.edges.iter().enumerate().filter(listed_early).count()),
        ("sheep-fact-falling-edges", tree.falling_edges()),
        ("sheep-fact-unsorted-edges", tree.unsorted_edges()),
        ("sheep-fact-answer", best.sheep as usize),
        ("sheep-fact-depth", tree.nodes().map(depth).max().unwrap_or(0)),
        ("sheep-fact-leaves", tree.leaves()),
        ("sheep-fact-sheep", tree.len() - tree.wolves()),
        ("sheep-fact-wolves", tree.wolves()),
        ("sheep-fact-wolves-met", best.route.len() - best.sheep as usize),
        ("sheep-fact-states", orders::census(tree, |_, _| {}).situations),
    ]
}
